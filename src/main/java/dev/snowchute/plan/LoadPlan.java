package dev.snowchute.plan;

import java.util.List;

/**
 * Which files to load, how to read them, their columns and the target. The preview, the check and the SQL are all
 * derived from it.
 *
 * @param choices what of it the user decided; an edit changes these, and inference proposes the next plan
 */
public record LoadPlan(List<PlannedFile> files, List<Column> columns, Target target, Choices choices) {
    public LoadPlan {
        files = List.copyOf(files);
        columns = List.copyOf(columns);
    }

    public LoadPlan withTarget(Target other) {
        return new LoadPlan(files, columns, other, choices);
    }

    /** The columns that reach the table. */
    public List<Column> loaded() {
        return columns.stream().filter(Column::included).toList();
    }

    /** The loaded columns that must first be added to an existing table. */
    public List<Column> added() {
        return target.existing().isEmpty()
                ? List.of()
                : loaded().stream().filter(column -> !target.has(column)).toList();
    }

    public boolean loads(Origin origin) {
        return columns.stream().anyMatch(column -> column.included() && column.origin() == origin);
    }
}
