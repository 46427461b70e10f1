package dev.snowchute.warehouse.practice;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.snowchute.check.Row;
import dev.snowchute.check.RowReader;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.Values;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.QueryResults;
import dev.snowchute.work.Progress;
import java.nio.file.Path;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/** One load into the practice database, as one transaction: closing the connection early undoes all of it. */
final class PracticeLoad {
    static final List<String> STEPS = List.of("Prepare the table", "Write the checked rows", "Commit");

    private static final String INCOMING = "snowchute_incoming";

    private final DuckDBConnection connection;
    private final Statement sql;
    private final Load load;
    private final List<Column> columns;
    private final String name;

    PracticeLoad(DuckDBConnection connection, Statement sql, Load load) {
        this.connection = connection;
        this.sql = sql;
        this.load = load;
        this.columns = load.plan().loaded();
        this.name = load.plan().target().table().name();
    }

    /** DuckDB's names ignore case. */
    static Table columnsOf(Statement sql, String table) throws SQLException {
        return QueryResults.run(
                sql,
                "FROM duckdb_columns() WHERE database_name = current_database() AND schema_name = 'main'"
                        + " AND NOT internal AND lower(table_name) = lower(" + DuckTypes.literal(table)
                        + ") ORDER BY column_index");
    }

    Receipt run(Path file, IntConsumer starting, Progress progress) throws SQLException {
        starting.accept(0);
        sql.execute("BEGIN");
        if (!PracticeHistory.exists(sql, file)) {
            PracticeHistory.create(sql);
        }
        boolean creating = load.plan().target().mode() == Mode.CREATE;
        List<String> types = types();
        String table = DuckTypes.quoted(name);
        String definitions = IntStream.range(0, columns.size())
                .mapToObj(i -> DuckTypes.quoted(columns.get(i).name()) + " " + types.get(i))
                .collect(joining(", ", " (", ")"));
        // An appender fills every column in order, so rows for an existing table pass through one of our own.
        sql.execute("CREATE TABLE " + (creating ? table : "snowchute_meta." + INCOMING) + definitions);
        for (int i = 0; i < columns.size(); i++) {
            Column column = columns.get(i);
            if (!load.plan().target().has(column)) {
                if (!creating) {
                    sql.execute("ALTER TABLE " + table + " ADD COLUMN " + DuckTypes.quoted(column.name()) + " "
                            + types.get(i));
                }
                sql.execute("COMMENT ON COLUMN " + table + "." + DuckTypes.quoted(column.name()) + " IS "
                        + DuckTypes.literal(column.type().toString()));
            }
        }
        starting.accept(1);
        write(creating ? "main" : "snowchute_meta", creating ? name : INCOMING, types);
        if (!creating) {
            sql.execute("INSERT INTO " + table + " BY NAME FROM snowchute_meta." + INCOMING);
            sql.execute("DROP TABLE snowchute_meta." + INCOMING);
        }
        Table history = PracticeHistory.latest(sql, load.findings().files().size());
        Table firstRows = QueryResults.run(sql, "SELECT COLUMNS(*)::VARCHAR FROM " + table + " LIMIT 100");
        load.ensureUnchanged().run();
        progress.stopIfCancelled();
        starting.accept(2);
        sql.execute("COMMIT");
        return new Receipt(new ObjectName("", "", name), load.findings().files(), history, firstRows, List.of());
    }

    private List<String> types() throws SQLException {
        Table existing = columnsOf(sql, name);
        Set<String> keptAsText = existing.rows().stream()
                .filter(row -> existing.cell(row, "data_type").equals(DuckTypes.TEXT))
                .map(row -> existing.cell(row, "column_name"))
                .collect(Collectors.toSet());
        return columns.stream()
                .map(column -> keptAsText.contains(column.name())
                        ? DuckTypes.TEXT
                        : DuckTypes.of(
                                column.type(),
                                requireNonNull(load.findings().columns().get(column.key()))
                                        .subMicro()))
                .toList();
    }

    private void write(String schema, String table, List<String> types) throws SQLException {
        String time = Values.spell(OffsetDateTime.now(ZoneId.systemDefault()).truncatedTo(ChronoUnit.SECONDS));
        for (FileTally tally : load.findings().files()) {
            long written = 0;
            Row firstRejected = null;
            try (RowReader rows = new RowReader(load.plan(), tally.file(), load.contents());
                    DuckDBAppender out = connection.createAppender(schema, table)) {
                for (Row row; (row = rows.next()) != null; ) {
                    if (row.status() == Row.Status.ACCEPTED) {
                        out.beginRow();
                        for (int i = 0; i < columns.size(); i++) {
                            DuckTypes.append(
                                    out,
                                    row.values().get(i),
                                    columns.get(i).type(),
                                    types.get(i).equals(DuckTypes.TEXT));
                        }
                        out.endRow();
                        written++;
                    } else if (row.status() == Row.Status.REJECTED && firstRejected == null) {
                        firstRejected = row;
                    }
                }
                // Closing would flush too, but hides any error.
                out.flush();
            }
            if (written != tally.accepted()) {
                throw Load.rowsDiffer(tally.file());
            }
            PracticeHistory.record(connection, name, tally, time, firstRejected, columns);
        }
    }
}
