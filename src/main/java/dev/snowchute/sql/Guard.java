package dev.snowchute.sql;

import java.util.Optional;
import java.util.regex.Pattern;

/** A query that stops a script with a message. SQL has no assertion, so it has a word that is no boolean converted. */
public final class Guard {
    static final String PREVIOUS_RESULT = "TABLE(RESULT_SCAN(LAST_QUERY_ID()))";
    static final String LEAD = "Stopped: ";
    private static final Pattern QUOTED = Pattern.compile("'" + LEAD + "(.*)' is not recognized");

    private final StringBuilder cases = new StringBuilder();

    Guard when(String condition, String message) {
        cases.append("    WHEN " + condition + "\n        THEN " + Sql.literal(LEAD + message) + "\n");
        return this;
    }

    /** The step, whose conditions are about these rows; or about nothing but subqueries, if {@code from} is empty. */
    Step over(String from, String comment) {
        return Step.of(
                Step.Kind.GUARD,
                comment,
                "SELECT TO_BOOLEAN(CASE\n" + cases + "    ELSE 'TRUE'\nEND) AS OK"
                        + (from.isEmpty() ? "" : "\nFROM " + from));
    }

    /** The guard's own words, if they are what Snowflake's error is about. */
    public static Optional<String> messageIn(String error) {
        return QUOTED.matcher(error).results().map(found -> found.group(1)).findFirst();
    }
}
