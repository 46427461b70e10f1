package dev.snowchute.infer.type;

import dev.snowchute.plan.Notation;
import dev.snowchute.plan.Numeral;
import org.jspecify.annotations.Nullable;

/** A field on its way past everything that weighs it, which is read as a number only once. */
public final class Value {
    private final String text;
    private final boolean padded;
    private final String file;
    private final long line;
    private boolean read;
    private @Nullable Numeral withPoint;

    /** @param file empty when there is only one */
    public Value(String field, String file, long line) {
        this.text = Notation.unpadded(field);
        this.padded = text.length() < field.length();
        this.file = file;
        this.line = line;
    }

    /** Without its padding. */
    public String text() {
        return text;
    }

    /** The number that it is with this decimal separator; null if it is none. */
    public @Nullable Numeral numeral(char point) {
        if (!read) {
            read = true;
            withPoint = Numeral.read(text, '.');
        }
        return point == '.' || isBareNumber() ? withPoint : Numeral.read(text, point);
    }

    /** Whether it is known to be a number with neither a point nor a comma in it. */
    boolean isBareNumber() {
        return withPoint != null && !withPoint.pointed() && withPoint.grouping().isEmpty();
    }

    boolean padded() {
        return padded;
    }

    boolean isOfSeveralFiles() {
        return !file.isEmpty();
    }

    Sighting sighting() {
        return new Sighting(text, file, line);
    }
}
