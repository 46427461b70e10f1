package dev.snowchute.infer.survey;

import static java.util.stream.Collectors.joining;

import dev.snowchute.format.FileContents;
import dev.snowchute.format.FormatHandler;
import dev.snowchute.format.FormatHandlers;
import dev.snowchute.format.LayoutDetector;
import dev.snowchute.format.OptionTable;
import dev.snowchute.format.PathDetector;
import dev.snowchute.format.ReadObserver;
import dev.snowchute.format.Sample;
import dev.snowchute.format.json.JsonOptions;
import dev.snowchute.infer.FileDifferences;
import dev.snowchute.model.file.RowSource;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.Capability;
import dev.snowchute.model.format.FileKind;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.plan.LeftOutFile;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.plan.Question;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import dev.snowchute.task.NoRecords;
import dev.snowchute.task.UnreadableFile;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads files once, finding which format they are, how each is laid out and what its columns hold. */
public final class Surveyor {
    private static final Pattern SPREADSHEET = Pattern.compile("(?is).*\\.(xls.?|ods|numbers)");

    /** Their first bytes are those of any zip, and so of a workbook. */
    private static final Pattern ZIPPED_DOCUMENT = Pattern.compile("(?is).*\\.(doc[xm]|ppt[xm]|od[tp]|pages|key|epub)");

    private final List<SourceFile> sources;
    private final Set<RowSource> omitted;
    private final Survey.Basis basis;
    private final FileContents contents;
    private final ReadObserver observer;
    private final Map<SourceFile, LeftOutFile> leftOut = new LinkedHashMap<>();
    private final Map<FileKind, List<SourceFile>> byKind = new LinkedHashMap<>();

    private Surveyor(
            List<SourceFile> sources,
            Set<RowSource> omitted,
            Survey.Basis basis,
            FileContents contents,
            ReadObserver observer) {
        this.sources = sources;
        this.omitted = omitted;
        this.basis = basis;
        this.contents = contents;
        this.observer = observer;
    }

    /** Surveys the files. The observer sees each table's records as often as they are read, but no keyed records. */
    public static Survey survey(
            List<SourceFile> sources, Survey.Basis basis, FileContents contents, ReadObserver observer) {
        return survey(sources, Set.of(), basis, contents, observer);
    }

    /** Surveys the files without some of their stacked sheets. */
    public static Survey survey(
            List<SourceFile> sources,
            Set<RowSource> omitted,
            Survey.Basis basis,
            FileContents contents,
            ReadObserver observer) {
        return new Surveyor(sources, omitted, basis, contents, observer).survey();
    }

    private Survey survey() {
        List<SourceFile> blank = new ArrayList<>();
        for (SourceFile source : sources) {
            unlessBad(source, () -> {
                Sample sample = contents.sample(source);
                if (isBesideTheData(source, sample)) {
                    leaveOutAsDocument(source);
                    return;
                }
                FileKind kind = sample.handler(basis.format()).kind();
                (sample.isBlank() ? blank : byKind.computeIfAbsent(kind, any -> new ArrayList<>())).add(source);
            });
        }
        FileKind kind = chosenKind();
        byKind.forEach((other, files) -> files.stream()
                .filter(file -> !other.equals(kind))
                .forEach(file -> leftOut.put(
                        file,
                        new LeftOutFile(
                                file,
                                file.name() + " is " + other.label() + ", not " + kind.label() + ".",
                                LeftOutFile.Cause.OTHER_FORMAT))));
        return read(byKind.getOrDefault(kind, List.of()), blank, context -> surveyorFor(kind, context));
    }

    /**
     * Whether the file is a codebook, a picture or the like among files of a format that the user has named. A file that
     * is named like data, or like a workbook among workbooks, is bad if it cannot be read.
     */
    private boolean isBesideTheData(SourceFile source, Sample sample) {
        FormatHandler wanted = basis.format()
                .get(OptionTable.FORMAT)
                .map(FormatHandlers::withId)
                .orElse(null);
        if (wanted == null
                || sources.size() == 1
                || FormatHandlers.isNamedLikeData(source)
                || wanted.extensions().contains(source.extension())
                || wanted.detection() == FormatHandler.Detection.BY_USER) {
            return false;
        }
        if (SPREADSHEET.matcher(source.name()).matches() && wanted.kind().has(Capability.SHEETS)) {
            return false;
        }
        return sample.detected().isEmpty()
                || ZIPPED_DOCUMENT.matcher(source.name()).matches();
    }

    private void leaveOutAsDocument(SourceFile source) {
        leftOut.put(
                source,
                new LeftOutFile(
                        source,
                        source.name() + " is in no format that Snowchute loads.",
                        LeftOutFile.Cause.OTHER_FORMAT));
    }

    private static FileSurveyor surveyorFor(FileKind kind, SurveyContext context) {
        FormatHandler handler = FormatHandlers.withId(kind.id());
        return handler.detector(context) instanceof PathDetector
                ? new PathSurveyor(
                        context,
                        same -> (PathDetector) handler.detector(same),
                        context.choices().has(JsonOptions.VARIANT))
                : new TableSurveyor(context, same -> (LayoutDetector) handler.detector(same));
    }

