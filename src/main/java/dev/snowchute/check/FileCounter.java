package dev.snowchute.check;

import dev.snowchute.format.Compression;
import dev.snowchute.format.FileContents;
import dev.snowchute.format.Irregularity;
import dev.snowchute.format.RawRecord;
import dev.snowchute.model.format.Capability;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.format.TableArea;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.FileCounts;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.task.Formats;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Counts one file's rows, and notes the first thing that keeps Snowflake from reading it directly. */
final class FileCounter {
    private static final int LINES_LISTED = 100;

    private final PlannedFile file;

    /** Whether the load records row numbers, which skipped lines might shift in Snowflake. */
    private final boolean numbersRows;

    private final Map<RecordKind, List<Long>> skippedLines = new EnumMap<>(RecordKind.class);
    private final Map<RecordKind, Long> skippedCounts = new EnumMap<>(RecordKind.class);
    private long accepted;
    private long rejected;
    private long heldBack;
    private long dropped;
    private long added;
    final FileFingerprint fingerprint;
    final CompressedSizeEstimate size = new CompressedSizeEstimate();
    private long headLines;
    private long firstJoined;
    private long strays;
    private long firstStray;
    private @Nullable String irregularity;

    FileCounter(LoadPlan plan, PlannedFile file) {
        this.file = file;
        this.numbersRows = plan.loads(ColumnOrigin.SOURCE_ROW);
        this.fingerprint = new FileFingerprint(file, plan.loaded());
        this.headLines = file.format().skipLines();
        this.irregularity =
                file.outline().area().equals(TableArea.WHOLE) ? null : "the table is only a part of the file";
    }

    void add(Row row) {
        RawRecord record = row.record();
        fingerprint.add(row);
        added += row.isFirstOfRecord() ? 0 : 1;
        switch (row.status()) {
            case ACCEPTED -> {
                accepted++;
                size.add(record.raw());
                if (firstJoined == 0 && seemsJoined(record)) {
                    firstJoined = record.line();
                }
                if (record.irregularity().isStrayQuote() && strays++ == 0) {
                    firstStray = record.line();
                }
            }
            case REJECTED -> {
                if (record.kind().isHeldBack()) {
                    irregular(record.line(), "is not data");
                }
                countRejected(record.line());
                heldBack += record.kind().isHeldBack() ? 1 : 0;
            }
            case SKIPPED -> skip(record);
        }
        if (record.irregularity() != Irregularity.NONE) {
            irregular(record.line(), record.irregularity().description());
        }
    }

    /** Returns how many rows have been accepted or rejected so far. */
    long rows() {
        return accepted + rejected;
    }

    void countAccepted(int rows) {
        accepted += rows;
    }

    void countRejected(long line) {
        rejected++;
        irregular(line, "is rejected");
    }

    private void skip(RawRecord record) {
        RecordKind kind = record.kind();
        if (kind == RecordKind.DROPPED) {
            dropped++;
            return;
        }
        if (kind == RecordKind.HEADER) {
            headLines = record.lastLine();
        }
        // Snowflake can skip lines at the top, and empty lines between rows of several fields.
        boolean emptyLine = record.raw().isEmpty() && file.format().width() > 1 && !numbersRows;
        if (record.line() > headLines && !emptyLine) {
            irregular(record.line(), "is skipped");
        }
        if (skippedCounts.merge(kind, 1L, Long::sum) <= LINES_LISTED) {
            skippedLines.computeIfAbsent(kind, any -> new ArrayList<>()).add(record.line());
        }
    }

    private void irregular(long line, String what) {
        if (irregularity == null) {
            irregularity = "line " + line + " " + what;
        }
    }

    FileCounts counts(FileContents contents) {
        String compression =
                contents.compression(file.source()).map(Compression::name).orElse("AUTO");
        boolean whole = contents.isWhole(file.source());
        String hash = whole && accepted > 0 ? fingerprint.hex() : null;
        long skipped = skipped().stream().mapToLong(SkippedLines::count).sum();
        return new FileCounts(
                file,
                accepted,
                rejected,
                heldBack,
                dropped,
                added,
                skipped,
                size.bytes(),
                headLines,
                compression,
                irregularity,
                hash);
    }

    /** Returns the skipped lines by kind. A header of one row is not listed. */
    List<SkippedLines> skipped() {
        List<SkippedLines> skipped = new ArrayList<>();
        skippedCounts.forEach((kind, count) -> {
            if (kind != RecordKind.HEADER || count > 1) {
                skipped.add(
                        new SkippedLines(file, kind, count, List.copyOf(skippedLines.getOrDefault(kind, List.of()))));
            }
        });
        return skipped;
    }

    /** Whether a multi-line record may be several rows. Two inch or ditto marks join rows into valid CSV, which only the user can tell from a long text. */
    private boolean seemsJoined(RawRecord record) {

        return record.lastLine() > record.line()
                && file.format().kind().has(Capability.DELIMITED)
                && record.width() > 1
                && record.raw()
                        .lines()
                        .allMatch(line ->
                                line.split(Pattern.quote(file.dialect().delimiter()), -1).length == record.width());
    }

    /** Returns notes on quotes that may have been misread. */
    List<String> notes() {
        String name = file.source().name();
        List<String> notes = new ArrayList<>();
        if (strays > 0) {
            notes.add(name + " has stray quotes in " + Formats.count(strays, "row") + ", first on line " + firstStray
                    + ". They are kept as text.");
        }
        if (firstJoined > 0) {
            notes.add("The quoted value on line " + firstJoined + " of " + name
                    + " spans lines that each look like a row. If they are, set the quote to none.");
        }
        return notes;
    }
}
