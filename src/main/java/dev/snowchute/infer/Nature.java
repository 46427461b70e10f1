package dev.snowchute.infer;

import dev.snowchute.plan.ColumnType;
import dev.snowchute.read.Native;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What the files' format itself says of a column, beside what its text shows. CSV says nothing. */
final class Nature {
    private final Set<Native> seen = EnumSet.noneOf(Native.class);
    private final Set<ColumnType> declared = new HashSet<>();
    private boolean pointed;

    void see(Native kind, String text) {
        seen.add(kind);
        pointed = pointed || (kind == Native.NUMBER && text.indexOf('.') >= 0);
    }

    void declare(ColumnType type) {
        declared.add(type);
        seen.add(type.kind().isNumeric() ? Native.NUMBER : Native.TEXT);
        pointed |= type.kind().isNumeric();
    }

    /** The type that the files declare; empty if they do not, or if only the values can reconcile them. */
    Optional<ColumnType> declared() {
        if (declared.stream().map(ColumnType::kind).distinct().count() > 1) {
            return Optional.of(ColumnType.TEXT).filter(declared::contains);
        }
        return declared.stream().max(Comparator.comparingInt(ColumnType::scale));
    }

    boolean has(Native kind) {
        return seen.contains(kind);
    }

    boolean isMixed() {
        return seen.size() > 1;
    }

    /** Whether some of its numbers were stored as numbers, and so are written with a decimal point. */
    boolean isPointed() {
        return pointed;
    }
}
