package dev.snowchute.infer.outline;

import dev.snowchute.format.RawRecord;
import dev.snowchute.format.layout.Body;
import dev.snowchute.format.layout.Decorations;
import dev.snowchute.model.format.LineNote;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.format.StatedTotal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides whether a row belongs to its table. One test serves every kind of row: its words, its shape, its sums and its
 * place each add some weight, and no one of them is enough.
 */
final class RowJudge {
    private static final int ENOUGH = 5;
    private static final int MOST_GROUPS = 40;

    /**
     * Where a row stands.
     *
     * @param atEnd whether only rows that are unlike the body follow it
     * @param setApart whether a gap or a heading is next to it; at the end, whether a gap is between it and the data
     * @param ordinary the nearest ordinary row above it or, if there is none, below it
     */
    record Place(boolean atEnd, boolean setApart, @Nullable RowSigns ordinary) {}

    /** A row that may be the total of the rows below it, with the sums as they stood after it. */
    private record Leader(RowSigns row, int weight, ColumnSums after, boolean counted) {}

    private final Body body;
    private final ColumnSums sums;
    private final StatedTotals statedTotals;
    private final NavigableMap<Long, RecordKind> marks;
    private final Sections sections = new Sections();
    private final TotalLabels labels = new TotalLabels();
    private final MergedNumbers merged;
    private final List<LineNote> notes = new ArrayList<>();

    /** The sums as they stood at the start of the table, and of each group that no total has covered yet. */
    private final List<ColumnSums> groupStarts = new ArrayList<>();

    /** Rows that are subtotals if the table ends with a total, and chance sums if it does not. */
    private final List<Long> likelyTotals = new ArrayList<>();

    /** The first two rows that were judged to be data. */
    private final List<RowSigns> firstJudged = new ArrayList<>();

    private @Nullable Leader firstRow;
    private @Nullable Leader groupLeader;
    private @Nullable RecordKind previous;

    /** The last row with figures that is held back, if a later total may yet show that it is data. */
    private @Nullable RowSigns doubtful;

    private boolean started;
    private boolean hasBrokenRows;
    private boolean endsWithTotal;
    private boolean endIsUnexplained;

    RowJudge(Body body, List<String> names, NavigableMap<Long, RecordKind> marks) {

        this.body = body;
        this.marks = marks;
        this.sums = new ColumnSums(body.width());
        this.merged = new MergedNumbers(body, names);
        this.statedTotals = new StatedTotals(body, names, merged);
        groupStarts.add(sums.copy());
    }

    void addUnexamined(RowSums rows) {
        sums.add(rows);
        sections.sawSparseRows(rows.sparse());
        previous = null;
        started = true;
    }

    /** Notes a record whose share of the sums is unknown. */
    void addBroken() {
        hasBrokenRows = true;
    }

    /** Takes a row that is known to head a section. */
    void addHeading(RowSigns row) {
        marks.put(row.line(), RecordKind.SECTION);
        judgeGroupLeader();
        startGroup(groupStarts.size());
        labels.endGroup();
        labels.addToGroup(row);
        previous = RecordKind.SECTION;
        started = true;
    }

    /** Counts a row as data without judging it. */
    void keep(RowSigns row) {
        if (row.isWhole()) {
            sums.add(row.numbers());
            merged.add(row);
        } else {
            addBroken();
        }
        labels.addToGroup(row);
        previous = null;
        started = true;
    }

    void judge(RowSigns row, Place place) {
        boolean first = !started;
        if (row.weight() == 0
                && !first
                && !place.atEnd()
                && !place.setApart()
                && !sums.isNearSince(groupStarts.get(groupStarts.size() - 1), row.numbers())) {
            keep(row);
            return;
        }
        if (row.weight() > 0 || row.afterGap()) {
            judgeGroupLeader();
        }
        if (row.afterGap() || row.lone()) {
            startGroup(groupStarts.size());
        }
        if (row.lone() && !place.atEnd()) {
            previous = sections.judge(row, first, first || row.afterGap() || previous != null, marks);
            labels.addToGroup(row);
            hasBrokenRows |= previous == null && !row.isWhole() && !first;
            started = true;
            return;
        }
        int weight = row.weight() + weightOfPlace(row, place, first);
        releaseIfCounted(row);
        int group = bestGroup(row);
        SumMatch match = SumMatch.of(row, sums.since(groupStarts.get(group)), body);
        boolean summed = !match.summed().isEmpty();
        int total = !summed && labels.isValue(row)
                ? 0
                : weight + match.weight(row) + labels.weight(row, match) + weightOfOtherFigures(row, match, place);
        boolean likely = total == ENOUGH - 1
                && summed
                && !place.atEnd()
                && (row.label().weight() >= RowLabel.TOTAL.weight() || match.digits() >= 3)
                && (row.label().isTotal() || match.independent() > 1);
        if (total >= ENOUGH || likely) {
            holdBack(row, match, group, place, likely);
        } else {
            endIsUnexplained |= place.atEnd()
                    && row.hasNumber()
                    && (row.hollow() || (row.label().isTotal() && total >= ENOUGH - 2));
            noteLabel(row, place);
            sections.sawData(row);
            keep(row);
            if (firstJudged.size() < 2) {
                firstJudged.add(row);
            }
        }
        if (row.hasNumber() && !(summed && previous != null) && (first || row.weight() > 0 || row.afterGap())) {
            groupLeader = new Leader(row, row.weight() + 1, sums.copy(), previous == null && row.isWhole());
            firstRow = first ? groupLeader : firstRow;
        }
    }

