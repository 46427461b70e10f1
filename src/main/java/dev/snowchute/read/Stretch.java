package dev.snowchute.read;

/** Some lines of a file: a record, or a run of them. */
public interface Stretch {
    /** Roughly the bytes of memory that it holds. */
    int weight();
}
