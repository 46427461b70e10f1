package dev.snowchute.sql;

import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.Staging;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The options of a CSV file format. All that matter are spelt out, because several defaults damage data. */
record FileFormat(Map<String, String> options) {
    private static final Set<String> QUOTED = Set.of(
            "ENCODING",
            "FIELD_DELIMITER",
            "FIELD_OPTIONALLY_ENCLOSED_BY",
            "ESCAPE",
            "DATE_FORMAT",
            "TIME_FORMAT",
            "TIMESTAMP_FORMAT");

    static FileFormat of(Framing framing, Map<String, String> dateFormats) {
        Dialect dialect = framing.dialect();
        Map<String, String> options = new LinkedHashMap<>();
        options.put("TYPE", "CSV");
        options.put("COMPRESSION", framing.gzipped() ? "GZIP" : "NONE");
        options.put("ENCODING", framing.encoding());
        options.put("FIELD_DELIMITER", dialect.delimiter());
        options.put("FIELD_OPTIONALLY_ENCLOSED_BY", dialect.quote());
        options.put("ESCAPE", dialect.escape());
        options.put("ESCAPE_UNENCLOSED_FIELD", "NONE");
        options.put("SKIP_HEADER", String.valueOf(framing.headLines()));
        options.put("SKIP_BLANK_LINES", framing.width() > 1 ? "TRUE" : "FALSE");
        options.put("TRIM_SPACE", dialect.trim() ? "TRUE" : "FALSE");
        options.put("NULL_IF", framing.nullMarker() ? "\\N" : "");
        options.put("EMPTY_FIELD_AS_NULL", "TRUE");
        options.putAll(dateFormats);
        return new FileFormat(options);
    }

    /** One indented line per option. */
    String sql() {
        List<String> values = options.entrySet().stream()
                .map(option -> "= " + spelt(option.getKey(), option.getValue()))
                .toList();
        return Sql.aligned(List.copyOf(options.keySet()), values, "    ");
    }

    private static String spelt(String option, String value) {
        if (option.equals("NULL_IF")) {
            return "(" + (value.isEmpty() ? "" : Sql.literal(value)) + ")";
        }
        return QUOTED.contains(option) ? Sql.symbol(value) : value;
    }

    /** The options in which an existing format would read the files differently. */
    List<String> differences(List<Staging.Option> existing) {
        return existing.stream()
                .filter(option -> !agrees(option))
                .map(Staging.Option::name)
                .toList();
    }

    private boolean agrees(Staging.Option theirs) {
        String ours = options.get(theirs.name());
        String value = theirs.value();
        if (ours == null) {
            // Date options that a COPY does not name are not used by it.
            return value.equalsIgnoreCase(theirs.byDefault())
                    || theirs.name().matches("(DATE|TIME|TIMESTAMP|BINARY)_FORMAT|FILE_EXTENSION");
        }
        if (value.equals("[]")) {
            // DESC shows no marker and the empty marker alike, and the second turns empty text into null.
            return false;
        }
        String wanted = theirs.name().equals("NULL_IF") ? "[" + ours + "]" : ours.isEmpty() ? "NONE" : ours;
        // DESC shows some characters with a backslash before them.
        String unescaped = value.equals("\\t") ? "\t" : value.replaceAll("\\\\(.)", "$1");
        return wanted.equalsIgnoreCase(value)
                || wanted.equals(unescaped)
                || (theirs.name().equals("COMPRESSION") && value.equals("AUTO"));
    }
}