    /** Remembers the label of a row of data. A last row called "Total" may be a company or a stale total, so the user is told. */
    private void noteLabel(RowSigns row, Place place) {
        boolean isNew = row.label() != RowLabel.NONE && labels.sawData(row);
        if (isNew && row.isLabelledTotal() && place.atEnd() && row.isWhole()) {
            notes.add(new LineNote(
                    row.line(),
                    "reads as a total, but is not the sum of the rows above it, so it is loaded as a row",
                    false));
        }
    }

    List<LineNote> notes() {
        return Stream.concat(notes.stream(), merged.note().stream()).toList();
    }

    /** Makes the doubtful row data if this row is a total that adds up only with it, as for a rating called "Average". */
    private void releaseIfCounted(RowSigns total) {
        RowSigns row = doubtful;
        if (row == null || !total.isLabelledTotal()) {
            return;
        }
        ColumnSums with = sums.copy();
        with.add(row.numbers());
        if (SumMatch.of(total, sums.since(groupStarts.get(bestGroup(total))), body)
                        .summed()
                        .isEmpty()
                && SumMatch.of(total, with, body).weight(total) > 1) {
            marks.remove(row.line());
            likelyTotals.remove(row.line());
            sums.add(row.numbers());
        }
        doubtful = null;
    }

    private int weightOfPlace(RowSigns row, Place place, boolean first) {
        boolean labelled = row.label() != RowLabel.NONE;
        if (!place.atEnd()) {
            return previous != null && previous != RecordKind.SECTION && labelled
                    ? 2
                    : first || place.setApart() ? 1 : 0;
        }
        if (previous != null && row.weight() > 0) {
            return labelled ? 4 : 3;
        }
        boolean odd = row.weight() > 2 || (row.weight() == 2 && row.label() != RowLabel.TOTAL_PHRASE);
        return place.setApart() && odd && !(row.lone() && sections.hasSparseRows()) ? 3 : 1;
    }

    /** Returns the weight of a row count, an average, a balance, what an empty report has in place of rows, or a total that broken rows keep from being checked. */
    private int weightOfOtherFigures(RowSigns row, SumMatch match, Place place) {
        if (row.label() == RowLabel.BALANCE) {
            return weightOfBalance(row, place.ordinary());
        }
        if (!started && place.atEnd() && body.width() > 1 && standsForNoRows(row.record())) {
            return ENOUGH;
        }
        if (!started
                && place.atEnd()
                && row.isLabelledTotal()
                && Arrays.stream(row.numbers()).noneMatch(number -> Math.abs(number) > 0)) {
            return 1;
        }
        if (row.label() == RowLabel.AVERAGE) {
            return IntStream.range(0, body.width())
                            .anyMatch(i -> sums.addends(i) > 1
                                    && Math.abs(row.numbers()[i] * sums.rows() / sums.sum(i) - 1) < 0.01)
                    ? 1
                    : 0;
        }
        boolean counts = place.atEnd()
                && row.weight() > 1
                && (row.otherTag() || row.label() == RowLabel.TRAILER)
                && StatedTotals.counts(row, sums.rows());
        return counts
                ? 2
                : (hasBrokenRows
                                && row.label() == RowLabel.TOTAL
                                && row.hasNumber()
                                && match.summed().isEmpty())
                        ? 1
                        : 0;
    }

    /** Whether a record is a notice that there are no rows, or a total without figures, as SQL gives for no rows. */
    private static boolean standsForNoRows(RawRecord record) {
        return Decorations.saysNoRows(record)
                || (record.filled() == 1
                        && Set.of(RowLabel.TOTAL, RowLabel.SUBTOTAL).contains(RowLabel.of(record.firstCell())));
    }

    /**
     * Returns what a balance's figures add. It lacks the amount that an entry has, which the body does not show if
     * balances are many, and it may repeat the running balance of the entry above.
     */
    private static int weightOfBalance(RowSigns row, @Nullable RowSigns entry) {
        if (entry == null || !row.hasNumber() || row.countNumbers() >= entry.countNumbers()) {
            return 0;
        }
        return (row.weight() == row.label().weight() ? 1 : 0) + (row.repeatsNumbersOf(entry) ? 1 : 0);
    }

