package dev.snowchute.check;

import dev.snowchute.plan.Figure;
import dev.snowchute.plan.FileTally;
import java.util.List;
import java.util.Map;

/**
 * The result of a check.
 *
 * @param columns by column key
 * @param figures what the loaded rows must add up to
 * @param firstRows the start of the files, whatever became of each row; after a check in Snowflake, its failing rows too
 */
public record Findings(
        List<FileTally> files,
        Map<String, ColumnStats> columns,
        List<Figure> figures,
        List<Problem> problems,
        List<Skipped> skipped,
        List<String> notes,
        List<Row> firstRows) {

    public long accepted() {
        return files.stream().mapToLong(FileTally::accepted).sum();
    }

    public long rejected() {
        return files.stream().mapToLong(FileTally::rejected).sum();
    }
}
