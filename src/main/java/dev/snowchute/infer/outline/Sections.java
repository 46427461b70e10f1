package dev.snowchute.infer.outline;

import dev.snowchute.format.layout.Body;
import dev.snowchute.format.layout.CellShape;
import dev.snowchute.model.format.RecordKind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Tells section headings from rows of data that have only their first cell filled. */
final class Sections {
    /** The lone texts that are headings only if all of them together show it. */
    private final List<Long> undecided = new ArrayList<>();

    private long headings;
    private boolean opensTable;
    private boolean allSetApart = true;
    private boolean hasSparseRows;
    private boolean hasRowsWithoutNumbers;

    /**
     * Takes a lone text with data below it. Returns its kind if it plainly is a heading, and otherwise null.
     *
     * @param setApart whether it opens the table, or follows a gap or a total
     */
    @Nullable
    RecordKind judge(RowSigns row, boolean first, boolean setApart, Map<Long, RecordKind> marks) {
        String text = row.record().firstCell();
        opensTable |= first;
        // A short record may be the rest of a row that a line break has split.
        if (!row.isWhole() && !setApart && !opensTable) {
            return null;
        }
        if (row.misfit()
                || text.endsWith(":")
                || (setApart && (row.label() == RowLabel.NOTE || CellShape.isYear(text)))) {
            marks.put(row.line(), RecordKind.SECTION);
            headings++;
            return RecordKind.SECTION;
        }
        undecided.add(row.line());
        allSetApart &= setApart;
        return null;
    }

    void sawData(RowSigns row) {
        hasRowsWithoutNumbers |= row.holes() > 0 && !row.hasNumber();
    }

    void sawSparseRows(boolean sparse) {
        hasSparseRows |= sparse;
    }

    /** Whether some row of data has only a text, so that one more at the end may be data too. */
    boolean hasSparseRows() {
        return hasSparseRows || (!undecided.isEmpty() && !allSetApart);
    }

    void finish(Map<Long, RecordKind> marks, Body body) {
        boolean several = undecided.size() + headings > 1;
        boolean coverTable = opensTable && body.used() > 2 && body.typed() > 0 && !hasRowsWithoutNumbers;
        // A report with one section still has that section's total.
        boolean oneSection = coverTable && marks.containsValue(RecordKind.TOTALS);
        if (oneSection || (several && (allSetApart || coverTable || headings >= undecided.size()))) {
            undecided.forEach(line -> marks.put(line, RecordKind.SECTION));
        }
    }
}
