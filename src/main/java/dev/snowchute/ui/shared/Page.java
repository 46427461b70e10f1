package dev.snowchute.ui.shared;

/** The five steps. */
public enum Page {
    FILES("Files", "Choose what to load."),
    PREVIEW("Preview", "These are the values as they would be loaded."),
    TARGET("Target", "Choose where the rows go."),
    REVIEW("Review", "Nothing changes until you load."),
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
}
