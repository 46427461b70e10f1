package dev.snowchute.plan;

/** What a load does to its table. */
public enum Mode {
    /** Makes the table, and fails if it exists. */
    CREATE,
    /** Adds rows to an existing table. */
    APPEND
}
