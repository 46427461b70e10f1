package dev.snowchute.read.csv;

import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Decoding;
import dev.snowchute.read.Reading;
import dev.snowchute.read.Stretch;
import dev.snowchute.read.run.Run;
import dev.snowchute.work.Failure;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Reads a whole UTF-8 file as runs wherever its rows are ordinary, and through a {@link CsvReader} elsewhere. */
public final class RunReader implements Reading<Stretch> {
    /** Fewer rows cost more as a run than one by one. */
    private static final int FEWEST_ROWS = 8;

    /** Enough to make the work per run rare, and little enough to stay in the processor's cache. */
    private static final int USUAL_BYTES = 1_000_000;

    private static final int BYTES_A_COLUMN = 1 << 10;

    private final String name;
    private final SharedBytes bytes;
    private final CsvReader records;
    private final RunScanner scanner;
    private boolean afterRun;

    public RunReader(Contents contents, SourceFile file, CsvFormat format) {
        this.name = file.name();
        this.bytes = new SharedBytes(contents.bytes(file), Math.max(USUAL_BYTES, BYTES_A_COLUMN * format.width()));
        this.records = new CsvReader(Decoding.reader(bytes, format.encoding()), name, format, true);
        this.scanner = new RunScanner(format.dialect(), format.width());
    }

    public static boolean knows(CsvFormat format) {
        return format.encoding().equals(StandardCharsets.UTF_8) && RunScanner.knows(format.dialect());
    }

    @Override
    public @Nullable Stretch next() {
        try {
            Run run = !afterRun && records.isBetweenRows() ? scan() : null;
            afterRun = run != null;
            return run != null ? run : records.next();
        } catch (IOException e) {
            throw Failure.io("read " + name, e);
        }
    }

    private @Nullable Run scan() throws IOException {
        byte[] buffer = bytes.buffer();
        Run found = scanner.scan(buffer, bytes.position(), records.line(), FEWEST_ROWS);
        // The last row is left to the record reader, which has to know it.
        int rows = found == null ? 0 : records.head().rowsBeforeRepeat(found) - 1;
        if (found == null || rows < 1) {
            bytes.yieldMore();
            return null;
        }
        bytes.skipTo(scanner.startOf(rows));
        records.skip(rows);
        return found.head(rows);
    }

    @Override
    public void close() {
        records.close();
    }
}
