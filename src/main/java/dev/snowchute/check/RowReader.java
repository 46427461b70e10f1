package dev.snowchute.check;

import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Readers;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One file's rows under a plan. The check, the preview, the reports and both warehouses all read through this. */
public final class RowReader implements AutoCloseable {
    private final PlannedFile file;
    private final RowConverter converter;
    private final Keys keys;
    private final RecordReader records;
    private long number;

    public RowReader(LoadPlan plan, PlannedFile file, Contents contents) {
        this.file = file;
        this.converter = new RowConverter(plan.loaded(), file);
        this.keys = new Keys(plan);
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
        if (record == null) {
            return null;
        }
        if (record.role().isSkipped()) {
            return new Row(file, record, List.of(), Row.Status.SKIPPED);
        }
        number++;
        if (record.line() == file.totalsLine()) {
            record = record.as(Role.TOTALS);
        }
        return record.role().isBroken()
                ? new Row(file, record, List.of(), Row.Status.REJECTED)
                : keys.judge(converter.convert(record, number));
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
