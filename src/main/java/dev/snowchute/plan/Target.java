package dev.snowchute.plan;

import java.util.List;

/**
 * Where the rows go. An empty role or warehouse leaves the session's own.
 *
 * @param existing the table's columns, if it exists and could be asked
 */
public record Target(
        ObjectName table,
        Mode mode,
        List<ExistingColumn> existing,
        String role,
        String warehouse,
        Reach reach,
        Staging staging) {
    public static final Target NONE =
            new Target(ObjectName.NONE, Mode.CREATE, List.of(), "", "", Reach.NOT_ASKED, Staging.TEMPORARY);

    public Target {
        existing = List.copyOf(existing);
    }

    public boolean has(Column column) {
        return existing.stream().anyMatch(known -> known.name().equals(column.name()));
    }

    public Target withTable(ObjectName other, List<ExistingColumn> columns) {
        return new Target(other, mode, columns, role, warehouse, reach, staging);
    }

    public Target through(Reach otherReach, Staging otherStaging) {
        return new Target(table, mode, existing, role, warehouse, otherReach, otherStaging);
    }

    /** A name that the user gave without its schema lies beside the table. */
    public ObjectName beside(ObjectName name) {
        return name.within(table.database(), table.schema());
    }
}
