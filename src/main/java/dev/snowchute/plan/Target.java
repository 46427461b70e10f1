package dev.snowchute.plan;

import java.util.List;

/**
 * Where the rows go. An empty role or warehouse leaves the session's own.
 *
 * @param existing the table's columns, if it exists and could be asked
 */
public record Target(
        ObjectName table, Mode mode, List<ExistingColumn> existing, String role, String warehouse, Reach reach) {
    public static final Target NONE = new Target(ObjectName.NONE, Mode.CREATE, List.of(), "", "", Reach.NOT_ASKED);

    public Target {
        existing = List.copyOf(existing);
    }

    public boolean has(Column column) {
        return existing.stream().anyMatch(known -> known.name().equals(column.name()));
    }
}
