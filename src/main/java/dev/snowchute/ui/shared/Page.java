package dev.snowchute.ui.shared;

import java.util.List;

/** The five steps. */
public enum Page {
    FILES("Files", "Choose what to load."),
    PREVIEW("Preview", "These are the values as they would be loaded."),
    TARGET("Target", "Choose where the rows go."),
    REVIEW("Review", "The load in words, and the SQL that does it."),
    RESULTS("Results", "");

    private final String title;
    private final String purpose;

    Page(String title, String purpose) {
        this.title = title;
        this.purpose = purpose;
    }

    public String title() {
        return title;
    }

    public String purpose() {
        return purpose;
    }

    public int number() {
        return List.of(values()).indexOf(this) + 1;
    }

    public Page previous() {
        return List.of(values()).get(Math.max(0, number() - 2));
    }
}
