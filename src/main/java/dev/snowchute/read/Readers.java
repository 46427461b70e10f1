package dev.snowchute.read;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Format;
import dev.snowchute.plan.JsonFormat;
import dev.snowchute.plan.SheetFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.csv.CsvReader;
import dev.snowchute.read.csv.RunReader;
import dev.snowchute.read.json.JsonReader;
import dev.snowchute.read.parquet.ParquetReader;
import dev.snowchute.read.xlsx.SheetReader;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Opens a file by its format. This is the one place that knows every reader. */
public final class Readers {
    private static final int SAMPLED_RECORDS = 1000;
    private static final int SMALLEST_FOR_RUNS = 1 << 15;

    private Readers() {}

    /**
     * The file's records, with ordinary rows in runs where that is quicker.
     *
     * @param fed the loaded columns, if they are known yet, by the position of their fields
     */
    public static Reading<? extends Stretch> open(
            Contents contents, SourceFile file, Format format, Map<Integer, Column> fed) {
        return switch (format.kind()) {
            case CSV -> csv(contents, file, (CsvFormat) format);
            case JSON -> new JsonReader(contents, file, (JsonFormat) format, fed);
            case EXCEL ->
                paced(new SheetReader(contents.disk().pathOf(file), file.name(), (SheetFormat) format), contents, file);
            case PARQUET -> paced(new ParquetReader(contents.disk(), file), contents, file);
        };
    }

    private static Reading<? extends Stretch> csv(Contents contents, SourceFile file, CsvFormat format) {
        boolean whole = contents.isWhole(file);
        return whole && file.size() >= SMALLEST_FOR_RUNS && RunReader.knows(format)
                ? new RunReader(contents, file, format)
                : new CsvReader(contents.text(file, format.encoding()), file.name(), format, whole);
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