    private FileKind chosenKind() {
        FileKind chosen = basis.format()
                .get(OptionTable.FORMAT)
                .map(id -> FormatHandlers.withId(id).kind())
                .orElse(null);
        if (chosen != null && !byKind.isEmpty() && !byKind.containsKey(chosen)) {
            throw new Failure(
                    "None of the files is " + chosen.label() + ".",
                    "They are " + byKind.keySet().stream().map(FileKind::label).collect(joining(" and ")) + ".");
        }
        return chosen != null ? chosen : byKind.keySet().stream().findFirst().orElse(FormatHandlers.FALLBACK.kind());
    }

    private Survey read(
            List<SourceFile> candidates, List<SourceFile> blank, Function<SurveyContext, FileSurveyor> how) {
        int known = leftOut.size();
        SurveyContext context = new SurveyContext(
                candidates.stream().filter(file -> !leftOut.containsKey(file)).toList(),
                omitted,
                basis,
                contents,
                observer);
        if (byKind.size() > 1 && !basis.format().has(OptionTable.FORMAT)) {
            context.ask(this::formatQuestion);
        }
        FileSurveyor surveyor = how.apply(context);
        List<SourceFile> empty = new ArrayList<>(blank);
        for (SourceFile source : context.sources) {
            unlessBad(source, () -> {
                if (!surveyor.read(source)) {
                    empty.add(source);
                }
            });
        }
        // Restarts without an unreadable file, whose rows have already affected the types, or with what the first pass
        // has learnt.
        if (surveyor.again().isPresent() || leftOut.size() > known) {
            return read(candidates, blank, surveyor.again().orElse(how));
        }
        List<PlannedFile> files = surveyor.files();
        if (files.isEmpty()) {
            throw nothingToLoad(!blank.isEmpty());
        }
        empty.forEach(source -> context.notes.add(source.name() + " is empty, and is left out."));
        List<Survey.Field> fields = new ArrayList<>(surveyor.fields());
        List<Survey.Field> fromNames =
                new ArrayList<>(new PartitionSurveyor(context, List.copyOf(fields)).fields(files));
        fields.addAll(fromNames);
        Survey.Field sheetName = SheetNameSurveyor.field(files, fields, basis).orElse(null);
        if (sheetName != null) {
            files = files.stream()
                    .map(file -> file.withSheetKey(sheetName.key()))
                    .toList();
            fields.add(sheetName);
            fromNames.add(sheetName);
            context.notes.addAll(SheetNameSurveyor.notes(files));
        }
        return new Survey(
                files,
                List.copyOf(fields),
                context.question(),
                List.copyOf(context.notes),
                FileDifferences.describe(files, fields),
                List.copyOf(leftOut.values()),
                fromNames.stream().map(Survey.Field::key).collect(Collectors.toUnmodifiableSet()),
                Survey.Transformed.NOTHING);
    }

    private void unlessBad(SourceFile source, Runnable reading) {
        try {
            reading.run();
        } catch (UnreadableFile e) {
            if (!basis.skipBadFiles() || sources.size() == 1) {
                throw sources.size() > 1
                                && !FormatHandlers.isNamedLikeData(source)
                                && !basis.format().has(OptionTable.FORMAT)
                                && !SPREADSHEET.matcher(source.name()).matches()
                        ? new UnreadableFile(
                                e.problem(), e.remedy() + " To load the files beside it, name their format.", e)
                        : e;
            }
            leftOut.put(source, new LeftOutFile(source, e.problem(), LeftOutFile.Cause.BAD));
        }
    }

    /** @param someBlank whether a file has no text at all, as when its export has failed */
    private Failure nothingToLoad(boolean someBlank) {
        String what = sources.size() == 1 ? sources.get(0).name() + " is empty" : "The files are all empty";
        if (basis.format().get(CommonOptions.SKIP_LINES).orElse(0) > 0) {
            return new Failure(what + " below the skipped lines.", "Skip fewer lines.");
        }
        return leftOut.values().stream()
                .findFirst()
                .map(first -> new Failure("None of the files can be loaded.", first.why()))
                .orElseGet(() -> someBlank
                        ? new Failure(what + ": there is nothing to load.", "Choose another file.")
                        : new NoRecords(what + ": there is nothing to load.", "Choose another file."));
    }

    private Question formatQuestion() {
        return new Question(
                Question.Kind.FORMAT,
                List.of(),
                "The files are of several formats, and a load takes one. Which should it be?",
                byKind.entrySet().stream()
                        .map(same -> new Question.Option(
                                same.getKey().id(),
                                "Only " + same.getKey().label() + ": "
                                        + Formats.count(same.getValue().size(), "file"),
                                Formats.abbreviate(same.getValue().get(0).name(), 40)
                                        + (same.getValue().size() > 1 ? " and others" : "")))
                        .toList());
    }
}
