package dev.snowchute.read;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a file and what it is. A file's records cover each of its lines exactly once.
 *
 * @param fields null where the file says null: an empty field or {@code \N}, without quotes
 * @param raw the text as it stands in the file, without its line end
 */
public record RawRecord(long line, long lastLine, List<@Nullable String> fields, String raw, Role role, Quirk quirk) {
    public RawRecord as(Role other) {
        return new RawRecord(line, lastLine, fields, raw, other, quirk);
    }

    public int width() {
        return fields.size();
    }

    /** A field without its padding; empty if it is null or the record is too short to have it. */
    public String cell(int position) {
        String field = position < fields.size() ? fields.get(position) : null;
        return field == null ? "" : field.strip();
    }

    /** The width without empty cells at the end. */
    public int extent() {
        int extent = width();
        while (extent > 0 && cell(extent - 1).isEmpty()) {
            extent--;
        }
        return extent;
    }

    /** How many fields hold something. */
    public int filled() {
        return (int) IntStream.range(0, width()).filter(i -> !cell(i).isEmpty()).count();
    }
}
