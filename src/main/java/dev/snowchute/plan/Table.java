package dev.snowchute.plan;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Rows of text under named columns, as a query gives them. */
public record Table(List<String> columns, List<List<@Nullable String>> rows) {
    public static final Table EMPTY = new Table(List.of(), List.of());

    /** The cell under this column, whose case does not matter; empty if it is null or there is no such column. */
    public String cell(List<@Nullable String> row, String column) {
        for (int i = 0; i < columns.size(); i++) {
            if (columns.get(i).equalsIgnoreCase(column)) {
                return requireNonNullElse(row.get(i), "");
            }
        }
        return "";
    }

    public List<String> column(String column) {
        return rows.stream().map(row -> cell(row, column)).toList();
    }

    /** Those of these columns that the table has, in this order. */
    public Table only(List<String> wanted) {
        List<String> kept = wanted.stream().filter(columns::contains).toList();
        return new Table(
                kept,
                rows.stream()
                        .<List<@Nullable String>>map(row -> kept.stream()
                                .map(name -> row.get(columns.indexOf(name)))
                                .toList())
                        .toList());
    }

    /** As lines of aligned text, with null as NULL and long cells cut to this length. */
    public String aligned(int longest) {
        List<List<String>> lines = new ArrayList<>(List.of(columns));
        rows.forEach(row -> lines.add(row.stream()
                .map(cell -> cell == null ? "NULL" : Words.brief(cell, longest))
                .toList()));
        int[] widths = IntStream.range(0, columns.size())
                .map(i -> lines.stream()
                        .mapToInt(line -> line.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        return lines.stream()
                .map(line -> IntStream.range(0, widths.length)
                                .mapToObj(i -> line.get(i)
                                        + " ".repeat(widths[i] - line.get(i).length()))
                                .collect(joining("  "))
                                .stripTrailing()
                        + System.lineSeparator())
                .collect(joining());
    }
}
