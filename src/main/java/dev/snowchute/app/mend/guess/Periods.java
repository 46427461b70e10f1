package dev.snowchute.app.mend.guess;

import dev.snowchute.model.transform.Transform;
import dev.snowchute.model.type.CalendarNames;
import dev.snowchute.model.type.DateSpellings;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Columns whose headings are periods, such as months or years.
 *
 * @param unit names the column that the headings would go into
 */
public record Periods(List<ColumnSample> columns, String unit) {
    private static final int FEWEST = 3;
    private static final String YEAR = "(19|20)\\d\\d";
    private static final String ANY_YEAR = "(FY ?)?'?(19|20)?\\d\\d";
    private static final String GAP = "[-_/. ]*";
    private static final Pattern YEARS = Pattern.compile(
            "(?i)" + YEAR + "([-/–](19|20)?\\d\\d)?( \\[YR\\d{4}])?|[FC]Y" + GAP + "(19|20)?\\d\\d(/\\d\\d)?");
    private static final Pattern QUARTERS =
            Pattern.compile("(?i)" + ANY_YEAR + GAP + "Q[1-4]|(Q[1-4]|[1-4]Q)" + GAP + ANY_YEAR);
    private static final Pattern WEEKS = Pattern.compile("(?i)(" + YEAR + GAP + ")(W|WK|KW|CW|WEEK)" + GAP
            + "\\d\\d?|(WK|KW|CW|WEEK)" + GAP + "\\d\\d?(" + GAP + YEAR + ")?");
    private static final Pattern MONTHS =
            Pattern.compile(YEAR + "[-_/. M](0?[1-9]|1[0-2])|(0?[1-9]|1[0-2])[-_/. ]" + YEAR);
    private static final Pattern NAMED_MONTH =
            Pattern.compile("(?:" + ANY_YEAR + GAP + ")?(?<name>\\p{L}{3,})\\.?(?:" + GAP + ANY_YEAR + ")?");
    private static final List<String> BARE_QUARTERS = List.of("Q1", "Q2", "Q3", "Q4");

    /** Returns the columns of the commonest kind of period, if some of them are neighbours and the table has other columns too. */
    public static Optional<Periods> in(TableSample table) {
        List<ColumnSample> all = table.loaded();
        // The questions of a survey are called Q1 and Q2 too, but seldom end at Q4.
        boolean quarters = all.stream()
                .map(ColumnSample::key)
                .filter(key -> key.matches("Q\\d+"))
                .toList()
                .equals(BARE_QUARTERS);
        String language = languageOf(all);
        List<String> units = all.stream()
                .map(column -> quarters && BARE_QUARTERS.contains(column.key())
                        ? "QUARTER"
                        : unitOf(column.heading().strip(), language))
                .toList();
        return units.stream()
                .filter(unit -> !unit.isEmpty())
                .distinct()
                .map(unit -> new Periods(
                        IntStream.range(0, all.size())
                                .filter(i -> units.get(i).equals(unit))
                                .mapToObj(all::get)
                                .toList(),
                        unit))
                .filter(found -> found.columns.size() >= FEWEST
                        && found.columns.size() < all.size()
                        && hasRun(units, found.unit))
                .max(Comparator.comparingInt(found -> found.columns.size()));
    }

    /** Whether a heading is a period of any kind, in any language. */
    public static boolean isPeriod(String heading) {
        return BARE_QUARTERS.contains(heading)
                || !languagesOf(heading).isEmpty()
                || !unitOf(heading, "").isEmpty();
    }

    /** Returns the language in which most headings are months. Many a word is a month in some other language. */
    private static String languageOf(List<ColumnSample> columns) {
        return columns.stream()
                .flatMap(column -> languagesOf(column.heading().strip()).stream())
                .collect(Collectors.groupingBy(language -> language, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey)
                .orElse("");
    }

    private static Set<String> languagesOf(String heading) {
        Matcher month = NAMED_MONTH.matcher(heading);
        return month.matches()
                ? CalendarNames.months().meanings(month.group("name")).keySet()
                : Set.of();
    }

    private static boolean hasRun(List<String> units, String unit) {
        return Collections.indexOfSubList(units, Collections.nCopies(FEWEST, unit)) >= 0;
    }

    private static String unitOf(String heading, String language) {
        if (MONTHS.matcher(heading).matches()) {
            return "MONTH";
        }
        if (YEARS.matcher(heading).matches()) {
            return "YEAR";
        }
        if (QUARTERS.matcher(heading).matches()) {
            return "QUARTER";
        }
        if (WEEKS.matcher(heading).matches()) {
            return "WEEK";
        }
        if (languagesOf(heading).contains(language)) {
            return "MONTH";
        }
        return DateSpellings.isAny(heading) ? "DATE" : "";
    }

    /** Returns the transform that makes rows of these columns, and keeps all others. */
    public Transform.Unpivot unpivot(TableSample table) {
        Set<String> turned = columns.stream().map(ColumnSample::key).collect(Collectors.toSet());
        return new Transform.Unpivot(
                table.keptBeside(turned), table.freeName(unit, turned), table.freeName("VALUE", turned));
    }
}
