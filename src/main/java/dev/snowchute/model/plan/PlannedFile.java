package dev.snowchute.model.plan;

import dev.snowchute.model.file.PartitionFolder;
import dev.snowchute.model.file.RowSource;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.Dialect;
import dev.snowchute.model.format.Format;
import dev.snowchute.model.format.SheetStack;
import dev.snowchute.model.format.Sheets;
import dev.snowchute.model.format.TableOutline;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A file or one sheet of a workbook, how it is read, and which column each of its fields feeds.
 *
 * @param keys per field after any transforms, the {@link Column#key} that it feeds
 * @param headings per field, its heading as written; empty where it has none
 * @param sheetKey the key of the column that the name of a stacked sheet feeds, before any transform; else null
 * @param transforms null if the load has none
 */
public record PlannedFile(
        SourceFile source,
        Format format,
        List<String> keys,
        List<String> headings,
        TableOutline outline,
        @Nullable String sheetKey,
        @Nullable FileTransforms transforms) {
    public PlannedFile {
        keys = List.copyOf(keys);
        headings = List.copyOf(headings);
    }

    public PlannedFile(
            SourceFile source, Format format, List<String> keys, List<String> headings, TableOutline outline) {
        this(source, format, keys, headings, outline, null, null);
    }

    /** Returns the file as it is before any transform. */
    public PlannedFile asRead() {
        return transforms == null ? this : transforms.asRead();
    }

    public RowSource rowSource() {
        return new RowSource(source, format.sheets().map(Sheets::chosen).orElse(null));
    }

    /** Returns the stack that it is a sheet of. */
    public Optional<SheetStack> stack() {
        return format.sheets().map(Sheets::stack);
    }

    /** Returns what is loaded or left out as a unit: a stacked sheet, or else the whole file. */
    public RowSource unit() {
        return stack().isPresent() ? rowSource() : new RowSource(source, null);
    }

    /** Returns its name for a message. That has its sheet only if it is stacked, as in {@code sales.xlsx[March]}. */
    public String name() {
        return unit().name();
    }

    Map<String, String> headingsByKey() {
        Map<String, String> byKey = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            byKey.put(keys.get(i), headings.get(i));
        }
        return byKey;
    }

    /** Per column, the position of its field in this file, or -1 if the file has none. */
    public int[] positionsOf(List<Column> columns) {
        Map<String, Integer> positions = new HashMap<>();
        for (int i = 0; i < keys.size(); i++) {
            positions.put(keys.get(i), i);
        }
        return columns.stream()
                .mapToInt(
                        column -> column.origin() == ColumnOrigin.FIELD ? positions.getOrDefault(column.key(), -1) : -1)
                .toArray();
    }

    /** By column key, the folders whose names feed those of these columns that the file has no field for. */
    public Map<String, PartitionFolder> foldersOf(List<Column> columns) {
        List<PartitionFolder> partitions = source.partitions();
        if (partitions.isEmpty()) {
            return Map.of();
        }
        Map<String, PartitionFolder> folders = new HashMap<>();
        int[] positions = positionsOf(columns);
        for (int i = 0; i < positions.length; i++) {
            Column column = columns.get(i);
            if (positions[i] < 0 && column.origin() == ColumnOrigin.FIELD) {
                PartitionFolder.feeding(column.key(), partitions)
                        .ifPresent(folder -> folders.put(column.key(), folder));
            }
        }
        return folders;
    }

    /** Returns the text that the name of a folder or of the sheet gives every row in a column that the file has no field for. */
    public @Nullable String textFromName(String key) {
        return key.equals(sheetKey)
                ? rowSource().sheet()
                : PartitionFolder.feeding(key, source.partitions())
                        .map(PartitionFolder::value)
                        .orElse(null);
    }

    /** Whether a field, or the name of a folder or of the sheet, feeds the column with this key. */
    public boolean feeds(String key) {
        return keys.contains(key)
                || key.equals(sheetKey)
                || PartitionFolder.feeding(key, source.partitions()).isPresent();
    }

    /** Returns the columns that the file has a field for, by the position of that field. */
    public Map<Integer, Column> columnsByPosition(List<Column> columns) {
        int[] positions = positionsOf(columns);
        Map<Integer, Column> loaded = new TreeMap<>();
        IntStream.range(0, positions.length)
                .filter(i -> positions[i] >= 0)
                .forEach(i -> loaded.put(positions[i], columns.get(i)));
        return loaded;
    }

    /** Returns the dialect in which the file or one of its records is shown as text. */
    public Dialect dialect() {
        return format.delimiting().orElse(Dialect.STANDARD);
    }

    public PlannedFile withOutline(TableOutline other) {
        return new PlannedFile(source, format, keys, headings, other, sheetKey, transforms);
    }

    public PlannedFile withSheetKey(@Nullable String key) {
        return new PlannedFile(source, format, keys, headings, outline, key, transforms);
    }
}
