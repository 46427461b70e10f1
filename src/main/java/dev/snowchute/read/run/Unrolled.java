package dev.snowchute.read.run;

import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Reading;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Stretch;
import org.jspecify.annotations.Nullable;

/** A reading with each run taken apart into its records. */
public final class Unrolled implements RecordReader {
    private final Reading<? extends Stretch> stretches;
    private @Nullable Run run;
    private int row;

    public Unrolled(Reading<? extends Stretch> stretches) {
        this.stretches = stretches;
    }

    @Override
    public @Nullable RawRecord next() {
        if (run != null && row < run.rows()) {
            return run.record(row++);
        }
        Stretch next = stretches.next();
        run = next instanceof Run rows ? rows : null;
        row = 0;
        return run != null ? run.record(row++) : (RawRecord) next;
    }

    @Override
    public void close() {
        stretches.close();
    }
}
