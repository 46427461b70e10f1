package dev.snowchute.read;

/** A file's records, one at a time. */
public interface RecordReader extends Reading<RawRecord> {}
