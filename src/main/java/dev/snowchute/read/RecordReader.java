package dev.snowchute.read;

import org.jspecify.annotations.Nullable;

/** A file's records, one at a time. */
public interface RecordReader extends AutoCloseable {
    /** Null at the end. */
    @Nullable
    RawRecord next();

    @Override
    void close();
}
