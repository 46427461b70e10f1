package dev.snowchute.infer;

import dev.snowchute.infer.type.NumberEvidence;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.ColumnType.Kind;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.FileKind;
import dev.snowchute.read.Native;
import java.util.List;
import java.util.Optional;

/** The types that a format settles by itself, where CSV leaves all to the look of the text. */
final class NativeTyper {
    private static final ColumnType VARIANT = ColumnType.of(Kind.VARIANT);

    private NativeTyper() {}

    /** Empty where the text decides. JSON's strings are text unless they are dates, for which it has no type. */
    static Optional<Typer.Guess> guess(Survey.Field field, FileKind format, NumberEvidence numbers) {
        Nature nature = field.nature();
        if (nature.declared().isPresent()) {
            return nature.declared()
                    .map(type -> new Typer.Guess(
                            type,
                            format == FileKind.JSON ? "It holds each record whole" : "The file declares this type"));
        }
        if (format == FileKind.JSON && (nature.has(Native.NESTED) || nature.isMixed())) {
            return Optional.of(new Typer.Guess(
                    VARIANT,
                    nature.isMixed() ? "Its values are of several JSON types" : "Its values are objects or arrays"));
        }
        if (format == FileKind.JSON && nature.has(Native.NUMBER)) {
            return Optional.of(
                    numbers.objection().isEmpty()
                            ? new Typer.Guess(numbers.type(), numbers.reason())
                            : new Typer.Guess(ColumnType.TEXT, numbers.objection()));
        }
        if (format == FileKind.JSON && nature.has(Native.BOOLEAN)) {
            return Optional.of(new Typer.Guess(ColumnType.of(Kind.BOOLEAN), "Every value is true or false"));
        }
        if (nature.isPointed()
                && nature.has(Native.TEXT)
                && !numbers.style().grouping().isEmpty()) {
            return Optional.of(new Typer.Guess(
                    ColumnType.TEXT, "Among its numbers are texts whose separators could be read two ways"));
        }
        return Optional.empty();
    }

    /** How readers spell the values of a declared type. */
    static List<DatePattern> patternsOf(Kind kind) {
        String day = kind == Kind.TIME ? "" : "YYYY-MM-DD\"T\"";
        String zone = kind.isZoned() ? "TZH:TZM" : "";
        return kind == Kind.DATE
                ? List.of(DatePattern.of("YYYY-MM-DD"))
                : List.of(DatePattern.of(day + "HH24:MI:SS" + zone), DatePattern.of(day + "HH24:MI:SS.FF" + zone));
    }
}
