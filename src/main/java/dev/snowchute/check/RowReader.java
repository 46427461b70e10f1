package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Conversion;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Misfit;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import dev.snowchute.read.csv.CsvReader;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One file's rows under a plan. The check, the preview, the reports and both warehouses all read through this. */
public final class RowReader implements AutoCloseable {
    private final PlannedFile file;
    private final List<Column> columns;
    private final int[] positions;
    private final RecordReader records;
    private final OffsetDateTime now = OffsetDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS);
    private long number;

    public RowReader(LoadPlan plan, PlannedFile file, Contents contents) {
        this.file = file;
        this.columns = plan.loaded();
        this.positions = file.positionsOf(columns);
        this.records = new CsvReader(contents, file.source(), file.format());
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
        if (record.role().isBroken()) {
            return new Row(file, record, List.of(), Row.Status.REJECTED);
        }
        @Nullable Object[] values = new Object[columns.size()];
        boolean fits = true;
        for (int i = 0; i < values.length; i++) {
            Column column = columns.get(i);
            values[i] = switch (column.origin()) {
                case FIELD ->
                    Conversion.read(
                            column, positions[i] < 0 ? null : record.fields().get(positions[i]));
                case SOURCE_FILE -> file.source().recordedName();
                case SOURCE_ROW -> BigDecimal.valueOf(number);
                case LOADED_AT -> now;
            };
            fits &= !(values[i] instanceof Misfit);
        }
        return new Row(file, record, Arrays.asList(values), fits ? Row.Status.ACCEPTED : Row.Status.REJECTED);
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
