package dev.snowchute.plan;

import dev.snowchute.work.Words;

/**
 * What a load does to the rows of a table.
 *
 * @param going the rows that it removes or, in an update, overwrites
 * @param coming the rows that it adds
 */
public record Impact(long going, long coming) {
    public static final Impact NONE = new Impact(0, 0);

    public String forecast(Mode mode) {
        return Words.count(going, "row") + " will be " + verb(mode) + ", and " + Words.number(coming) + " added.";
    }

    public String outcome(Mode mode) {
        return Words.count(going, "row") + " " + verb(mode) + ", " + Words.number(coming) + " added.";
    }

    private static String verb(Mode mode) {
        return mode == Mode.UPDATE ? "overwritten" : "removed";
    }
}
