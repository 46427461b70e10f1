package dev.snowchute.ui.shared;

import java.util.Locale;

/** The pages beside the five steps. One covers the current step, which is as it was on return. */
public enum Aside {
    NONE("", ""),
    HISTORY("History", "What was loaded, what failed, and the way back."),
    BUCKET("Connect a bucket", "Let Snowflake read a folder in S3, without AWS keys."),
    EXPORT("Export", "Write a table or query to files, changing no value."),
    RECIPE("Save a recipe", "Load files like these again, by hand or from a scheduler."),
    PIPE("Keep loading new files", "Snowpipe loads each file as it arrives."),
    EXTERNAL("Query in place", "An external table reads the files where they are."),
    WAREHOUSE("Warehouse advice", "Which size serves this load, and about what it costs."),
    HELP("About and log", "What to send with a report of a fault.");

    private final String title;
    private final String purpose;

    Aside(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    public String title() {
        return title;
    }

    public String purpose() {
        return purpose;
    }

    public String id() {
        return "open-" + name().toLowerCase(Locale.ROOT);
    }
}
