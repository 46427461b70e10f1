package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.TableState;
import dev.snowchute.sql.Catalog;
import dev.snowchute.work.Failure;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What Snowflake says of a table, without a warehouse. */
final class Tables {
    private final Session session;

    Tables(Session session) {
        this.session = session;
    }

    /** Whether a query counts fewer rows than the table has, while nobody is changing it: a row access policy at work. */
    boolean hidesRows(ObjectName table) {
        long stored = state(table).rows();
        return session.tryQuery(Catalog.count(table))
                        .filter(count -> Long.parseLong(
                                        requireNonNull(count.rows().get(0).get(0)))
                                < stored)
                        .isPresent()
                && state(table).rows() == stored;
    }

    /** None if there is no such table or view. */
    List<ExistingColumn> columns(ObjectName table) {
        return columnsIn(describe(table));
    }

    private Table describe(ObjectName table) {
        try {
            return session.query(Catalog.describe(table));
        } catch (Failure e) {
            if (SnowflakeFailures.isNotVisible(e)) {
                return Table.EMPTY;
            }
            throw e;
        }
    }

    private static List<ExistingColumn> columnsIn(Table described) {
        return described.rows().stream()
                .filter(row -> described.cell(row, "kind").equals("COLUMN"))
                .map(row -> new ExistingColumn(
                        described.cell(row, "name"),
                        described.cell(row, "type"),
                        described.cell(row, "null?").equals("Y"),
                        !described.cell(row, "default").isEmpty()))
                .toList();
    }

    TableState state(ObjectName table) {
        Table described = describe(table);
        if (described.rows().isEmpty()) {
            return TableState.NONE;
        }
        Table shown = session.query(Catalog.show(table));
        List<@Nullable String> row = shown.rows().stream()
                .filter(one -> shown.cell(one, "name").equals(table.name()))
                .findFirst()
                .orElseThrow(() -> new Failure(table + " is not a table. It may be a view.", "Choose another name."));
        return new TableState(
                table,
                columnsIn(described),
                Long.parseLong("0" + shown.cell(row, "rows")),
                shown.cell(row, "comment"),
                shown.cell(row, "kind").equals("TRANSIENT"),
                Integer.parseInt("0" + shown.cell(row, "retention_time")),
                described.column("policy name").stream().anyMatch(policy -> !policy.isEmpty()));
    }
}
