package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Conversion;
import dev.snowchute.plan.Misfit;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.RawRecord;
import java.math.BigDecimal;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads one file's records into the loaded columns. */
public final class RowConverter {
    private final List<Column> columns;
    private final PlannedFile file;
    private final int[] positions;
    private final OffsetDateTime now = OffsetDateTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MILLIS);

    public RowConverter(List<Column> columns, PlannedFile file) {
        this.columns = columns;
        this.file = file;
        this.positions = file.positionsOf(columns);
    }

    /** Converts a whole record, which is that numbered row of its file. */
    public Row convert(RawRecord record, long number) {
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
}
