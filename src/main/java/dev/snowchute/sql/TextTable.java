package dev.snowchute.sql;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Origin;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.sql.Step.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The statements that check files in Snowflake: a plain COPY into a temporary table of text, which catches broken
 * records, and queries over it. One table serves files that are laid out alike.
 */
public final class TextTable {
    private static final int ROWS_FETCHED = 200;

    private final List<Column> columns;
    private final Framing framing;
    private final String fileName;
    private final Map<String, FileTally> files;
    private final BucketStage stage;
    private final ObjectName name;

    private TextTable(LoadPlan plan, Framing framing, Map<String, FileTally> files, BucketStage stage, String attempt) {
        this.columns = plan.loaded();
        this.framing = framing;
        this.fileName = CopySql.fileName(plan.target().reach());
        this.files = files;
        this.stage = stage;
        // The name stands for the contents, so that a table that is already filled can be recognised.
        String contents = FileFormat.of(framing, Map.of()).sql() + framing.width() + files.keySet() + stage.url();
        String hash = UUID.nameUUIDFromBytes(contents.getBytes(UTF_8))
                .toString()
                .substring(0, 8)
                .toUpperCase(Locale.ROOT);
        this.name = plan.target().table().sibling("SNOWCHUTE_TEXT_" + attempt + "_" + hash);
    }

    public static List<TextTable> of(LoadPlan plan, List<FileTally> files, String attempt) {
        return of(plan, files, BucketStage.of(plan.target(), files, attempt, false), attempt);
    }

    static List<TextTable> of(LoadPlan plan, List<FileTally> files, BucketStage stage, String attempt) {
        return stage.groups(plan, files).entrySet().stream()
                .map(group -> new TextTable(plan, group.getKey(), group.getValue(), stage, attempt))
                .toList();
    }

    public static List<String> settings(LoadPlan plan) {
        return SessionSql.opening(plan).stream().map(Step::sql).toList();
    }

    public ObjectName name() {
        return name;
    }

    /** By their names in FILES. */
    public Map<String, FileTally> files() {
        return files;
    }

    /** Makes the stage and the table, and fills it. Each COPY's result counts its files' broken records. */
    public List<String> fill() {
        return Stream.concat(
                        stage.creation().stream().map(Step::sql),
                        filling(name, fields("C"), stage.reference(), "CONTINUE").stream())
                .toList();
    }

    /** File, line and text of the first broken records of the COPY that has just run. */
    public String brokenRecords() {
        return "SELECT FILE, ROW_START_LINE, REJECTED_RECORD FROM TABLE(VALIDATE(" + name
                + ", JOB_ID => '_last')) LIMIT " + ROWS_FETCHED;
    }

    /** A second copy that knows each row's file and number. A COPY that adds those no longer counts fields. */
    public List<String> fillWithPlaces() {
        List<String> names = Stream.concat(Stream.of("FILE_NAME", "ROW_NO"), fields("C").stream())
                .toList();
        String select = "(SELECT " + fileName + ", METADATA$FILE_ROW_NUMBER, " + String.join(", ", fields("$"))
                + " FROM " + stage.reference() + ")";
        return filling(placed(), names, select, "CONTINUE");
    }

    public ObjectName placed() {
        return name.sibling(name.name() + "_PLACED");
    }

    private List<String> filling(ObjectName table, List<String> names, String from, String onError) {
        List<String> statements = new ArrayList<>(List.of(
                "DROP TABLE IF EXISTS " + table,
                "CREATE TEMPORARY TABLE " + table + " "
                        + Sql.list(names.stream()
                                .map(column -> column + (column.equals("ROW_NO") ? " NUMBER" : " VARCHAR"))
                                .toList())));
        String format = "(\n" + FileFormat.of(framing, Map.of()).sql() + "\n)";
        CopySql.batches(files.keySet())
                .forEach(batch ->
                        statements.add(CopySql.statement(table.toString(), from, batch, format, onError, false)));
        return statements;
    }

    /** One row: the rows that a check here would skip, then for each loaded column its nulls and its failures. */
    public String counts() {
        List<String> counts = new ArrayList<>(List.of("COUNT_IF(" + skippable() + ")"));
        for (int i = 0; i < columns.size(); i++) {
            counts.add(
                    columns.get(i).origin() == Origin.FIELD
                            ? "COUNT_IF("
                                    + ColumnSql.withoutNulls(columns.get(i).notation(), field(i)) + " IS NULL)"
                            : "0");
            counts.add("COUNT_IF(" + fails(i) + ")");
        }
        return "SELECT\n    " + String.join(",\n    ", counts) + "\nFROM " + name;
    }

    /** File, row number and fields of the first rows in which a column fails. */
    public String failingRows(int column) {
        return rowsWhere(fails(column));
    }

