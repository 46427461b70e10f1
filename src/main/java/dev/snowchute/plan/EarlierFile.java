package dev.snowchute.plan;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A file that a table has taken rows from. What is not known of it is empty.
 *
 * @param name as a source-file column holds it
 * @param tag of its address; see {@link SourceFile#tagOf}
 */
public record EarlierFile(
        String name,
        String tag,
        String version,
        String fingerprint,
        @Nullable Instant loaded,
        Rows rows) {
    /** Whether the table has its rows. */
    public enum Rows {
        ALL,
        /** Those that were not rejected. */
        SOME,
        UNCERTAIN,
        /** They have been removed, though Snowflake may still count the file as loaded. */
        GONE
    }

    public boolean gone() {
        return rows == Rows.GONE;
    }

    /** Rows that are gone stay gone. */
    public EarlierFile now(Rows other) {
        return gone() ? this : new EarlierFile(name, tag, version, fingerprint, loaded, other);
    }
}
