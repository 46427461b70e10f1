package dev.snowchute.plan;

import java.util.List;
import java.util.Optional;

/**
 * What a warehouse says of a table.
 *
 * @param name exactly as stored
 * @param columns none if there is no such table, or nobody could ask
 * @param retentionDays for how long its earlier states can be read
 * @param masked whether a policy may hide some column's values from the role
 */
public record TableState(
        ObjectName name,
        List<ExistingColumn> columns,
        long rows,
        String comment,
        boolean isTransient,
        int retentionDays,
        boolean masked) {
    public static final TableState NONE = new TableState(ObjectName.NONE, List.of(), 0, "", false, 0, false);

    /** How the comment on a table of ours starts. */
    public static final String OURS = "Created by Snowchute";

    public TableState {
        columns = List.copyOf(columns);
    }

    public static String commentOf(String load) {
        return OURS + ", load " + load;
    }

    public boolean exists() {
        return !columns.isEmpty();
    }

    public boolean isOurs() {
        return comment.startsWith(OURS);
    }

    public boolean wasMadeBy(String load) {
        return comment.startsWith(commentOf(load));
    }

    /** The column that says which file each row came from, under its usual name. */
    public Optional<String> sourceFileColumn() {
        return columns.stream()
                .map(ExistingColumn::name)
                .filter(name -> Names.loose(name).equals(Names.loose(Origin.SOURCE_FILE.name())))
                .findFirst();
    }
}
