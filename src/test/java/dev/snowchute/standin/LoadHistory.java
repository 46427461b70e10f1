package dev.snowchute.standin;

import dev.snowchute.standin.FileLoad.Status;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Load metadata and the LOAD_HISTORY view. Both are rows of one stored table, so they roll back with their COPY. */
record LoadHistory(Session session) {
    static final List<Column> VIEW = Result.columns(
            "SCHEMA_NAME",
            "FILE_NAME",
            "TABLE_NAME",
            "LAST_LOAD_TIME@",
            "STATUS",
            "ROW_COUNT#",
            "ROW_PARSED#",
            "FIRST_ERROR_MESSAGE",
            "FIRST_ERROR_LINE_NUMBER#",
            "FIRST_ERROR_CHARACTER_POSITION#",
            "FIRST_ERROR_COL_NAME",
            "ERROR_COUNT#",
            "ERROR_LIMIT#");

    /** The view's columns, then the table loaded and, unless the load failed, the file's identity. */
    static final Table STORED = new Table(
            "load_history",
            null,
            false,
            Instant.EPOCH,
            Stream.concat(VIEW.stream(), Result.columns("TABLE_ID", "FILE_IDENTITY").stream())
                    .toList());

    private static final int TABLE_ID = VIEW.size();
    private static final int FILE_IDENTITY = TABLE_ID + 1;

    void add(Table table, List<FileLoad> loads, Instant time) {
        session.store()
                .append(
                        STORED,
                        loads.stream()
                                .filter(load -> load.status() != Status.LOAD_SKIPPED)
                                .map(load -> row(table, load, time))
                                .toList());
    }

    /** The identities of the files that the table has loaded, wholly or in part. */
    Set<String> loadedFiles(Table table) {
        return rowsOf(Set.of(table.id()))
                .map(row -> (String) row[FILE_IDENTITY])
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
    }

    List<Object[]> view(String database) {
        Set<String> tables = session.lookup().visible(Table.class).stream()
                .filter(table -> table.name().database().equals(database))
                .map(Table::id)
                .collect(Collectors.toSet());
        return rowsOf(tables).map(row -> Arrays.copyOf(row, VIEW.size())).toList();
    }

    private Stream<Object[]> rowsOf(Set<String> tables) {
        return session.store().read(STORED).stream().filter(row -> tables.contains((String) row[TABLE_ID]));
    }

    private static Object[] row(Table table, FileLoad load, Instant time) {
        Problem first = load.firstError();
        return Result.row(
                table.name().schema(),
                load.file().name(),
                table.name().name(),
                time,
                load.status().name().replace('_', ' '),
                load.rows().size(),
                load.parsed(),
                first.message(),
                first.line(),
                first.character(),
                first.column(),
                load.errors(),
                load.errorLimit(),
                table.id(),
                load.status() == Status.LOAD_FAILED ? null : load.file().identity());
    }
}
