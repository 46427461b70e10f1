package dev.snowchute.plan;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.time.Year;
import java.time.temporal.Temporal;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A short cut for a {@link DatePattern} of digits and separators alone: when every number has its full width, each
 * stands at a known place. It only ever agrees with the pattern, which has the last word on all else.
 */
final class DigitTemplate {
    private static final Pattern SUITABLE = Pattern.compile("((YYYY|MM|DD)[-/.]?){3}([ T]HH:MI(:SS)?)?");

    private final int length;
    private final char[] template;
    private final int[] separators;
    private final int year;
    private final int month;
    private final int day;
    private final int hour;
    private final int minute;
    private final int second;

    private DigitTemplate(String text) {
        length = text.length();
        template = text.toCharArray();
        separators = IntStream.range(0, length)
                .filter(i -> "-/.: T".indexOf(template[i]) >= 0)
                .toArray();
        year = text.indexOf("YYYY");
        month = text.indexOf("MM");
        day = text.indexOf("DD");
        hour = text.indexOf("HH");
        minute = text.indexOf("MI");
        second = text.indexOf("SS");
    }

    /** Null for a pattern that has no such short cut. */
    static @Nullable DigitTemplate of(String pattern) {
        String text = pattern.replace("HH24", "HH").replace("\"T\"", "T");
        return SUITABLE.matcher(text).matches() ? new DigitTemplate(text) : null;
    }

    /** Null unless the text is a valid date or timestamp at full width. */
    @Nullable
    Temporal read(String text) {
        if (text.length() != length) {
            return null;
        }
        for (int at : separators) {
            if (text.charAt(at) != template[at]) {
                return null;
            }
        }
        int y = 100 * pair(text, year) + pair(text, year + 2);
        int m = pair(text, month);
        int d = pair(text, day);
        if (y < 1 || m < 1 || m > 12 || d < 1 || (d > 28 && d > Month.of(m).length(Year.isLeap(y)))) {
            return null;
        }
        if (hour < 0) {
            return LocalDate.of(y, m, d);
        }
        int h = pair(text, hour);
        int mi = pair(text, minute);
        int s = second < 0 ? 0 : pair(text, second);
        return h < 0 || h > 23 || mi < 0 || mi > 59 || s < 0 || s > 59 ? null : LocalDateTime.of(y, m, d, h, mi, s);
    }

    /** Two digits; else so far below zero that no year with them is valid. */
    private static int pair(String text, int at) {
        int tens = text.charAt(at) - '0';
        int ones = text.charAt(at + 1) - '0';
        return tens < 0 || tens > 9 || ones < 0 || ones > 9 ? -10_000 : 10 * tens + ones;
    }
}
