package dev.snowchute.infer.survey;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toUnmodifiableSet;

import dev.snowchute.format.ChunkReader;
import dev.snowchute.format.FileContents;
import dev.snowchute.format.ReadAhead;
import dev.snowchute.format.RecordPipeline;
import dev.snowchute.infer.FileDifferences;
import dev.snowchute.infer.InputFormat;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.FileTransforms;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.transform.Notation;
import dev.snowchute.model.transform.PlannedTransform;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.model.transform.TransformColumn;
import dev.snowchute.model.transform.TransformEffect;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.NumberStyle;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.task.Failure;
import dev.snowchute.transform.StepLog;
import dev.snowchute.transform.TransformResolver;
import java.math.BigDecimal;
import java.time.Year;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;

/**
 * Surveys the rows that the transforms make of surveyed files. A transform may need what only all of its input shows, such
 * as a decimal separator or the keys in an array. So the pass is repeated until it learns nothing new, which after a
 * look at the first rows is mostly at once.
 */
public final class TransformSurveyor {
    private static final int FIRST_ROWS = 200;

    private final Survey survey;
    private final Survey.Basis basis;
    private final TransformBasis choices;
    private final CorrectedFiles corrected;
    private final Year now;
    private final Map<String, TransformColumn> columns = new LinkedHashMap<>();
    private List<TransformResolver.Learnt> learnt;

    /** @param selected all files that the user has picked, whether or not they were surveyed */
    public TransformSurveyor(
            Survey asRead, Survey.Basis basis, TransformBasis choices, List<SourceFile> selected, Year now) {
        this.survey = choices.transforms().stream().anyMatch(TransformSurveyor::addsSheetName)
                ? asRead.withoutSheetColumn()
                : asRead;
        this.basis = basis;
        this.choices = choices;
        this.corrected = new CorrectedFiles(selected, survey.files());
        this.now = now;
        this.learnt = Collections.nCopies(choices.transforms().size(), TransformResolver.Learnt.NOTHING);
        Map<List<String>, String> keysByPath = new HashMap<>();
        survey.fields().forEach(field -> keysByPath.put(field.path(), field.key()));
        for (Survey.Field field : survey.fields()) {
            String root = field.isNested() ? keysByPath.get(field.path().subList(0, 1)) : null;
            columns.put(
                    field.key(),
                    new TransformColumn(
                            field.key(), field.key(), root, feedOf(field.key()), TransformColumn.State.AS_READ));
        }
    }

    private static boolean addsSheetName(Transform transform) {
        return transform instanceof Transform.AddFromName add && add.of() == Transform.NameOf.SHEET;
    }

    private TransformColumn.Feed feedOf(String key) {
        return survey.isSheetColumn(key)
                ? TransformColumn.Feed.SHEET
                : survey.nameKeys().contains(key) ? TransformColumn.Feed.FOLDER : TransformColumn.Feed.FIELD;
    }

    /**
     * Returns the survey of the transformed rows. Only files that pass the test are read, but all are planned.
     *
     * @param mostSampled how many rows to survey of a file that is only sampled
     */
    public Survey survey(FileContents contents, Predicate<SourceFile> isRead, long mostSampled) {
        if (mostSampled > FIRST_ROWS
                && choices.transforms().stream()
                        .anyMatch(transform -> transform instanceof Transform.Expand
                                || typeReadBy(transform).isPresent())) {
            SourceFile first = survey.files().get(0).source();
            untilSettled(contents, file -> file.equals(first) && isRead.test(file), file -> FIRST_ROWS);
        }
        return untilSettled(
                contents, isRead, file -> isRead.test(file) && contents.isWhole(file) ? Long.MAX_VALUE : mostSampled);
    }

    private Survey untilSettled(FileContents contents, Predicate<SourceFile> isRead, ToLongFunction<SourceFile> most) {
        while (true) {
            Map<Integer, PlannedFile> targets = new HashMap<>();
            TransformResolver resolver = resolve(targets);
            TransformPass pass = new TransformPass(survey, basis, choices.transforms(), resolver.columns());
            for (PlannedFile file : survey.files()) {
                pass.add(
                        plan(file, resolver.steps(), targets),
                        isRead.test(file.source())
                                ? new ReadAhead<>(RecordPipeline.records(contents, file, List.of()))
                                : ChunkReader.of(List.of()),
                        most.applyAsLong(file.source()));
            }
            List<Question> questions = new ArrayList<>();
            List<TransformResolver.Learnt> before = learnt;
            learnt = IntStream.range(0, before.size())
                    .mapToObj(i -> learn(resolver.steps().get(i), pass, i, questions))
                    .toList();
            if (learnt.equals(before)) {
                List<TransformEffect> effects = new ArrayList<>();
                for (int i = 0; i < before.size(); i++) {
                    Transform transform = choices.transforms().get(i);
                    PlannedFile target = targets.get(i);
                    StepLog log = pass.logs.get(i);
                    Optional<Failure> refusal = resolver.refusal(i)
                            .or(() -> target != null && transform instanceof Transform.Correction correction
                                    ? log.misfit(
                                            correction,
                                            target.rowSource().name(),
                                            isRead.test(target.source()) && contents.isWhole(target.source()))
                                    : Optional.empty());
                    effects.add(log.effect(transform, refusal.orElse(null)));
                }
                return result(pass, resolver.columns(), new Survey.Transformed(effects, questions, pass.unfiltered));
            }
        }
    }

