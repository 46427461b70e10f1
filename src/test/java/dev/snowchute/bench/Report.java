package dev.snowchute.bench;

import java.util.Locale;

/** The figures as a Markdown table. Each row is also told as it comes, since the whole takes minutes. */
final class Report {
    private final StringBuilder table = new StringBuilder("""
            | Work | Snowchute | Beside it | Target | Met |
            |---|---|---|---|---|
            """);

    void row(String work, String ours, String beside, String target, boolean met) {
        add(String.join(" | ", work, ours, beside, target, met ? "yes" : "**no**"));
    }

    /** A figure that has no target. */
    void row(String work, String ours) {
        add(work + " | " + ours + " | | |");
    }

    private void add(String cells) {
        System.err.println(cells);
        table.append("| ").append(cells).append(" |\n");
    }

    static String seconds(double seconds) {
        return String.format(Locale.ROOT, seconds < 3 ? "%.2f s" : "%.1f s", seconds);
    }

    static String millis(double millis) {
        return Math.round(millis) + " ms";
    }

    static String times(double ratio) {
        return String.format(Locale.ROOT, "%.2f×", ratio);
    }

    @Override
    public String toString() {
        return "%n%s %s, %d cores, Java %s%n%n%s"
                .formatted(
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("java.version"),
                        table);
    }
}
