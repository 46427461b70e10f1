package dev.snowchute.plan;

import java.nio.charset.Charset;
import java.util.Locale;

/**
 * How one file is read.
 *
 * @param skipLines physical lines above the header
 * @param headerRows records that hold column names
 * @param width the fields of a whole record
 * @param padShortRows whether missing fields at the end of a record are null rather than a rejection
 */
public record CsvFormat(
        Charset encoding, Dialect dialect, int skipLines, int headerRows, int width, boolean padShortRows) {
    /** The encoding, spelt as Snowflake spells those that it knows. */
    public String snowflakeEncoding() {
        return encoding.name().replace("-", "").toUpperCase(Locale.ROOT);
    }
}