    /** Resolves the transforms with what has been learnt so far, and notes each correction's file by its index. */
    private TransformResolver resolve(Map<Integer, PlannedFile> targets) {
        TransformResolver resolver =
                new TransformResolver(survey.files(), List.copyOf(columns.values()), choices.renamed());
        for (int i = 0; i < learnt.size(); i++) {
            int index = i;
            Transform transform = choices.transforms().get(i);
            try {
                if (transform instanceof Transform.Correction correction) {
                    corrected.of(correction).ifPresent(file -> targets.put(index, file));
                }
                resolver.add(transform, learnt.get(i));
            } catch (Failure e) {
                resolver.refuse(transform, e);
            }
        }
        return resolver;
    }

    private FileTransforms plan(PlannedFile file, List<PlannedTransform> steps, Map<Integer, PlannedFile> targets) {
        List<TransformColumn> input = new ArrayList<>();
        for (int i = 0; i < file.keys().size(); i++) {
            TransformColumn column = requireNonNull(columns.get(file.keys().get(i)));
            String heading = file.headings().get(i);
            input.add(new TransformColumn(
                    column.key(),
                    heading.isBlank() ? column.key() : heading,
                    column.root(),
                    TransformColumn.Feed.FIELD,
                    column.state()));
        }
        if (file.sheetKey() != null || !file.source().partitions().isEmpty()) {
            columns.values().stream()
                    .filter(column -> !file.keys().contains(column.key()) && file.feeds(column.key()))
                    .forEach(input::add);
        }
        return new FileTransforms(
                file,
                input,
                IntStream.range(0, steps.size())
                        .mapToObj(i ->
                                steps.get(i).transform() instanceof Transform.Correction && !file.equals(targets.get(i))
                                        ? steps.get(i).applying(false)
                                        : steps.get(i))
                        .toList());
    }

    private TransformResolver.Learnt learn(
            PlannedTransform step, TransformPass pass, int index, List<Question> questions) {
        ColumnType type = step.applies() ? typeReadBy(step.transform()).orElse(null) : null;
        if (type == null) {
            // An array with too many keys is refused, and must stay so although it is then no longer read.
            return step.applies()
                    ? new TransformResolver.Learnt(
                            ValueFormat.PLAIN, pass.logs.get(index).elementPaths())
                    : learnt.get(index);
        }
        String key = step.keyOf(step.transform().columns().get(0));
        InputFormat input = InputFormat.infer(
                survey,
                key,
                pass.inputs.get(index),
                choices.spellings().getOrDefault(key, ColumnEdit.NONE).withType(type),
                choices.answers(),
                now);
        questions.addAll(input.questions());
        ValueFormat format = input.valueFormat();
        return new TransformResolver.Learnt(
                new ValueFormat(
                        new NumberStyle(format.number().point(), "", "", false),
                        format.patterns(),
                        format.century(),
                        basis.nulls(key),
                        false),
                List.of());
    }

    /** Returns a number or a time, if the transform reads its column as one. */
    private static Optional<ColumnType> typeReadBy(Transform transform) {
        ColumnType time = ColumnType.of(ColumnType.Kind.TIMESTAMP_NTZ);
        if (transform instanceof Transform.ReadAs read) {
            return Optional.of(read.as() == Notation.LOCAL_TIME ? time : ColumnType.number(0));
        }
        return transform instanceof Transform.Filter filter
                ? filter.condition().bound().map(bound -> bound instanceof BigDecimal ? ColumnType.number(0) : time)
                : Optional.empty();
    }

    private Survey result(TransformPass pass, List<TransformColumn> result, Survey.Transformed transformed) {
        return new Survey(
                List.copyOf(pass.files),
                // The name of the sheet stays behind the columns that transforms have added.
                pass.fields().stream()
                        .sorted(Comparator.comparing(field -> survey.isSheetColumn(field.key())))
                        .toList(),
                survey.question(),
                survey.notes(),
                FileDifferences.describe(pass.files, pass.fields()),
                survey.leftOut(),
                result.stream()
                        .filter(TransformColumn::fromName)
                        .map(TransformColumn::key)
                        .collect(toUnmodifiableSet()),
                transformed);
    }
}