    public String skippableRows() {
        return rowsWhere(skippable());
    }

    /** Per file, the rows that cannot be loaded as they stand. */
    public String troubleByFile() {
        String trouble = Stream.concat(
                        Stream.of(skippable()),
                        IntStream.range(0, columns.size()).mapToObj(this::fails))
                .collect(joining("\n    OR "));
        return "SELECT FILE_NAME, COUNT(*) FROM " + placed() + "\nWHERE " + trouble + "\nGROUP BY FILE_NAME";
    }

    private String rowsWhere(String condition) {
        return "SELECT * FROM " + placed() + "\nWHERE " + condition + "\nORDER BY FILE_NAME, ROW_NO\nLIMIT "
                + ROWS_FETCHED;
    }

    /** Steps that stop a script at a broken record, or at a value that would not load unchanged. */
    List<Step> guard() {
        List<Step> steps = new ArrayList<>();
        for (String sql : filling(name, fields("C"), stage.reference(), "ABORT_STATEMENT")) {
            String comment = steps.isEmpty()
                    ? "Only a sample has been checked. Read all rows as text first: this stops at a broken record."
                    : "";
            steps.add(Step.of(Kind.PREPARE, comment, sql));
        }
        StringBuilder cases = new StringBuilder(
                "    WHEN " + skippable() + "\n    THEN 'Stopped: an empty row or a repeated header would be loaded'");
        for (int i = 0; i < columns.size(); i++) {
            if (!fails(i).equals("FALSE")) {
                cases.append("\n    WHEN " + fails(i) + "\n    THEN ")
                        .append(Sql.literal(Guard.LEAD + columns.get(i).name() + " would not keep the value ")
                                + " || NVL(" + field(i) + ", 'NULL')");
            }
        }
        steps.add(Step.of(
                Kind.PREPARE,
                "Fails, quoting the value, if any would not load unchanged. Otherwise gives NULL.",
                "SELECT TO_NUMBER(MIN(CASE\n" + cases + "\nEND)) AS FAULT\nFROM " + name));
        return steps;
    }

    /** For rows that were never read here: a guard that a table holds just what these texts stand for. */
    static Step sameAs(List<TextTable> texts, ObjectName loaded, boolean cast) {
        List<Column> columns = texts.get(0).columns;
        int[] fields = IntStream.range(0, columns.size())
                .filter(i -> columns.get(i).origin() == Origin.FIELD)
                .toArray();
        String expected = texts.stream()
                .map(text -> IntStream.of(fields)
                        .mapToObj(i -> "CAST(" + ColumnSql.expression(columns.get(i), text.field(i)) + " AS "
                                + columns.get(i).type() + ")")
                        .collect(joining(
                                ",\n            ", "\n        SELECT\n            ", "\n        FROM " + text.name)))
                .collect(joining("\n        UNION ALL"));
        String found = IntStream.of(fields)
                .mapToObj(i -> ProofSql.value(columns.get(i), cast))
                .collect(joining(", "));
        return new Guard()
                .when(
                        "(SELECT HASH_AGG(" + found + ") FROM " + loaded + ")\n        <> ("
                                + ProofSql.hashOf("(" + expected + ")") + ")",
                        "The loaded rows differ from those that were read as text.")
                .over("", "Compare with the text. Any difference stops the script.");
    }

    private String fails(int column) {
        return columns.get(column).origin() == Origin.FIELD
                ? SurvivalSql.fails(columns.get(column), field(column))
                : "FALSE";
    }

    private String field(int column) {
        int position = framing.positions().get(column);
        return position < 0 ? "CAST(NULL AS VARCHAR)" : "C" + (position + 1);
    }

    /** Rows of only delimiters, and the header again where files were joined. */
    private String skippable() {
        if (framing.width() == 1) {
            return "FALSE";
        }
        PlannedFile first = files.values().iterator().next().file();
        String empty = "TRIM("
                + fields("C").stream().map(field -> "NVL(" + field + ", '')").collect(joining(" || ")) + ") = ''";
        String header = IntStream.range(0, 2)
                .mapToObj(i -> "REGEXP_REPLACE(UPPER(NVL(C" + (i + 1) + ", '')), '[^A-Z0-9]', '') = "
                        + Sql.literal(first.keys().get(i).replaceAll("[^A-Z0-9]", "")))
                .collect(joining(" AND "));
        boolean comparable = first.format().headerRows() > 0
                && first.keys().subList(0, 2).stream().allMatch(key -> key.matches(".*[A-Z].*"));
        return "(" + empty + (comparable ? " OR " + header : "") + ")";
    }

    private List<String> fields(String prefix) {
        return IntStream.rangeClosed(1, framing.width())
                .mapToObj(i -> prefix + i)
                .toList();
    }
}
