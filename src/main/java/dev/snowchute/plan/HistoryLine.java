package dev.snowchute.plan;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;

/**
 * One file's load, as a warehouse recorded it.
 *
 * @param status as the warehouse spells it
 * @param pipe the pipe that loaded it; else empty
 * @param view the view or function that lists it
 */
public record HistoryLine(
        ObjectName table,
        String file,
        Instant time,
        String status,
        long rows,
        long errors,
        String error,
        String pipe,
        String view) {
    /** The column that holds the time in ISO 8601, whatever the session's format for timestamps. */
    public static final String TIME = "LOADED_AT";

    /** Reads rows shaped like LOAD_HISTORY or COPY_HISTORY. */
    public static List<HistoryLine> of(Table history, String database, String view) {
        return history.rows().stream()
                .filter(row -> !history.cell(row, TIME).isEmpty())
                .map(row -> new HistoryLine(
                        new ObjectName(
                                database,
                                history.cell(row, "SCHEMA_NAME") + history.cell(row, "TABLE_SCHEMA_NAME"),
                                history.cell(row, "TABLE_NAME")),
                        history.cell(row, "STAGE_LOCATION") + history.cell(row, "FILE_NAME"),
                        OffsetDateTime.parse(history.cell(row, TIME)).toInstant(),
                        history.cell(row, "STATUS"),
                        Long.parseLong("0" + history.cell(row, "ROW_COUNT")),
                        Long.parseLong("0" + history.cell(row, "ERROR_COUNT")),
                        history.cell(row, "FIRST_ERROR_MESSAGE"),
                        history.cell(row, "PIPE_NAME"),
                        view))
                .toList();
    }

    public boolean broughtRows() {
        return rows > 0;
    }
}
