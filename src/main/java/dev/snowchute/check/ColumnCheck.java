package dev.snowchute.check;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.Conversion;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.DigitTemplate;
import dev.snowchute.plan.Notation;
import dev.snowchute.read.run.Cells;
import dev.snowchute.read.run.Numbers;
import dev.snowchute.read.run.Spellings;
import dev.snowchute.read.run.Summary;
import dev.snowchute.read.run.Texts;
import dev.snowchute.read.run.Times;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the check gathers of one column: statistics of all its values, and the digest of those that will be loaded. */
final class ColumnCheck {
    final ColumnStats.Tally tally = new ColumnStats.Tally();
    final Digest digest = new Digest();
    private final Column column;
    private @Nullable Summary latest;

    ColumnCheck(Column column) {
        this.column = column;
    }

    void add(@Nullable Object value, @Nullable String field, boolean accepted) {
        tally.add(value, field);
        if (accepted) {
            digest.add(value);
        }
    }

    /**
     * Tallies the usual cells at once, if {@link Conversion} would take each of them as it is. Gives the rows that must
     * still be added one by one; null if that is all of them.
     */
    @Nullable
    BitSet tallyUsual(Cells cells) {
        Summary usual = tally.wantsExamples() ? null : summaryOf(cells);
        List<Object> extremes = usual == null || (column.required() && usual.nulls() > 0) ? null : extremes(usual);
        if (usual == null || extremes == null) {
            return null;
        }
        tally.add(usual, extremes);
        latest = usual;
        return usual.others();
    }

    /** Digests the cells that were last tallied, but for the rejected rows. */
    void digestUsual(Cells cells, BitSet rejected) {
        Summary usual = requireNonNull(rejected.isEmpty() ? latest : summaryOf(cells.without(rejected)));
        if (usual instanceof Spellings spellings) {
            spellings.counts().forEach((text, count) -> digest.addTruths(Boolean.TRUE.equals(read(text)), count));
        } else {
            digest.add(usual, column.type().kind());
        }
    }

    void digest(int[] rows, @Nullable Object[] values, BitSet rejected) {
        for (int i = 0; i < rows.length; i++) {
            if (!rejected.get(rows[i])) {
                digest.add(values[i]);
            }
        }
    }

    private @Nullable Summary summaryOf(Cells all) {
        Notation notation = column.notation();
        Cells cells = all.without(notation.nulls());
        DatePattern pattern =
                notation.patterns().isEmpty() ? null : notation.patterns().get(0);
        DigitTemplate template =
                pattern == null || pattern.kind() != column.type().kind() ? null : pattern.template();
        return switch (column.type().kind()) {
            case VARCHAR -> cells.texts();
            case NUMBER -> cells.numbers(notation.number().point());
            case BOOLEAN -> cells.spellings();
            default -> template == null ? null : cells.times(template);
        };
    }

    /** Values among which are the least and the greatest; null unless all fit the column. */
    private @Nullable List<Object> extremes(Summary usual) {
        ColumnType type = column.type();
        if (usual.count() == 0) {
            return List.of();
        }
        if (usual instanceof Texts texts) {
            return texts.longest() <= type.length() ? List.of(texts.least(), texts.greatest()) : null;
        }
        if (usual instanceof Numbers numbers) {
            boolean fit = !numbers.leadingZero()
                    && numbers.scale() <= type.scale()
                    && numbers.wholeDigits() <= type.size() - type.scale();
            return fit ? List.of(numbers.least(), numbers.greatest()) : null;
        }
        if (usual instanceof Times times) {
            boolean fit = times.nanos() == 0 || type.scale() >= (times.subMicro() ? ColumnType.NANOS : 6);
            return fit ? List.of(times.least(), times.greatest()) : null;
        }
        List<Object> truths = new ArrayList<>();
        for (String text : ((Spellings) usual).counts().keySet()) {
            if (!(read(text) instanceof Boolean truth)) {
                return null;
            }
            truths.add(truth);
        }
        return truths;
    }

    private @Nullable Object read(String text) {
        return Conversion.read(column, text);
    }
}
