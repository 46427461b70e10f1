package dev.snowchute.read.parquet;

import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.ParquetFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Disk;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A Parquet file's rows as records, whose lines are their numbers. */
public final class ParquetReader implements RecordReader {
    private final ParquetRows rows;

    private long number;

    public ParquetReader(Disk disk, SourceFile file) {
        this.rows =
                ParquetFile.rows(disk.pathOf(file), file.name(), disk.scratch().get());
    }

    public static ParquetFormat formatOf(Disk disk, SourceFile file) {
        return new ParquetFormat(ParquetFile.columns(disk.pathOf(file), file.name()).stream()
                .map(column ->
                        new ParquetFormat.Declared(column.name(), ColumnType.typed(column.type()), column.plain()))
                .toList());
    }

    @Override
    public @Nullable RawRecord next() {
        List<@Nullable String> fields = rows.next();
        return fields == null ? null : RawRecord.ofCells(++number, fields, List.of(), Role.DATA);
    }

    @Override
    public void close() {
        rows.close();
    }
}
