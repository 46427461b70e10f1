package dev.snowchute.plan;

/**
 * What the check counted in one file.
 *
 * @param chars the length of the accepted records' text
 * @param headLines the physical lines down to the end of the header
 * @param irregularity why Snowflake would not split this file as we do, completing "because ..."; else empty
 */
public record FileTally(
        PlannedFile file,
        long accepted,
        long rejected,
        long skipped,
        long chars,
        long headLines,
        boolean gzipped,
        String irregularity) {}
