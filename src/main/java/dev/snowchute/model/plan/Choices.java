package dev.snowchute.model.plan;

import dev.snowchute.model.option.ReadingOption;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the user has decided about the data. Inference fills in the rest.
 *
 * @param edits by {@link Column#key}
 * @param skipBadFiles whether to leave out files that cannot be read or, unless those are skipped, have rejected rows
 * @param nonData which totals, notes and other rows that are not data to leave out
 * @param transforms in the order in which they apply; the edits are of the columns that result
 */
public record Choices(
        FormatChoices format,
        Map<Question.Kind, String> answers,
        Map<String, ColumnEdit> edits,
        boolean skipRejected,
        boolean skipBadFiles,
        NonDataConsent nonData,
        List<Transform> transforms) {

    public static final Choices NONE =
            new Choices(FormatChoices.NONE, Map.of(), Map.of(), false, false, NonDataConsent.NONE, List.of());

    /** The answers to a question about files that were loaded into the table before. */
    public static final String SKIP = "skip";

    public static final String APPEND = "append";

    /** The answer that leaves a changed file to the comparison of its rows with the table's. */
    public static final String COMPARE = "compare";

    public Choices {
        answers = Map.copyOf(answers);
        edits = Map.copyOf(edits);
        transforms = List.copyOf(transforms);
    }

    /** Returns the values that the user has given to an option. */
    public <T> List<T> all(ReadingOption<T> option) {
        return option.questionAboutValues()
                .map(kind -> Optional.ofNullable(answers.get(kind)).flatMap(option.recipeSyntax()::parse).stream()
                        .toList())
                .orElseGet(() -> format.all(option));
    }

    /** Returns a copy in which the option has this value, or is not set if the value is null. */
    public <T> Choices with(ReadingOption<T> option, @Nullable T value) {
        return withAll(option, value == null ? List.of() : List.of(value));
    }

    public <T> Choices withAll(ReadingOption<T> option, List<T> values) {
        return option.questionAboutValues()
                .map(kind -> values.isEmpty()
                        ? withoutAnswer(kind)
                        : answering(kind, option.recipeSyntax().print(values.get(0))))
                .orElseGet(() -> new Choices(
                        format.with(option, values), answers, edits, skipRejected, skipBadFiles, nonData, transforms));
    }

    /** Returns a copy with an answer, which serves every column that has the question. For a reading option, use {@link #with}. */
    public Choices answering(Question.Kind kind, String answer) {
        Map<Question.Kind, String> more = new HashMap<>(answers);
        more.put(kind, answer);
        return new Choices(format, more, edits, skipRejected, skipBadFiles, nonData, transforms);
    }

    public Choices withoutAnswer(Question.Kind kind) {
        Map<Question.Kind, String> fewer = new HashMap<>(answers);
        fewer.remove(kind);
        return new Choices(format, fewer, edits, skipRejected, skipBadFiles, nonData, transforms);
    }

    /** Returns a copy without format options or answers, which keeps the column edits. */
    public Choices detectingAgain() {
        return new Choices(FormatChoices.NONE, Map.of(), edits, skipRejected, skipBadFiles, nonData, transforms);
    }

    public ColumnEdit edit(String key) {
        return edits.getOrDefault(key, ColumnEdit.NONE);
    }

    public Choices editing(String key, UnaryOperator<ColumnEdit> change) {
        return editing(Map.of(key, change));
    }

    /** Returns a copy with a change to each of several columns, by key. */
    public Choices editing(Map<String, UnaryOperator<ColumnEdit>> changes) {
        Map<String, ColumnEdit> changed = new HashMap<>(edits);
        changes.forEach((key, change) -> {
            changed.put(key, change.apply(edit(key)));
            changed.remove(key, ColumnEdit.NONE);
        });
        return new Choices(format, answers, changed, skipRejected, skipBadFiles, nonData, transforms);
    }

    /** Names the columns in order from a pasted list, parted by lines, tabs, commas or semicolons. */
    public Choices naming(List<Column> columns, String list) {
        List<Column> fields = columns.stream()
                .filter(column -> column.origin() == ColumnOrigin.FIELD)
                .toList();
        String parting = list.strip().matches("(?s).*[\\t\\r\\n].*") ? "\\t|\\R" : "[,;|]";
        List<String> names = Names.forHeadings(List.of(list.strip().split(parting, -1)));
        long included = fields.stream().filter(Column::included).count();
        if (names.size() != fields.size() && names.size() != included) {
            throw new Failure(
                    "The list has " + Formats.count(names.size(), "name") + " for "
                            + Formats.count(fields.size(), "column") + ".",
                    "Give one name for each column.");
        }
        Iterator<String> next = names.iterator();
        Choices named = this;
        for (Column column : fields) {
            if (column.included() || names.size() == fields.size()) {
                named = named.editing(column.key(), edit -> edit.named(next.next()));
            }
        }
        return named;
    }

    public Choices skippingRejected(boolean skip) {
        return new Choices(format, answers, edits, skip, skipBadFiles, nonData, transforms);
    }

    public Choices skippingBadFiles(boolean skip) {
        return new Choices(format, answers, edits, skipRejected, skip, nonData, transforms);
    }

    public Choices skippingNonData(NonDataConsent consent) {
        return new Choices(format, answers, edits, skipRejected, skipBadFiles, consent, transforms);
    }

    public Choices withTransforms(List<Transform> others) {
        return new Choices(format, answers, edits, skipRejected, skipBadFiles, nonData, others);
    }

    /** Returns a copy with one more transform, which applies last. */
    public Choices transforming(Transform more) {
        return withTransforms(
                Stream.concat(transforms.stream(), Stream.of(more)).toList());
    }

    /** Returns the earlier choices with these made on top. These transforms come first, as they were made for the rows as read. */
    public Choices over(Choices earlier) {
        Map<ReadingOption<?>, List<?>> options = new HashMap<>(earlier.format.values());
        options.putAll(format.values());
        Map<Question.Kind, String> allAnswers = new HashMap<>(earlier.answers);
        allAnswers.putAll(answers);
        Map<String, ColumnEdit> allEdits = new HashMap<>(earlier.edits);
        // A column's own spelling would overrule an answer.
        if (answers.containsKey(Question.Kind.DATE_ORDER)) {
            allEdits.replaceAll((key, edit) -> edit.withPatterns(List.of()));
        }
        if (answers.containsKey(Question.Kind.NUMBER_FORMAT)) {
            allEdits.replaceAll((key, edit) -> edit.withPoint(null));
        }
        edits.forEach((key, edit) -> allEdits.merge(key, edit, (before, own) -> own.over(before)));
        return new Choices(
                new FormatChoices(options),
                allAnswers,
                allEdits,
                skipRejected || earlier.skipRejected,
                skipBadFiles || earlier.skipBadFiles,
                nonData == NonDataConsent.NONE ? earlier.nonData : nonData,
                Stream.concat(
                                transforms.stream(),
                                earlier.transforms.stream().filter(other -> !transforms.contains(other)))
                        .toList());
    }

    public boolean answered(Question.Kind kind, String answer) {
        return answer.equals(answers.get(kind));
    }

    public boolean mayLeaveFilesOut() {
        return skipBadFiles
                || format.values().keySet().stream()
                        .anyMatch(option -> option.question().equals(Optional.of(Question.Kind.FORMAT)))
                || answered(Question.Kind.UNRELATED_FILES, SKIP)
                || answers.containsKey(Question.Kind.OVERLAPPING_ROWS)
                || Question.Kind.aboutRepeats().anyMatch(kind -> answered(kind, SKIP));
    }
}
