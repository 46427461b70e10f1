package dev.snowchute.destination.practice;

import dev.snowchute.destination.OverlapListener;
import dev.snowchute.destination.QueryResults;
import dev.snowchute.model.TextGrid;
import dev.snowchute.model.file.RowSource;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.sql.overlap.OverlapDialect;
import dev.snowchute.sql.overlap.OverlapResults;
import dev.snowchute.sql.overlap.OverlapSql;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Compares the rows of an append with a table of the practice database, by the queries that Snowflake gets. */
final class PracticeOverlap implements OverlapDialect {
    private final LoadPlan plan;
    private final OverlapListener listener;
    private final Map<Column, String> types;
    private final OverlapSql queries;

    /** @param types those of the trial table's columns */
    PracticeOverlap(LoadPlan plan, OverlapListener listener, Map<Column, String> types, String table, String trial) {
        this.plan = plan;
        this.listener = listener;
        this.types = types;
        this.queries = new OverlapSql(
                listener.comparison(), this, table, trial, plan.files().size() > 1);
    }

    /** Whether the trial table has a last column for each row's file. */
    boolean namesFiles() {
        return queries.severalFiles();
    }

    /** Returns the file for a value of that column, or the only file. */
    static RowSource fileOf(LoadPlan plan, String source) {
        return plan.files()
                .get(plan.files().size() > 1 ? Integer.parseInt(source) : 0)
                .unit();
    }

    /** Returns that column's value for the file at this position. The values sort as the files do. */
    static String sourceOf(int position) {
        return String.format(Locale.ROOT, "%09d", position);
    }

    void compare(Statement sql, Receipt.Draft draft) throws SQLException {
        List<TextGrid> results = new ArrayList<>();
        for (String query : queries.queries()) {
            results.add(QueryResults.run(sql, query));
        }
        listener.counted(OverlapResults.read(listener.comparison(), results, source -> fileOf(plan, source)), draft);
    }

    /** Returns what follows FROM to give the rows that the load adds. */
    String rowsToAdd() {
        return listener.comparison().addsOnlyNew() ? queries.newRows() : queries.trial();
    }

    @Override
    public String name(Column column) {
        return DuckTypes.quoted(column.name());
    }

    @Override
    public String hash(List<Column> columns) {
        return columns.stream().map(this::comparable).collect(Collectors.joining(", ", "hash(", ")"));
    }

    /** DuckDB's hash depends on a value's type and on the order of a JSON object's keys, and is the same for a wide 0 and -1. */
    private String comparable(Column column) {
        String value = "CAST(" + name(column) + " AS " + types.get(column) + ")";
        if (column.type().kind() == ColumnType.Kind.VARIANT) {
            return hashOfJson(value);
        }
        return DuckTypes.isWide(column.type()) ? "CAST(" + value + " AS VARCHAR)" : compared(column, value);
    }

    /** Returns a hash of a JSON value that ignores the order of its keys. */
    static String hashOfJson(String value) {
        return "(SELECT sum(hash(snowchute_path, snowchute_type, snowchute_atom)) FROM (SELECT fullkey, type, atom FROM (SELECT "
                + value + ") AS j(doc), json_tree(j.doc))"
                + " AS members(snowchute_path, snowchute_type, snowchute_atom))";
    }

    @Override
    public Optional<String> between(Column column, String least, String greatest) {
        return Optional.empty();
    }
}
