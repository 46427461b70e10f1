package dev.snowchute.app.recipe;

import dev.snowchute.model.file.NamedMonths;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Puts a recipe's files in the order in which they were delivered. Dates in the names decide, if all have one. Otherwise, and
 * within a date, modification times do. Numbered files that arrived together go by their numbers, as copying mixes up their times.
 */
final class DeliveryOrder {
    /** Files that were modified no further apart than this arrived together. */
    private static final Duration TOGETHER = Duration.ofMinutes(2);

    private static final String YEAR = "((?:19|20)\\d\\d)";
    private static final String GAP = "(?:[-_./ ]|/\\w+=)";
    private static final Pattern YEAR_FIRST = Pattern.compile("(?i)(?<!\\d)" + YEAR + "(?:" + GAP + "?(0[1-9]|1[0-2])"
            + GAP + "?([0-2]\\d|3[01])|(?:" + GAP + "?[wq]|" + GAP + ")(\\d\\d?)(?!\\d)|(0[1-9]|1[0-2])(?!\\d))");
    private static final Pattern YEAR_LAST =
            Pattern.compile("(?<!\\d)(0[1-9]|[12]\\d|3[01])([-_.]?)(0[1-9]|[12]\\d|3[01])\\2" + YEAR + "(?!\\d)");
    private static final Pattern DIGITS = Pattern.compile("\\d+");
    private static final int LONGEST_NUMBER = 20;
    private static final int MONTHS = 12;

    private DeliveryOrder() {}

    /** Returns the files, the earliest first. */
    static List<SourceFile> sort(List<SourceFile> files) {
        return byDate(files).orElse(List.of(files)).stream()
                .flatMap(sameDate -> arrivals(sameDate).stream())
                .flatMap(together -> byName(together).stream())
                .toList();
    }

    /** Returns the files of each date, the earliest first; empty unless every name has a date that can be put in order. */
    static Optional<List<List<SourceFile>>> byDate(List<SourceFile> files) {
        // Years at the end are tried first, because a time after one would read as a month and a day.
        Optional<List<MatchResult>> yearLast = datesIn(files, YEAR_LAST);
        if (yearLast.isEmpty()) {
            return datesIn(files, YEAR_FIRST).map(dates -> grouped(files, dates, DeliveryOrder::yearFirst));
        }
        List<List<List<SourceFile>>> orders = possibleOrders(files, yearLast.get());
        return orders.size() == 1 ? Optional.of(orders.get(0)) : Optional.empty();
    }

    /** Returns the different orders that dates with the year last give, read day first and month first. */
    private static List<List<List<SourceFile>>> possibleOrders(List<SourceFile> files, List<MatchResult> dates) {
        return Stream.of(1, 3)
                .filter(month -> dates.stream().allMatch(date -> Integer.parseInt(date.group(month)) <= MONTHS))
                .map(month -> grouped(files, dates, date -> date.group(4) + date.group(month) + date.group(4 - month)))
                .distinct()
                .toList();
    }

    /**
     * Fails if some of the wanted files arrived together, and their order depends on whether their names have the day or the month first.
     *
     * @param all the files whose names may settle that
     */
    static void refuseIfInDoubt(List<SourceFile> wanted, List<SourceFile> all) {
        if (byDate(all).isPresent()) {
            return;
        }
        for (List<SourceFile> together : arrivals(wanted)) {
            if (datesIn(together, YEAR_LAST)
                    .filter(dates -> possibleOrders(together, dates).size() > 1)
                    .isPresent()) {
                throw new Failure(
                        "These files arrived together, and their names do not show whether the day or the month comes first: "
                                + Formats.abbreviate(
                                        together.stream().map(SourceFile::name).collect(Collectors.joining(", ")), 200)
                                + ".",
                        "Write their dates year first, or move all but the next one away.");
            }
        }
    }

    /** Returns the last match in each file's address; empty if some address has none. */
    private static Optional<List<MatchResult>> datesIn(List<SourceFile> files, Pattern form) {
        List<MatchResult> dates = files.stream()
                .flatMap(file -> form
                        .matcher(NamedMonths.inDigits(file.location().withSlashes()))
                        .results()
                        .reduce((earlier, later) -> later)
                        .stream())
                .toList();
        return dates.size() == files.size() ? Optional.of(dates) : Optional.empty();
    }

    private static String yearFirst(MatchResult date) {
        return IntStream.rangeClosed(1, date.groupCount())
                .mapToObj(date::group)
                .filter(Objects::nonNull)
                .map(DeliveryOrder::padded)
                .collect(Collectors.joining());
    }

    private static List<List<SourceFile>> grouped(
            List<SourceFile> files, List<MatchResult> dates, Function<MatchResult, String> key) {
        Map<String, List<SourceFile>> byKey = new TreeMap<>();
        for (int i = 0; i < files.size(); i++) {
            byKey.computeIfAbsent(key.apply(dates.get(i)), any -> new ArrayList<>())
                    .add(files.get(i));
        }
        return List.copyOf(byKey.values());
    }

    /** Returns the files that arrived together, the earliest first. */
    static List<List<SourceFile>> arrivals(List<SourceFile> files) {
        List<List<SourceFile>> arrivals = new ArrayList<>();
        Instant last = Instant.MIN;
        for (SourceFile file : files.stream()
                .sorted(Comparator.comparing(SourceFile::modified).thenComparing(SourceFile::address))
                .toList()) {
            if (arrivals.isEmpty() || file.modified().isAfter(last.plus(TOGETHER))) {
                arrivals.add(new ArrayList<>());
            }
            arrivals.get(arrivals.size() - 1).add(file);
            last = file.modified();
        }
        return arrivals;
    }

    /** Sorts files that arrived together by their names, if they are of one series. */
    private static List<SourceFile> byName(List<SourceFile> together) {
        if (together.size() == 1
                || together.stream().map(DeliveryOrder::seriesOf).distinct().count() > 1) {
            return together;
        }
        Map<SourceFile, String> keys =
                together.stream().collect(Collectors.toMap(file -> file, file -> padded(file.address())));
        return byDate(together).orElse(List.of(together)).stream()
                .flatMap(sameDate -> sameDate.stream().sorted(Comparator.comparing(keys::get)))
                .toList();
    }

    /** Returns an address without its digits, which the files of one series share. */
    static String seriesOf(SourceFile file) {
        return DIGITS.matcher(NamedMonths.inDigits(file.address())).replaceAll("*");
    }

    /** Whether the names alone put one file before another: by their dates, or else by their numbers in one series. */
    static boolean isNamedBefore(SourceFile one, SourceFile other) {
        return byDate(List.of(other, one))
                .filter(dates -> dates.size() == 2)
                .map(dates -> dates.get(0).contains(one))
                .orElseGet(() -> !YEAR_LAST.matcher(one.address()).find()
                        && seriesOf(one).equals(seriesOf(other))
                        && padded(one.address()).compareTo(padded(other.address())) < 0);
    }

    /** Pads each number, so that 9 sorts before 10. */
    private static String padded(String text) {
        return DIGITS.matcher(text)
                .replaceAll(number ->
                        "0".repeat(Math.max(0, LONGEST_NUMBER - number.group().length())) + number.group());
    }
}
