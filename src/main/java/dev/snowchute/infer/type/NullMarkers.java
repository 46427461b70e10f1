package dev.snowchute.infer.type;

import java.util.Locale;
import java.util.Set;

/** What exports write for a missing number, date or truth value. A lone dash is not here: accountants mean zero. */
public final class NullMarkers {
    private static final Set<String> USUAL = Set.of(
            "", "null", "(null)", "<null>", "\\n", "na", "n/a", "n.a.", "#n/a", "<na>", "nan", "nat", "nil", "none",
            "?", ".", "..", "**", "***", "****", "*****");
    private static final int LONGEST = 6;

    private NullMarkers() {}

    public static boolean isUsual(String text) {
        return text.length() <= LONGEST
                && (text.isEmpty() || !Character.isDigit(text.charAt(0)))
                && USUAL.contains(text.toLowerCase(Locale.ROOT));
    }
}
