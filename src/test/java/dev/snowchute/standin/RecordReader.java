package dev.snowchute.standin;

/** Gives a staged file's records in order. */
interface RecordReader {
    /** Returns null after the last record. */
    FileRecord next();

    /** What the records' offsets refer to; empty for a binary file. */
    String text();
}
