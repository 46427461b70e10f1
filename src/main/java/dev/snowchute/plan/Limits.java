package dev.snowchute.plan;

import dev.snowchute.work.Failure;
import dev.snowchute.work.Unreadable;

/** The sizes past which a load is refused. File size has no limit. */
public final class Limits {
    public static final int RECORD_CHARS = 16 * 1024 * 1024;
    public static final int COLUMNS = 5_000;
    public static final int FILES = 100_000;

    private Limits() {}

    public static Failure recordTooLong(String file, long line) {
        return new Unreadable(
                "The record on line " + line + " of " + file + " is over the limit of 16 MB.",
                "Look there for a quote that never closes, or for missing line ends.");
    }

    public static Failure tooManyColumns(String what) {
        return new Unreadable(
                what + " has more than the limit of 5,000 columns.", "Check the delimiter and the header.");
    }

    public static Failure tooManyFiles() {
        return new Failure("The selection has more than the limit of 100,000 files.", "Load it in several parts.");
    }
}