    /** Returns the index of the group whose rows this one sums best; 0, for all rows, if it sums none. */
    private int bestGroup(RowSigns row) {
        int best = 0;
        double most = 0;
        for (int group = 0; group < groupStarts.size() && row.hasNumber(); group++) {
            SumMatch match = SumMatch.of(row, sums.since(groupStarts.get(group)), body);
            double agreeing = match.digits() + match.summed().size();
            if (agreeing > most) {
                best = group;
                most = agreeing;
            }
        }
        return best;
    }

    private void holdBack(RowSigns row, SumMatch match, int group, Place place, boolean onlyLikely) {
        boolean summed = !match.summed().isEmpty();
        RecordKind kind = kindOf(row, summed);
        boolean ofGroup = summed ? group > 0 : groupStarts.size() > 1 && labels.namesGroup(row);
        if (onlyLikely) {
            likelyTotals.add(row.line());
        } else {
            marks.put(row.line(), kind);
        }
        if (row.hasNumber()) {
            doubtful = row.isWhole() && (row.label().isStatistic() || row.label() == RowLabel.NONE) && !row.hollow()
                    ? row
                    : null;
        }
        if (kind == RecordKind.TOTALS) {
            labels.endGroup();
            startGroup(summed ? group + 1 : groupStarts.size());
        }
        if (row.label() == RowLabel.BALANCE && row.hasNumber() && !place.atEnd() && (!started || previous != null)) {
            // A ledger's totals may count the opening balance, so a group starts just above it.
            startGroup(groupStarts.size());
            groupStarts.get(groupStarts.size() - 1).remove(row.numbers());
        }
        if (place.atEnd()) {
            SumMatch all = group == 0 ? match : SumMatch.of(row, sums, body);
            statedTotals.add(row, all, ofGroup);
            endsWithTotal |= kind == RecordKind.TOTALS;
            endIsUnexplained |= row.hasNumber()
                    && kind == RecordKind.TOTALS
                    && (all.summed().isEmpty() || !all.missed().isEmpty());
        }
        previous = kind;
        started = true;
    }

    private static RecordKind kindOf(RowSigns row, boolean summed) {
        if (row.label() == RowLabel.ENDING || (row.label() != RowLabel.NONE && !row.lone())) {
            return row.label().kind();
        }
        if (!row.hasNumber()) {
            return RecordKind.FOOTNOTE;
        }
        return summed && !row.otherTag() ? RecordKind.TOTALS : RecordKind.SUMMARY;
    }

    /** Starts a group here, and forgets the groups from this index on, which a total has covered. */
    private void startGroup(int covered) {
        groupStarts
                .subList(Math.min(covered, groupStarts.size()), groupStarts.size())
                .clear();
        if (groupStarts.size() == MOST_GROUPS) {
            groupStarts.remove(1);
        }
        groupStarts.add(sums.copy());
    }

    private void judgeGroupLeader() {
        Leader leader = groupLeader;
        groupLeader = null;
        if (leader != null && isTotalOfRowsBelow(leader) && leader.equals(firstRow)) {
            firstRow = null;
        }
    }

    /** Whether a row sums those that have come since. If so, it is held back and taken out of the sums. */
    private boolean isTotalOfRowsBelow(Leader leader) {
        RowSigns row = leader.row();
        SumMatch match = SumMatch.of(row, sums.since(leader.after()), body);
        if (match.independent() == 0 || leader.weight() + match.weight(row) < ENOUGH) {
            return false;
        }
        marks.put(row.line(), RecordKind.TOTALS);
        if (leader.counted()) {
            sums.remove(row.numbers());
            groupStarts.stream()
                    .filter(start -> start.rows() >= leader.after().rows())
                    .forEach(start -> start.remove(row.numbers()));
        }
        return true;
    }

    /** Decides what had to wait for the table's end, and returns what the file's own totals say. */
    List<StatedTotal> finish(boolean wholeFile) {
        Leader first = firstRow;
        if (wholeFile) {
            if (!Objects.equals(groupLeader, first)) {
                judgeGroupLeader();
            }
            if (first != null
                    && (isTotalOfRowsBelow(first) || marks.get(first.row().line()) == RecordKind.TOTALS)) {
                statedTotals.add(first.row(), SumMatch.of(first.row(), sums, body), false);
            }
        }
        if (wholeFile && sums.rows() == 2 && firstJudged.size() == 2 && !marks.containsValue(RecordKind.TOTALS)) {
            holdBackTotalOfOneRow(firstJudged.get(0), firstJudged.get(1));
            holdBackTotalOfOneRow(firstJudged.get(1), firstJudged.get(0));
        }
        if (endsWithTotal) {
            likelyTotals.forEach(line -> marks.put(line, RecordKind.TOTALS));
        }
        sections.finish(marks, body);
        return statedTotals.all();
    }

    private void holdBackTotalOfOneRow(RowSigns total, RowSigns only) {
        if (total.isUnnamedCopyOf(only)) {
            marks.put(total.line(), RecordKind.TOTALS);
        }
    }

    /** Whether the table ends with a total that its rows do not add up to, as it would if subtotals were among them. */
    boolean endIsUnexplained() {
        return endIsUnexplained;
    }
}
