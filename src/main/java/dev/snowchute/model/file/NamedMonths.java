package dev.snowchute.model.file;

import dev.snowchute.model.type.CalendarNames;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the dates in a file's name that have a year and a month's name. Without a year, Jan or April may be a person. */
public final class NamedMonths {
    private static final String GAP = "[-_. ]?";
    private static final String MONTH = "(?<!\\p{L})(?<month>" + FileStem.MONTH_NAME + ")(?!\\p{L})";
    private static final String YEAR = "(?<!\\d)(?<year>(?:19|20)\\d\\d)(?!\\d)";
    private static final String DAY = "(?<!\\d)(?<day>0?[1-9]|[12]\\d|3[01])(?!\\d)";

    /** In the order in which they are tried. */
    private static final List<Pattern> FORMS = Stream.of(
                    DAY + GAP + MONTH + GAP + YEAR,
                    MONTH + GAP + "(?:" + DAY + ",?" + GAP + ")?" + YEAR,
                    YEAR + GAP + MONTH + "(?:" + GAP + DAY + ")?")
            .map(form -> Pattern.compile(form, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE))
            .toList();

    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Set<String> NAMES = Set.copyOf(FileStem.MONTH_NAMES);

    private NamedMonths() {}

    /** Returns the name with such a date as digits, year first: sales_2026-01.csv for sales_Jan_2026.csv. */
    public static String inDigits(String name) {
        if (!hasMonthName(name)) {
            return name;
        }
        for (Pattern form : FORMS) {
            Matcher date = form.matcher(name);
            int month = date.find() ? CalendarNames.months().number(date.group("month"), "") : 0;
            if (month > 0) {
                String day = date.group("day");
                return name.substring(0, date.start())
                        + date.group("year")
                        + twoDigits(month)
                        + (day == null ? "" : twoDigits(Integer.parseInt(day)))
                        + name.substring(date.end());
            }
        }
        return name;
    }

    /** Much quicker than trying the forms, which few of a folder's many names have. */
    private static boolean hasMonthName(String name) {
        for (Matcher word = WORD.matcher(name); word.find(); ) {
            if (NAMES.contains(word.group().toUpperCase(Locale.ROOT))) {
                return true;
            }
        }
        return false;
    }

    private static String twoDigits(int number) {
        return (number < 10 ? "-0" : "-") + number;
    }
}
