package dev.snowchute.plan;

import dev.snowchute.work.Words;
import java.util.List;

/**
 * What a committed load did.
 *
 * @param history this load's rows of LOAD_HISTORY
 * @param firstRows a look at the table
 * @param warnings what went wrong after the commit, and so did not affect the load
 */
public record Receipt(ObjectName table, List<FileTally> files, Table history, Table firstRows, List<String> warnings) {
    public long loaded() {
        return files.stream().mapToLong(FileTally::accepted).sum();
    }

    public long rejected() {
        return files.stream().mapToLong(FileTally::rejected).sum();
    }

    /** Skipped rows are never dressed as plain success. */
    public String summary() {
        return "Loaded " + Words.count(loaded(), "row") + " into " + table
                + (rejected() == 0 ? "." : ", and left out " + Words.count(rejected(), "rejected row") + ".");
    }
}
