package dev.snowchute.check;

import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Readers;
import dev.snowchute.read.RecordReader;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One file's rows under a plan. The check, the preview, the reports and both warehouses all read through this. */
public final class RowReader implements AutoCloseable {
    private final RowJudge judge;
    private final RecordReader records;

    public RowReader(LoadPlan plan, PlannedFile file, Contents contents) {
        this.judge = new RowJudge(plan, file);
        this.records = Readers.open(contents, file.source(), file.format(), file.feeds(plan.loaded()));
    }

    /** Hands over every row of every file, for as long as the visitor returns true. */
    public static void visit(LoadPlan plan, Contents contents, Predicate<Row> visitor) {
        for (PlannedFile file : plan.files()) {
            try (RowReader rows = new RowReader(plan, file, contents)) {
                for (Row row; (row = rows.next()) != null; ) {
                    if (!visitor.test(row)) {
                        return;
                    }
                }
            }
        }
    }

    /** Null at the end. */
    public @Nullable Row next() {
        RawRecord record = records.next();
        return record == null ? null : judge.judge(record);
    }

    /** The next row that will be loaded; null at the end. */
    public @Nullable Row nextAccepted() {
        Row row = next();
        while (row != null && row.status() != Row.Status.ACCEPTED) {
            row = next();
        }
        return row;
    }

    @Override
    public void close() {
        records.close();
    }
}
