package dev.snowchute.read;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Format;
import dev.snowchute.plan.JsonFormat;
import dev.snowchute.plan.SheetFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.csv.CsvReader;
import dev.snowchute.read.json.JsonReader;
import dev.snowchute.read.parquet.ParquetReader;
import dev.snowchute.read.xlsx.SheetReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens a file by its format. This is the one place that knows every reader. */
public final class Readers {
    private static final int SAMPLED_RECORDS = 1000;

    private Readers() {}

    /** The file's records; {@code fed} has the loaded columns, if they are known yet, by the position of their fields. */
    public static RecordReader open(Contents contents, SourceFile file, Format format, Map<Integer, Column> fed) {
        return new ReadAhead(reader(contents, file, format, fed));
    }

    private static RecordReader reader(Contents contents, SourceFile file, Format format, Map<Integer, Column> fed) {
        if (format instanceof CsvFormat csv) {
            return new CsvReader(contents, file, csv);
        }
        if (format instanceof JsonFormat json) {
            return new JsonReader(contents, file, json, fed);
        }
        if (format instanceof SheetFormat sheet) {
            return paced(new SheetReader(contents.disk().pathOf(file), file.name(), sheet), contents, file);
        }
        return paced(new ParquetReader(contents.disk(), file), contents, file);
    }

    /** No stream stands between these readers and their files to report progress, or to end with the sample. */
    private static RecordReader paced(RecordReader records, Contents contents, SourceFile file) {
        long most = contents.isWhole(file) ? Long.MAX_VALUE : SAMPLED_RECORDS;
        return new RecordReader() {
            private long read;

            @Override
            public @Nullable RawRecord next() {
                if (read % SAMPLED_RECORDS == 0) {
                    contents.disk().pulse().accept(file);
                }
                return read++ < most ? records.next() : null;
            }

            @Override
            public void close() {
                records.close();
            }
        };
    }
}
