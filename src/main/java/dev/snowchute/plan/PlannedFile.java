package dev.snowchute.plan;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A file, how it is read, and which column each of its fields feeds.
 *
 * @param keys per field, the {@link Column#key} that it feeds
 * @param totalsLine the line of a closing row that sums the others, or 0
 */
public record PlannedFile(SourceFile source, CsvFormat format, List<String> keys, long totalsLine) {
    public PlannedFile {
        keys = List.copyOf(keys);
    }

    /** Per column, the position of its field in this file, or -1 if the file has none. */
    public int[] positionsOf(List<Column> columns) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            positions.put(keys.get(i), i);
        }
        return columns.stream()
                .mapToInt(column -> positions.getOrDefault(column.key(), -1))
                .toArray();
    }
}
