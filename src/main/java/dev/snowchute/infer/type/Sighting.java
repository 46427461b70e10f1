package dev.snowchute.infer.type;

import dev.snowchute.work.Words;

/**
 * A value and where it stands.
 *
 * @param file empty when there is only one
 */
public record Sighting(String value, String file, long line) {
    /** Keeps no more of a long value than is shown. */
    public Sighting {
        value = Words.brief(value);
    }

    @Override
    public String toString() {
        return value + " on line " + line + (file.isEmpty() ? "" : " of " + file);
    }
}
