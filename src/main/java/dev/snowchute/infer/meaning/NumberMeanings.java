package dev.snowchute.infer.meaning;

import dev.snowchute.infer.type.ExampleValue;
import dev.snowchute.infer.type.NumberEvidence;
import dev.snowchute.model.type.Currencies;
import dev.snowchute.model.type.ParsedNumber;
import java.math.BigDecimal;
import java.util.*;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The meanings other than a quantity that numbers can have.
 *
 * @param values the column's first values
 */
record NumberMeanings(Heading heading, List<String> values, NumberEvidence numbers, OtherColumns others) {
    private static final int LONGEST_PART = 9;

    private static final Pattern SIX_DIGITS = Pattern.compile("\\d([.,]\\d{1,5})?E\\+\\d\\d");
    private static final Pattern LONG_WHOLE = Pattern.compile("\\d{10,}");

    /** How many values must share a trait before it is unlikely to be chance. */
    private static final int SEVERAL = 3;

    /** Few outlines have a level with more entries, and most decimals exceed it somewhere. */
    private static final int LONGEST_LEVEL = 40;

    /** Whether the values are more than digits. A whole number keeps its meaning, whatever it is. */
    static boolean canDiffer(NumberEvidence numbers) {
        return numbers.separated() != null
                || numbers.cut() != null
                || !numbers.style().currency().isEmpty();
    }

    Optional<String> find() {
        if (values.isEmpty()) {
            return Optional.empty();
        }
        if (!numbers.style().currency().isEmpty()) {
            return codeOrUnit();
        }
        return cutIdentifier().or(this::outline).or(this::list);
    }

    /** Weighs whether the letters of TOP 10 or 12.50 KM are no currency. */
    private Optional<String> codeOrUnit() {
        String currency = numbers.style().currency();
        if (Currencies.isCertain(currency)) {
            return Optional.empty();
        }
        String example = example(value -> value.contains(currency));
        boolean unit = currency.length() == 1 || (currency.length() == 2 && example.endsWith(currency));
        boolean money = values.stream()
                .map(value -> ParsedNumber.read(value, numbers.style().point()))
                .anyMatch(parsed -> parsed != null && parsed.looksLikeMoney());
        return new Clues()
                .strong(!Currencies.isPlainCode(currency), "the other uses of " + currency)
                .weak(unit, "the other uses of " + currency)
                .heading(heading.says(Topic.CODE, Topic.IDENTIFIER, Topic.MEASURE))
                .against(heading.says(Topic.MONEY))
                .weakAgainst(money)
                .conclude(example + " may be a code or a measurement, not an amount");
    }

    /** Weighs whether 9.4E+21 is an identifier whose other digits are lost. */
    Optional<String> cutIdentifier() {
        ExampleValue cut = numbers.cut();
        if (cut == null || numbers.isSigned() || numbers.scale() > 0) {
            return Optional.empty();
        }
        List<String> shown =
                values.stream().filter(SIX_DIGITS.asMatchPredicate()).toList();
        boolean sixDigits = SIX_DIGITS.matcher(cut.value()).matches();
        return new Clues()
                .heading(heading.says(Topic.IDENTIFIER, Topic.CODE))
                .weak(sixDigits, "its six digits at most")
                .weak(
                        shown.size() > 1 && 3 * Set.copyOf(shown).size() <= 2 * shown.size(),
                        "how often the values repeat")
                .weak(values.stream().anyMatch(LONG_WHOLE.asMatchPredicate()), "the long whole numbers beside it")
                .against(heading.says(Topic.MONEY, Topic.MEASURE))
                .conclude(cut + " is an identifier that a spreadsheet has cut short");
    }

    /** Weighs whether 1.10 is the tenth entry under 1, or another code. */
    private Optional<String> outline() {
        ExampleValue separated = numbers.separated();
        if (separated == null || (numbers.scale() == 0 && !separated.value().contains("."))) {
            return Optional.empty();
        }
        Clues clues = new Clues().heading(heading.says(Topic.CODE)).against(heading.says(Topic.MONEY, Topic.MEASURE));
        List<int[]> parts = numbers.style().point() == '.' && numbers.scale() == 2 ? parts('.') : List.of();
        if (!parts.isEmpty()) {
            boolean zero = hasTelltaleZero(parts);
            boolean ordered = risesOnlyAsOutline(parts);
            clues.heading(zero || ordered ? Math.min(heading.says(Topic.IDENTIFIER), Clues.WEAK) : 0)
                    .weak(zero, "a last zero that other values lack")
                    .weak(ordered, "the order of the values")
                    .strong(countsPastNine(parts), "the step from 9 to 10")
                    .weak(hasOneAndTen(parts), "two values that would become one number")
                    .weakAgainst((zero || ordered)
                            && heading.says(Topic.CODE) == 0
                            && parts.stream().anyMatch(value -> value.length > 1 && value[1] > LONGEST_LEVEL));
        }
        return clues.conclude(separated + " is a code, a version or an outline number");
    }

