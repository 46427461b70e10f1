package dev.snowchute.infer.type;

import dev.snowchute.work.Words;

/**
 * A value and where it stands.
 *
 * @param file empty when there is only one
 */
public record Sighting(String value, String file, long line) {
    @Override
    public String toString() {
        return Words.brief(value) + " on line " + line + (file.isEmpty() ? "" : " of " + file);
    }
}
