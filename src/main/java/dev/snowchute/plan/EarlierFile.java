package dev.snowchute.plan;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A file that a table has taken rows from. What is not known of it is empty.
 *
 * @param name as a source-file column holds it
 * @param tag of its address; see {@link SourceFile#tagOf}
 * @param gone whether its rows have since been removed, though Snowflake may still count it as loaded
 */
public record EarlierFile(
        String name,
        String tag,
        String version,
        String fingerprint,
        @Nullable Instant loaded,
        boolean gone) {
    public EarlierFile removed() {
        return new EarlierFile(name, tag, version, fingerprint, loaded, true);
    }
}
