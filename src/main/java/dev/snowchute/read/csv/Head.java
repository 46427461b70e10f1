package dev.snowchute.read.csv;

import dev.snowchute.read.Quirk;
import dev.snowchute.read.RawRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** A file's title and header, to recognise them where files were joined end to end. */
final class Head {
    /** Enough for any title and header that such files would repeat. */
    private static final int REMEMBERED = 100;

    private final List<RawRecord> records = new ArrayList<>();
    private List<String> names = List.of();
    private Set<String> distinctNames = Set.of();

    /** Per column, its position under the latest header; empty while that is in the first order. */
    private List<Integer> positions = List.of();

    void add(RawRecord record) {
        if (records.size() < REMEMBERED) {
            records.add(record);
        }
        names = cells(record);
        distinctNames = new HashSet<>(names);
    }

    /** Whether the record is a title or header again, with or without a byte-order mark, in any order. */
    boolean isRepeatedBy(RawRecord record) {
        String raw = record.raw().startsWith("\uFEFF") ? record.raw().substring(1) : record.raw();
        for (RawRecord earlier : records) {
            if (raw.equals(earlier.raw()) || (earlier.width() > 1 && sameCells(earlier, record))) {
                positions = List.of();
                return true;
            }
        }
        if (record.width() != distinctNames.size()
                || !distinctNames.contains(record.cell(0).toLowerCase(Locale.ROOT))) {
            return false;
        }
        List<String> cells = cells(record);
        if (cells.size() == names.size() && new HashSet<>(cells).equals(distinctNames)) {
            positions = names.stream().map(cells::indexOf).toList();
            return true;
        }
        return false;
    }

    /** A whole record, with its fields under the first header's names. */
    RawRecord inFirstOrder(RawRecord record) {
        if (positions.size() != record.width()) {
            return record;
        }
        return new RawRecord(
                record.line(),
                record.lastLine(),
                positions.stream().map(record.fields()::get).toList(),
                record.raw(),
                record.role(),
                Quirk.REORDERED);
    }

    private static List<String> cells(RawRecord record) {
        return IntStream.range(0, record.width())
                .mapToObj(i -> record.cell(i).toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean sameCells(RawRecord one, RawRecord other) {
        for (int i = 0; i < Math.max(one.width(), other.width()); i++) {
            if (!one.cell(i).equalsIgnoreCase(other.cell(i))) {
                return false;
            }
        }
        return true;
    }
}
