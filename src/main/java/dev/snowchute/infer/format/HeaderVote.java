package dev.snowchute.infer.format;

import dev.snowchute.read.RawRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Weighs whether a row names the columns below it, or is one of their rows. */
final class HeaderVote {
    private static final Pattern YEAR = Pattern.compile("(1[89]|2[01])\\d\\d");

    private HeaderVote() {}

    /** Above zero for a header, below for data, and zero where nothing tells. */
    static double of(RawRecord row, List<RawRecord> body) {
        double vote = 0;
        List<Integer> numbers = new ArrayList<>();
        for (int i = 0; i < row.width(); i++) {
            Look cell = Look.of(row.cell(i));
            Look column = lookOf(body, i);
            if (cell == Look.NUMBER && (column == Look.NUMBER || column == Look.NOTHING)) {
                numbers.add(i);
            } else if (cell != Look.NOTHING && column.isValue()) {
                vote += cell == column ? -1 : 1;
            } else if (cell.isValue()) {
                vote -= 0.5;
            } else if (cell == Look.WORDS) {
                vote += amongWords(row.cell(i), cells(body, i));
            }
        }
        return vote + (areLabels(row, body, numbers, vote) ? numbers.size() : -numbers.size());
    }

    /** What most of a column's filled cells look like. */
    static Look lookOf(List<RawRecord> body, int position) {
        List<Look> looks = cells(body, position).stream()
                .map(Look::of)
                .filter(look -> look != Look.NOTHING)
                .toList();
        return Stream.of(Look.NUMBER, Look.DATE, Look.TRUTH)
                .filter(look -> Collections.frequency(looks, look) * 2 > looks.size())
                .findFirst()
                .orElse(looks.isEmpty() ? Look.NOTHING : Look.WORDS);
    }

    static List<String> cells(List<RawRecord> body, int position) {
        return body.stream()
                .map(row -> row.cell(position))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** A name does not recur below itself, nor have the shape of the codes there. */
    private static double amongWords(String cell, List<String> column) {
        if (Collections.frequency(column, cell) > (column.size() > 2 ? 0 : 1)) {
            return -0.5;
        }
        boolean codes = column.size() > 1 && column.stream().allMatch(HeaderVote::isCode);
        return !codes ? 0 : isCode(cell) ? -0.5 : 1;
    }

    private static boolean isCode(String cell) {
        return cell.chars().anyMatch(c -> Character.isDigit(c) || c == '@');
    }

    /** Numbers name columns when they are years over other numbers, or count up beside other names. */
    private static boolean areLabels(RawRecord row, List<RawRecord> body, List<Integer> numbers, double otherVotes) {
        if (numbers.isEmpty()
                || otherVotes < 0
                || !numbers.stream().allMatch(i -> row.cell(i).matches("\\d{1,6}"))) {
            return false;
        }
        boolean years = numbers.stream()
                .allMatch(i -> YEAR.matcher(row.cell(i)).matches()
                        && cells(body, i).stream()
                                                .filter(YEAR.asMatchPredicate())
                                                .count()
                                        * 2
                                <= cells(body, i).size());
        if (numbers.size() == 1) {
            return years && otherVotes > 0;
        }
        int[] values =
                numbers.stream().mapToInt(i -> Integer.parseInt(row.cell(i))).toArray();
        boolean rising = IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1]);
        boolean falling = IntStream.range(1, values.length).allMatch(i -> values[i] < values[i - 1]);
        return years ? rising || falling : rising && otherVotes > 0 && values.length > 2;
    }
}