    /** Weighs whether 1,10 is the two items 1 and 10. */
    private Optional<String> list() {
        List<int[]> lists =
                parts(',').stream().filter(items -> items.length > 1).toList();
        if (lists.isEmpty()) {
            return Optional.empty();
        }
        Clues clues = new Clues().against(heading.says(Topic.MONEY, Topic.MEASURE, Topic.DURATION));
        boolean rising = lists.size() >= SEVERAL
                && lists.stream()
                        .allMatch(items -> IntStream.range(1, items.length).allMatch(i -> items[i - 1] < items[i]));
        if (lists.stream().allMatch(items -> items[1] >= 100)) {
            // The commas could part thousands, and a column named Options or Answers could count them.
            boolean alike = lists.stream().allMatch(items -> items[0] >= 100);
            clues.heading(Math.min(heading.says(Topic.LIST), Clues.WEAK))
                    .weak(alike && (rising || heading.says(Topic.LIST) > 0), "items that all have three digits");
        } else {
            boolean named = heading.says(Topic.LIST) == Clues.STRONG;
            clues.heading(heading.says(Topic.LIST))
                    .weak(others.points().equals(Set.of('.')), "the decimal points in other columns")
                    .weak(rising, "the rising items in each value")
                    .weak(hasTelltaleZero(lists), "a last zero that other values lack")
                    .weakAgainst(!named
                            && lists.stream()
                                    .anyMatch(items -> items[0] == 0 || items[1] == 0 || items[1] > LONGEST_LEVEL))
                    .weakAgainst(!named && others.points().contains(','));
        }
        return clues.conclude(example(value -> value.contains(",")) + " is a list");
    }

    private String example(Predicate<String> wanted) {
        return values.stream().filter(wanted).findFirst().orElse(values.get(0));
    }

    /** Splits each value into whole numbers at this separator. Empty unless all the values consist of such parts. */
    private List<int[]> parts(char separator) {
        ExampleValue separated = numbers.separated();
        if (numbers.isSigned() || separated == null || separated.value().indexOf(separator) < 0) {
            return List.of();
        }
        List<int[]> all = new ArrayList<>();
        for (String value : values) {
            int[] parts = split(value, separator);
            if (parts.length == 0) {
                return List.of();
            }
            all.add(parts);
        }
        return all;
    }

    /** Returns the whole numbers between the separators; none if a part is something else, or has a leading zero. */
    private static int[] split(String value, char separator) {
        int[] parts = new int[value.length()];
        int count = 0;
        int digits = 0;
        for (int i = 0; i < value.length(); i++) {
            char c = value.charAt(i);
            if (c == separator && digits > 0) {
                count++;
                digits = 0;
            } else if (c >= '0' && c <= '9' && digits < LONGEST_PART && (digits == 0 || parts[count] > 0)) {
                parts[count] = 10 * parts[count] + c - '0';
                digits++;
            } else {
                return new int[0];
            }
        }
        return Arrays.copyOf(parts, count + 1);
    }

    /** Whether x.10 stands beside x.2. A program that writes decimals pads all of them with zeros, or none. */
    private static boolean hasTelltaleZero(List<int[]> parts) {
        return parts.stream().anyMatch(value -> value.length == 2 && value[1] > 0 && value[1] % 10 == 0)
                && parts.stream().anyMatch(value -> value.length == 2 && value[1] < 10);
    }

    private static boolean countsPastNine(List<int[]> parts) {
        return IntStream.range(1, parts.size())
                .anyMatch(i -> is(parts.get(i - 1), parts.get(i)[0], 9) && is(parts.get(i), parts.get(i)[0], 10));
    }

    private static boolean hasOneAndTen(List<int[]> parts) {
        return parts.stream()
                .filter(ten -> is(ten, ten[0], 10))
                .anyMatch(ten -> parts.stream().anyMatch(one -> is(one, ten[0], 1)));
    }

    private static boolean is(int[] value, int first, int second) {
        return value.length == 2 && value[0] == first && value[1] == second;
    }

    /** Whether the values are in order as outline numbers, but would not be as decimals. */
    private boolean risesOnlyAsOutline(List<int[]> parts) {
        return parts.size() > SEVERAL
                && IntStream.range(1, parts.size()).allMatch(i -> Arrays.compare(parts.get(i - 1), parts.get(i)) <= 0)
                && IntStream.range(1, parts.size())
                        .anyMatch(i -> new BigDecimal(values.get(i - 1)).compareTo(new BigDecimal(values.get(i))) > 0);
    }
}
