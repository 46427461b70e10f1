package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnType.Kind;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Writes the COPY statements for files that are laid out alike. */
final class CopySql {
    private static final int MOST_FILES = 1000;
    private static final int MOST_NAME_CHARS = 500_000;

    /**
     * All that two files must share to go into one COPY.
     *
     * @param positions per loaded column, its field; -1 if there is none
     * @param nullMarker whether a bare {@code \N} is null
     */
    record Framing(
            Dialect dialect,
            String encoding,
            boolean gzipped,
            long headLines,
            int width,
            List<Integer> positions,
            boolean nullMarker) {
        static Framing of(LoadPlan plan, FileTally tally) {
            CsvFormat format = tally.file().format();
            List<Integer> positions = Arrays.stream(tally.file().positionsOf(plan.loaded()))
                    .boxed()
                    .toList();
            return new Framing(
                    format.dialect(),
                    format.snowflakeEncoding(),
                    tally.gzipped(),
                    tally.headLines(),
                    format.width(),
                    positions,
                    true);
        }

        static Framing ofParts(LoadPlan plan) {
            List<String> keys = Part.fields(plan).stream().map(Column::key).toList();
            List<Integer> positions = plan.loaded().stream()
                    .map(column -> keys.indexOf(column.key()))
                    .toList();
            return new Framing(Dialect.STANDARD, "UTF8", true, 0, keys.size(), positions, false);
        }
    }

    private final LoadPlan plan;
    private final List<Column> columns;
    private final Framing framing;

    CopySql(LoadPlan plan, Framing framing) {
        this.plan = plan;
        this.columns = plan.loaded();
        this.framing = framing;
    }

    /** Files are named exactly, since a path is only a prefix; a statement takes at most a thousand names. */
    List<Step> steps(ObjectName stage, Map<String, Long> rowsByFile) {
        List<Step> steps = new ArrayList<>();
        Map<String, Long> batch = new LinkedHashMap<>();
        int chars = 0;
        for (Map.Entry<String, Long> file : rowsByFile.entrySet()) {
            if (batch.size() == MOST_FILES || chars > MOST_NAME_CHARS) {
                steps.add(step(stage, batch));
                batch = new LinkedHashMap<>();
                chars = 0;
            }
            batch.put(file.getKey(), file.getValue());
            chars += file.getKey().length();
        }
        steps.add(step(stage, batch));
        return steps;
    }

    private Step step(ObjectName stage, Map<String, Long> rowsByFile) {
        Optional<Map<String, String>> dateFormats = plainDateFormats();
        String names = plan.target().mode() == Mode.CREATE
                ? ""
                : " "
                        + Sql.list(columns.stream()
                                .map(column -> Names.quoted(column.name()))
                                .toList());
        String sql = "COPY INTO " + plan.target().table() + names
                + "\nFROM " + (dateFormats.isPresent() ? Sql.stage(stage) : select(stage))
                + "\nFILES = "
                + Sql.list(rowsByFile.keySet().stream().map(Sql::literal).toList())
                + "\nFILE_FORMAT = (\n" + fileFormat(dateFormats.orElse(Map.of())) + "\n)"
                + "\nON_ERROR = ABORT_STATEMENT";
        long rows = rowsByFile.values().stream().mapToLong(Long::longValue).sum();
        String comment = "Load " + Words.count(rows, "row") + " from " + Words.count(rowsByFile.size(), "file")
                + ", all or nothing.";
        return new Step(Step.Kind.COPY, comment, sql, null, rowsByFile);
    }

    /** The date options under which a plain COPY will do; empty if some column needs an expression. */
    private Optional<Map<String, String>> plainDateFormats() {
        if (!framing.positions()
                .equals(IntStream.range(0, framing.width()).boxed().toList())) {
            return Optional.empty();
        }
        Map<String, String> formats = new TreeMap<>();
        for (Column column : columns) {
            if (!ColumnSql.isImplicit(column)) {
                return Optional.empty();
            }
            Kind kind = column.type().kind();
            if (kind.isTemporal()) {
                String format = Sql.literal(column.notation().patterns().get(0).toString());
                String option = kind == Kind.DATE || kind == Kind.TIME ? kind + "_FORMAT" : "TIMESTAMP_FORMAT";
                if (!formats.computeIfAbsent(option, any -> format).equals(format)) {
                    return Optional.empty();
                }
            }
        }
        return Optional.of(formats);
    }

    private String select(ObjectName stage) {
        String indent = "        ";
        List<String> expressions = IntStream.range(0, columns.size())
                .mapToObj(i -> expression(i).replace("\n", "\n" + indent) + (i + 1 < columns.size() ? "," : ""))
                .toList();
        List<String> comments =
                columns.stream().map(column -> Sql.comment(column.name())).toList();
        return "(\n    SELECT\n" + Sql.aligned(expressions, comments, indent) + "\n    FROM " + Sql.stage(stage)
                + "\n)";
    }

    private String expression(int index) {
        Column column = columns.get(index);
        int position = framing.positions().get(index);
        if (position >= 0) {
            return ColumnSql.expression(column, "$" + (position + 1));
        }
        return switch (column.origin()) {
            case FIELD -> "NULL";
            case SOURCE_FILE -> "METADATA$FILENAME";
            case SOURCE_ROW -> "METADATA$FILE_ROW_NUMBER";
            case LOADED_AT -> "METADATA$START_SCAN_TIME";
        };
    }

    /** Every option is spelt out, because several of Snowflake's defaults damage data. */
    private String fileFormat(Map<String, String> dateFormats) {
        Dialect dialect = framing.dialect();
        Map<String, String> options = new LinkedHashMap<>();
        options.put("TYPE", "CSV");
        options.put("COMPRESSION", framing.gzipped() ? "GZIP" : "NONE");
        options.put("ENCODING", Sql.literal(framing.encoding()));
        options.put("FIELD_DELIMITER", Sql.symbol(dialect.delimiter()));
        options.put("FIELD_OPTIONALLY_ENCLOSED_BY", Sql.symbol(dialect.quote()));
        options.put("ESCAPE", Sql.symbol(dialect.escape()));
        options.put("ESCAPE_UNENCLOSED_FIELD", "NONE");
        options.put("SKIP_HEADER", String.valueOf(framing.headLines()));
        options.put("SKIP_BLANK_LINES", framing.width() > 1 ? "TRUE" : "FALSE");
        options.put("TRIM_SPACE", dialect.trim() ? "TRUE" : "FALSE");
        options.put("NULL_IF", framing.nullMarker() ? "(" + Sql.literal("\\N") + ")" : "()");
        options.put("EMPTY_FIELD_AS_NULL", "TRUE");
        options.putAll(dateFormats);
        return Sql.aligned(
                List.copyOf(options.keySet()),
                options.values().stream().map(value -> "= " + value).toList(),
                "    ");
    }
}
