package dev.snowchute.infer.outline;

import dev.snowchute.format.RawRecord;
import dev.snowchute.format.layout.Body;
import dev.snowchute.format.layout.CellShape;
import dev.snowchute.model.format.RecordKind;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The ways in which one row differs from its table's body.
 *
 * @param numbers per field, its number; NaN where it has none, or the column holds none
 * @param misfit whether it has a word where the body has a date or its key, or only words where the body has values
 * @param holes how many cells are empty that the body fills; none if it fills all of them with amounts
 * @param hollow whether it has no such cell filled, apart from one label, or has far fewer cells than the others
 * @param lone whether it has only one cell, and that is text
 * @param otherTag whether it is short and starts with another code than every other row, as a trailer record does
 * @param headerLike whether it has only words, some of them where the body has values
 * @param afterGap whether an empty row or a rule is right above it
 */
@SuppressWarnings("ArrayRecordComponent") // A list of boxed numbers would be made for every row.
record RowSigns(
        RawRecord record,
        double[] numbers,
        RowLabel label,
        boolean misfit,
        int holes,
        boolean hollow,
        boolean lone,
        boolean otherTag,
        boolean headerLike,
        boolean afterGap) {
    private static final Pattern RECORD_TAG = Pattern.compile("[A-Z0-9]{1,8}");
    private static final int LABEL_CELLS = 4;
    private static final int SENTENCE_WORDS = 6;

    static RowSigns of(RawRecord record, Body body, boolean afterGap) {
        double[] numbers = ColumnSums.numbersOf(record, body);
        int filled = 0;
        int values = 0;
        int words = 0;
        int holes = 0;
        int blanks = 0;
        int described = 0;
        boolean keyMisfit = false;

        boolean mayBeLabelled = false;
        for (int i = 0; i < body.width(); i++) {
            Body.Column column = body.column(i);
            String cell = record.cell(i);
            boolean describes = i == body.key() || !column.isAdditive();
            if (cell.isEmpty() || cell.equals("--")) {
                holes += describes && column.usuallyFilled() ? 1 : 0;
                blanks += column.usuallyFilled() ? 1 : 0;
                continue;
            }
            filled++;
            described += describes ? 1 : 0;

            if (!column.shape().isValue()) {
                mayBeLabelled |= described <= LABEL_CELLS && RowLabel.mayBeIn(cell);
            } else if (Double.isNaN(numbers[i]) && isWordAmongValues(cell)) {
                words++;
                keyMisfit |= describes;
            } else if (!Double.isNaN(numbers[i])
                    || Character.isDigit(cell.charAt(0))
                    || CellShape.of(cell).isValue()) {
                values++;
            }
        }
        boolean misfit = keyMisfit || (words > 0 && values == 0);
        boolean lone = filled == 1 && body.fewestFilled() > 1 && isHeading(record, body);
        String tag = body.width() == 0 ? null : body.column(body.key()).constant();
        boolean otherTag = tag != null
                && filled < body.fewestFilled()
                && !tag.equals(record.cell(body.key()))
                && RECORD_TAG.matcher(tag).matches()
                && RECORD_TAG.matcher(record.cell(body.key())).matches();
        boolean odd = otherTag || filled < body.fewestFilled() || afterGap;
        // A row of words alone sums nothing, even if one of them is "total".
        boolean mayBeAboutRows = words > 0
                || lone
                || holes > 0
                || record.kind() != RecordKind.DATA
                || ((odd || mayBeLabelled) && record.raw().chars().anyMatch(Character::isDigit));
        RowLabel label = mayBeAboutRows ? labelOf(record, numbers, body, lone) : RowLabel.NONE;
        boolean valueless = body.typed() > 1 && filled * (values == 0 ? 2 : 4) <= body.fewestFilled();
        boolean hollow = valueless || (holes > 0 && described <= 1 && (holes > 1 || misfit || described == 0));
        boolean thin = holes == 0 && label.weight() > 1 && filled < body.fewestFilled();
        return new RowSigns(
                record,
                numbers,
                label,
                misfit,
                thin ? 1 : holes > 0 ? blanks : 0,
                hollow,
                lone,
                otherTag,
                words > 0 && values == 0 && filled > 1 && label == RowLabel.NONE,
                afterGap);
    }

    /** Whether a cell in a column of values is a word. One that starts with a digit is taken for a value, which is quick. */
    private static boolean isWordAmongValues(String cell) {
        return !Character.isDigit(cell.charAt(0)) && !CellShape.of(cell).isValue() && Body.isWord(cell);
    }

    /** Whether a row's only cell is text, or a year in a column of text. */
    private static boolean isHeading(RawRecord record, Body body) {
        String cell = record.firstCell();
        return CellShape.isYear(cell)
                ? body.column(body.key()).shape() == CellShape.WORDS
                : Body.isWord(cell) && !CellShape.of(cell).isValue();
    }

    /** Returns the weightiest label among the cells that lead up to the row's figures. Text after those is only a remark. */
    private static RowLabel labelOf(RawRecord record, double[] numbers, Body body, boolean lone) {
        RowLabel label = RowLabel.NONE;
        boolean afterText = false;
        for (int i = 0, seen = 0; i < record.width() && seen < LABEL_CELLS; i++) {
            boolean figure = i < numbers.length && !Double.isNaN(numbers[i]);
            if (figure && afterText && i > body.key()) {
                break;
            }
            String cell = record.cell(i);
            afterText |= !figure && !cell.isEmpty();
            if (hasLetter(cell)) {
                seen++;
                RowLabel found = RowLabel.of(cell);
                label = found.weight() > label.weight() ? found : label;
            }
        }
        boolean sentence = lone
                && (record.firstCell().contains(": ")
                        || record.firstCell().split("\\s+", SENTENCE_WORDS).length == SENTENCE_WORDS);
        if (label.weight() < RowLabel.TRAILER.weight() && sentence) {
            return RowLabel.NOTE;
        }
        // "Total Grip" or "Max" without a figure is only a name.
        boolean vague = label != RowLabel.NONE && label.weight() < RowLabel.TOTAL.weight() && label != RowLabel.NOTE;
        return vague
                        && body.typed() > 0
                        && IntStream.range(body.key() + 1, record.width())
                                .noneMatch(i -> CellShape.isNumber(record.cell(i)))
                ? RowLabel.NONE
                : label;
    }

    private static boolean hasLetter(String cell) {
        for (int i = 0; i < cell.length(); i++) {
            if (Character.isLetter(cell.charAt(i))) {
                return true;
            }
        }
        return false;
    }

    /** Returns how much the row's shape and words count towards holding it back. Zero for an ordinary row. */
    int weight() {
        return label.weight()
                + (misfit ? 2 : 0)
                + (hollow || lone ? 2 : Math.min(holes, 1))
                + (otherTag && !misfit ? 2 : 0);
    }

    long line() {
        return record.line();
    }

    boolean isWhole() {
        return record.kind() == RecordKind.DATA;
    }

    boolean hasNumber() {
        return countNumbers() > 0;
    }

    int countNumbers() {
        int count = 0;
        for (double number : numbers) {
            count += Double.isNaN(number) ? 0 : 1;
        }
        return count;
    }

    /** Whether each of its numbers is the one that another row has in that field. */
    boolean repeatsNumbersOf(RowSigns other) {
        return IntStream.range(0, numbers.length)
                .allMatch(i -> Double.isNaN(numbers[i]) || numbers[i] == other.numbers[i]);
    }

    /** Whether it has another row's figures but not its first cell, and nothing of its own, as the total of a single row does. */
    boolean isUnnamedCopyOf(RowSigns other) {
        return hasNumber()
                && record.cell(0).isEmpty()
                && !other.record.cell(0).isEmpty()
                && IntStream.range(1, record.width())
                        .allMatch(
                                i -> record.cell(i).isEmpty() || record.cell(i).equals(other.record.cell(i)));
    }

    /** Whether it says "total" and has a figure. */
    boolean isLabelledTotal() {
        return label.isTotal() && label.weight() >= RowLabel.TOTAL.weight() && hasNumber();
    }
}
