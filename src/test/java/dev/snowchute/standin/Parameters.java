package dev.snowchute.standin;

import dev.snowchute.standin.DataType.Kind;
import java.time.ZoneId;
import java.util.Set;

/** The session parameters that the stand-in obeys. */
record Parameters(
        Conversions conversions,
        boolean quotedIgnoreCase,
        boolean autocommit,
        boolean abortOnError,
        boolean errorOnNondeterministicMerge,
        int lockTimeout,
        String queryTag) {
    static final Parameters DEFAULTS = new Parameters(
            new Conversions(
                    ZoneId.of("America/Los_Angeles"), 1970, Conversions.AUTO, Conversions.AUTO, Conversions.AUTO),
            false,
            true,
            false,
            true,
            43_200,
            "");
    static final Set<String> TEXTS =
            Set.of("TIMEZONE", "DATE_INPUT_FORMAT", "TIME_INPUT_FORMAT", "TIMESTAMP_INPUT_FORMAT", "QUERY_TAG");
    static final Set<String> OTHERS = Set.of(
            "TWO_DIGIT_CENTURY_START",
            "QUOTED_IDENTIFIERS_IGNORE_CASE",
            "AUTOCOMMIT",
            "TRANSACTION_ABORT_ON_ERROR",
            "ERROR_ON_NONDETERMINISTIC_MERGE",
            "LOCK_TIMEOUT");

    static String outputFormat(Kind kind) {
        return switch (kind) {
            case DATE -> "YYYY-MM-DD";
            case TIME -> "HH24:MI:SS";
            case TIMESTAMP_NTZ -> "YYYY-MM-DD HH24:MI:SS.FF3";
            default -> "YYYY-MM-DD HH24:MI:SS.FF3 TZHTZM";
        };
    }

    Parameters with(Options options) {
        String zone = options.string("TIMEZONE", conversions.zone().getId());
        if (!ZoneId.getAvailableZoneIds().contains(zone)) {
            throw Options.invalid("TIMEZONE", zone);
        }
        var changed = new Parameters(
                new Conversions(
                        ZoneId.of(zone),
                        options.integer("TWO_DIGIT_CENTURY_START", conversions.centuryStart(), 1900, 2100),
                        format(options, "DATE_INPUT_FORMAT", conversions.dateFormat()),
                        format(options, "TIME_INPUT_FORMAT", conversions.timeFormat()),
                        format(options, "TIMESTAMP_INPUT_FORMAT", conversions.timestampFormat())),
                options.flag("QUOTED_IDENTIFIERS_IGNORE_CASE", quotedIgnoreCase),
                options.flag("AUTOCOMMIT", autocommit),
                options.flag("TRANSACTION_ABORT_ON_ERROR", abortOnError),
                options.flag("ERROR_ON_NONDETERMINISTIC_MERGE", errorOnNondeterministicMerge),
                options.integer("LOCK_TIMEOUT", lockTimeout, 0, Integer.MAX_VALUE),
                options.string("QUERY_TAG", queryTag));
        options.refuseTheRest();
        return changed;
    }

    private static String format(Options options, String name, String current) {
        return options.has(name) ? options.format(name) : current;
    }
}
