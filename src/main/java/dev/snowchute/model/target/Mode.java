package dev.snowchute.model.target;

import java.util.Locale;

/** What a load does to its table. */
public enum Mode {
    CREATE("Create the table", "Fails if the name is taken."),
    APPEND("Append to it", "Keeps the table's rows, and adds these."),
    REPLACE("Replace all rows", "Removes all the table's rows, and adds these. Its grants stay."),
    REPLACE_FILES("Replace an earlier delivery", "Removes the rows that came from earlier versions of these files."),
    UPDATE("Update by key", "Overwrites the rows whose key it has, and adds the others."),
    REBUILD(
            "Rebuild with these types",
            "Removes all rows, and takes these columns and types. Only for a table that Snowchute created.");

    private final String label;
    private final String description;

    Mode(String label, String description) {
        this.label = label;
        this.description = description;
    }

    public String label() {
        return label;
    }

    public String description() {
        return description;
    }

    /** Returns the mode as the command line spells it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Whether the files decide the columns, rather than the table. */
    public boolean definesColumns() {
        return this == CREATE || this == REBUILD;
    }

    /** Whether the table has only this load's rows afterwards. */
    public boolean startsAfresh() {
        return definesColumns() || this == REPLACE;
    }

    /** Whether it finds the rows to remove by a key or a source-file column. */
    public boolean needsColumn() {
        return this == UPDATE || this == REPLACE_FILES;
    }

    /** Whether rows of the table may be removed or overwritten. */
    public boolean removes() {
        return this != CREATE && this != APPEND;
    }

    /** A sentence without its full stop, such as "Append 12 rows to SALES". */
    public String action(ObjectName table, String rows) {
        return switch (this) {
            case CREATE -> "Create " + table + " with " + rows;
            case APPEND -> "Append " + rows + " to " + table;
            case REPLACE -> "Replace all rows of " + table + " with " + rows;
            case REPLACE_FILES -> "Replace an earlier delivery in " + table + " with " + rows;
            case UPDATE -> "Update " + table + " by key with " + rows;
            case REBUILD -> "Rebuild " + table + " with " + rows;
        };
    }

    /** Whether files like these could go on being appended. After a rebuild they can; snapshots and corrections cannot. */
    public boolean continuesByAppending() {
        return !removes() || this == REBUILD;
    }
}
