package dev.snowchute.check;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Conversion;
import dev.snowchute.read.run.Cells;
import dev.snowchute.read.run.Spellings;
import dev.snowchute.read.run.Summary;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the check gathers of one column: statistics of all its values, and the digest of those that will be loaded. */
final class ColumnCheck {
    final ColumnStats.Tally tally = new ColumnStats.Tally();
    final Digest digest = new Digest();
    private final Column column;

    /** Converts the field of a run's row. */
    interface Converter {
        @Nullable
        Object convert(int row, @Nullable String field);
    }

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
     * Tallies the usual cells at once, and the others one by one. Any column may still reject a row, so the digest
     * waits: the result takes the rejected rows.
     *
     * @param cells null if the file has no field for this column
     */
    Consumer<BitSet> add(@Nullable Cells cells, int rows, Converter converter) {
        Usual usual = cells == null || tally.wantsExamples() ? null : Usual.of(column, cells);
        BitSet others = usual == null ? new BitSet() : usual.summary().others();
        if (usual == null) {
            others.set(0, rows);
        } else {
            tally.add(usual);
        }
        List<@Nullable Object> values = tallyEach(cells, others, converter);
        return rejected -> {
            if (usual != null && cells != null) {
                // The others stay out too, or a rare spelling could take the place that a rejected one has left.
                Usual accepted = rejected.isEmpty()
                        ? usual
                        : Usual.of(column, cells.without(rejected).without(others));
                digestUsual(requireNonNull(accepted).summary());
            }
            digestEach(others, values, rejected);
        };
    }

    private List<@Nullable Object> tallyEach(@Nullable Cells cells, BitSet rows, Converter converter) {
        List<@Nullable Object> values = new ArrayList<>(rows.cardinality());
        for (int row = rows.nextSetBit(0); row >= 0; row = rows.nextSetBit(row + 1)) {
            String field = cells == null ? null : cells.text(row);
            Object value = converter.convert(row, field);
            tally.add(value, field);
            values.add(value);
        }
        return values;
    }

    private void digestEach(BitSet rows, List<@Nullable Object> values, BitSet rejected) {
        int row = -1;
        for (Object value : values) {
            row = rows.nextSetBit(row + 1);
            if (!rejected.get(row)) {
                digest.add(value);
            }
        }
    }

    private void digestUsual(Summary usual) {
        if (usual instanceof Spellings spellings) {
            spellings
                    .counts()
                    .forEach((text, count) ->
                            digest.addTruths(Boolean.TRUE.equals(Conversion.read(column, text)), count));
        } else {
            digest.add(usual, column.type().kind());
        }
    }
}
