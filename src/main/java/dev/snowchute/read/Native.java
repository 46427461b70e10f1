package dev.snowchute.read;

/** What a format itself says that a field is, where it says anything. */
public enum Native {
    TEXT,
    NUMBER,
    BOOLEAN,
    TEMPORAL,
    NESTED,
    /** A spreadsheet's #DIV/0! and the like. */
    ERROR
}
