package dev.snowchute.check;

import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.ReadAhead;
import dev.snowchute.read.Readers;
import dev.snowchute.read.Reading;
import dev.snowchute.read.run.Unrolled;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One file's rows under a plan. The preview, the reports and both warehouses all read through this. */
public final class RowReader implements AutoCloseable {
    private final Reading<Row> rows;

    public RowReader(LoadPlan plan, PlannedFile file, Contents contents) {
        RowJudge judge = new RowJudge(plan, file);
        Reading<RawRecord> records =
                new Unrolled(Readers.open(contents, file.source(), file.format(), file.feeds(plan.loaded())));
        this.rows = new ReadAhead<>(records.map(judge::judge));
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
        return rows.next();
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
        rows.close();
    }
}
