package dev.snowchute.plan;

import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Locale;

/**
 * One file's load, as a warehouse recorded it.
 *
 * @param status in the one spelling of {@link #status}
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
                        status(history.cell(row, "STATUS")),
                        Long.parseLong("0" + history.cell(row, "ROW_COUNT")),
                        Long.parseLong("0" + history.cell(row, "ERROR_COUNT")),
                        history.cell(row, "FIRST_ERROR_MESSAGE"),
                        history.cell(row, "PIPE_NAME"),
                        view))
                .toList();
    }

    /** The two views differ in case and separators. */
    private static String status(String reported) {
        return switch (reported.toUpperCase(Locale.ROOT).replace('_', ' ')) {
            case "LOADED" -> "Loaded";
            case "PARTIALLY LOADED" -> "Partly loaded";
            case "LOAD FAILED" -> "Failed";
            case "LOAD SKIPPED" -> "Skipped";
            case "LOAD IN PROGRESS" -> "Running";
            default -> reported;
        };
    }

    public boolean broughtRows() {
        return rows > 0;
    }
}
