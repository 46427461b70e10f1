package dev.snowchute.app.inspect;

import static java.util.Objects.requireNonNull;

import dev.snowchute.check.Problem;
import dev.snowchute.infer.Proposal;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.ConversionError;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.model.type.DateSpellings;
import dev.snowchute.model.type.LossyChange;
import dev.snowchute.model.type.ParsedNumber;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.model.type.ValueText;
import dev.snowchute.task.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * A change of the choices that resolves a {@link Problem} in one click.
 *
 * @param effect what it does to the data
 */
public record Fix(String label, String effect, UnaryOperator<Choices> change) {
    private static final int LONGEST_MARKER = 20;

    /**
     * Returns the fixes that apply, the least lossy first. Skipping the rows, which always applies, is not among them.
     *
     * @param hasFixedType whether a table decides a column's type
     */
    public static List<Fix> offer(Problem problem, Inspection inspection, Predicate<Column> hasFixedType) {
        if (problem.cause().fault() != null) {
            // A transform reads the value before its column's type has any say.
            return List.of();
        }
        Column column = problem.cause().column();
        ConversionError conversionError = problem.cause().conversionError();
        if (column == null || conversionError == null) {
            return forRecords(problem, new LayoutEdits(inspection.plan()));
        }
        if (conversionError.equals(ConversionError.EMPTY_KEY) || conversionError.equals(ConversionError.REPEATED_KEY)) {
            return List.of();
        }
        List<Fix> fixes = new ArrayList<>();
        String value = problem.examples().get(0).value();
        boolean retypable = !hasFixedType.test(column) && !conversionError.equals(ConversionError.ERROR_CELL);
        if (retypable) {
            wider(column, problem, inspection.proposal())
                    .ifPresent(type -> fixes.add(edit(
                            column, "Widen to " + type, "These values load unchanged.", edit -> edit.withType(type))));
        }
        if (conversionError.change() == null) {
            fixes.addAll(otherNotations(column, ValueFormat.unpadded(value)));
        }
        if (retypable && !column.type().equals(ColumnType.TEXT)) {
            fixes.add(edit(
                    column,
                    "Make it text",
                    "Every value loads exactly as written.",
                    edit -> edit.withType(ColumnType.TEXT)));
        }
        LossyChange change = conversionError.change();
        if (change != null) {
            fixes.add(edit(
                    column,
                    change.consent(),
                    "Changes " + Formats.count(problem.count(), "value") + ".",
                    edit -> edit.accepting(change)));
        } else if (!column.required() && value.length() <= LONGEST_MARKER) {
            fixes.add(edit(
                    column,
                    "Treat “" + Formats.abbreviate(value) + "” as null",
                    "It loads as NULL wherever it stands in " + column.name() + ".",
                    edit -> edit.withNull(ValueFormat.unpadded(value))));
        }
        return fixes;
    }

    private static List<Fix> forRecords(Problem problem, LayoutEdits edits) {
        Problem.Example first = problem.examples().get(0);
        return switch (problem.cause().kind()) {
            case TOO_FEW ->
                List.of(new Fix(
                        "Fill with NULL",
                        "Takes the missing fields to be the last ones.",
                        choices -> choices.with(CommonOptions.PAD_SHORT_ROWS, true)));
            case TOTALS, SUMMARY, SECTION, FOOTNOTE -> List.of(keeping(problem, edits));
            case OTHER_TABLE ->
                List.of(new Fix(
                        "End the table above line " + Formats.number(first.line()),
                        "The lines from there on are left out.",
                        choices -> edits.endingBefore(choices, first.line(), first.value())));
            default -> List.of();
        };
    }

    /** Returns the fix that loads held-back rows: just these if all are among the examples, and otherwise every such row. */
    private static Fix keeping(Problem problem, LayoutEdits edits) {
        boolean allKnown = problem.count() == problem.examples().size();
        RecordKind kind = problem.cause().kind();
        String them = problem.count() == 1 ? "it" : "them";
        return new Fix(
                problem.count() == 1 ? "Load it as a row" : "Load them as rows",
                kind == RecordKind.TOTALS || kind == RecordKind.SUMMARY
                        ? "Sums over the table will count " + them + " too."
                        : "The text goes into the first column.",
                choices -> allKnown
                        ? problem.examples().stream()
                                .reduce(
                                        choices,
                                        (kept, example) -> edits.keeping(kept, example.line(), example.value()),
                                        (one, other) -> other)
                        : choices.with(CommonOptions.KEEP_TOTALS, true));
    }

    /**
     * Returns a wider type that fits the values. The examples count towards its scale, because after a check in
     * Snowflake the proposal knows only the samples.
     */
    private static Optional<ColumnType> wider(Column column, Problem problem, Proposal proposal) {
        ColumnType type = proposal.lossless().getOrDefault(column.key(), ColumnType.TEXT);
        if (requireNonNull(problem.cause().conversionError()).change() == LossyChange.ROUND
                && type.kind() != ColumnType.Kind.FLOAT) {
            int scale = problem.examples().stream()
                    .map(example -> ParsedNumber.read(
                            example.value().strip(),
                            column.valueFormat().number().point()))
                    .filter(Objects::nonNull)
                    .map(parsed -> parsed.value().scale())
                    .reduce(proposal.numberScales().getOrDefault(column.key(), 0), Math::max);
            type = ColumnType.number(Math.min(scale, ColumnType.MAX_DIGITS - 1));
        }
        return Optional.of(type).filter(wider -> !wider.equals(ColumnType.TEXT) && !wider.equals(column.type()));
    }

    private static List<Fix> otherNotations(Column column, String value) {
        List<DatePattern> known = column.valueFormat().patterns();
        if (!column.type().kind().isTemporal()) {
            return List.of();
        }
        // A column cannot have two patterns of one shape, as a value would match both.
        boolean sameShape = known.stream()
                .anyMatch(pattern -> pattern.shape().matcher(value).matches());
        return DateSpellings.of(value).stream()
                .map(DateSpellings.Spelling::pattern)
                .filter(pattern -> !known.contains(pattern))
                .map(pattern -> edit(
                        column,
                        (sameShape || known.isEmpty() ? "Use " : "Also use ") + pattern,
                        "Reads " + value + " as "
                                + ValueText.spellOrNull(
                                        pattern.read(value, column.valueFormat().century()))
                                + (sameShape ? ", and the whole column that way." : "."),
                        edit -> edit.withPatterns(
                                sameShape
                                        ? List.of(pattern)
                                        : Stream.concat(known.stream(), Stream.of(pattern))
                                                .toList())))
                .toList();
    }

    private static Fix edit(Column column, String label, String effect, UnaryOperator<ColumnEdit> edit) {
        return new Fix(label, effect, choices -> choices.editing(column.key(), edit));
    }
}
