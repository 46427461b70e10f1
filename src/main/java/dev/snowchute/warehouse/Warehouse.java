package dev.snowchute.warehouse;

import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.work.Progress;
import java.util.List;
import java.util.function.IntConsumer;

/** A database that takes loads. */
public interface Warehouse {
    /** The table's columns; empty if there is no such table. */
    List<ExistingColumn> describe(ObjectName table);

    List<String> tables(String database, String schema);

    /** Rows shaped like LOAD_HISTORY, the latest first. */
    Table history(String database);

    /** What {@link #load} will do, a line per step. */
    List<String> steps(Load load);

    /**
     * Loads every accepted row or none. A {@link Failure} says in what state the table is.
     *
     * @param starting hears the index of each step as it starts
     */
    Receipt load(Load load, IntConsumer starting, Progress progress);
}
