package dev.snowchute.infer;

import dev.snowchute.plan.Remarks;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds subtotals, totals and footnotes. That takes a reading of its own, so it is done only for a file whose last
 * row looks like one of them.
 */
final class RemarkFinder {
    private static final int MOST_FOOTNOTES = 30;
    private static final int MOST_GROUPS = 1000;
    private static final Pattern PROSE = Pattern.compile("(?s).*(\\p{L}{3}.*[\\s:]|[\\s*].*\\p{L}{3}).*");

    private final Totals sums;

    /** The sums as they stood at the start and at each total that no later one has covered. */
    private final List<Totals> groupStarts = new ArrayList<>();

    private final Set<Long> totals = new HashSet<>();
    private final Set<Long> footnotes = new HashSet<>();
    private boolean setApart;
    private boolean footnotesSetApart;
    private boolean sparse;
    private boolean wordsFirst;
    private boolean broken;
    private boolean groupIsBroken;
    private long lastRow;
    private boolean lastIsTotal;

    private RemarkFinder(int width) {
        sums = new Totals(width);
        groupStarts.add(sums.copy());
    }

    static boolean isWorthALook(RawRecord last) {
        return Totals.opensWithLabel(last) || isLoneText(last);
    }

    static Remarks find(RecordReader records, int width) {
        RemarkFinder finder = new RemarkFinder(width);
        for (RawRecord record; (record = records.next()) != null; ) {
            finder.see(record);
        }
        return finder.found();
    }

    private static boolean isLoneText(RawRecord row) {
        return row.width() > 1
                && row.extent() == 1
                && PROSE.matcher(Words.brief(row.cell(0), 200)).matches();
    }

    private void see(RawRecord record) {
        if (record.role() != Role.DATA) {
            setApart |= record.role() == Role.BLANK || record.role() == Role.EMPTY;
            groupIsBroken |= record.role().isBroken();
            broken |= groupIsBroken;
        } else if (isLoneText(record)) {
            footnotesSetApart |= footnotes.isEmpty() && setApart;
            if (footnotes.size() <= MOST_FOOTNOTES) {
                footnotes.add(record.line());
            }
        } else {
            // Such lines among the rows are rows with little in them, and so may those at the end be.
            sparse |= !footnotes.isEmpty();
            footnotes.clear();
            footnotesSetApart = false;
            lastRow = record.line();
            boolean labelled = Totals.opensWithLabel(record) && sums.hasFigureIn(record);
            setApart = labelled && closesGroup(record);
            // A sum that cannot be checked, or is not the rows' own, is still no row if it stands among dates or
            // numbers.
            lastIsTotal = setApart
                    || (labelled && (broken || (!wordsFirst && !record.cell(0).isEmpty())));
            if (setApart) {
                totals.add(record.line());
            } else {
                wordsFirst |=
                        PROSE.matcher(Words.brief(record.cell(0), 200) + " ").matches();
                sums.add(record);
            }
        }
    }

    private boolean closesGroup(RawRecord row) {
        int group = groupStarts.size() - 1;
        // A broken record's share of a sum is unknown.
        while (!groupIsBroken
                && group >= 0
                && !sums.since(groupStarts.get(group)).areSummedBy(row)) {
            group--;
        }
        if (group < 0) {
            return false;
        }
        groupStarts
                .subList(Math.min(group + 1, MOST_GROUPS), groupStarts.size())
                .clear();
        groupStarts.add(sums.copy());
        groupIsBroken = false;
        return true;
    }

    /** Where the rows do not end with a total, any match above is taken for chance. */
    private Remarks found() {
        boolean noted =
                lastRow > 0 && !sparse && footnotes.size() <= MOST_FOOTNOTES && (footnotesSetApart || !wordsFirst);
        totals.add(lastRow);
        return new Remarks(lastIsTotal ? totals : Set.of(), noted ? footnotes : Set.of());
    }
}
