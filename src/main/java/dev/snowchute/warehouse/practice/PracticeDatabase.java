package dev.snowchute.warehouse.practice;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.QueryResults;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Cancelled;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.function.IntConsumer;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** A DuckDB file as a {@link Warehouse}. It is open only while in use, so that other programs can read it between. */
public final class PracticeDatabase implements Warehouse {
    private final Path file;

    private interface Work<T> {
        T with(DuckDBConnection connection, Statement sql) throws SQLException;
    }

    public PracticeDatabase(Path file) {
        this.file = file.toAbsolutePath();
    }

    public Path file() {
        return file;
    }

    @Override
    public List<ExistingColumn> describe(ObjectName table) {
        Table found = read(Table.EMPTY, (connection, sql) -> PracticeLoad.columnsOf(sql, table.name()));
        return found.rows().stream()
                .map(row -> new ExistingColumn(
                        found.cell(row, "column_name"),
                        DuckTypes.asSnowflake(found.cell(row, "data_type"), found.cell(row, "comment")),
                        Boolean.parseBoolean(found.cell(row, "is_nullable")),
                        !found.cell(row, "column_default").isEmpty()))
                .toList();
    }

    @Override
    public List<String> tables(String database, String schema) {
        return read(Table.EMPTY, (connection, sql) -> QueryResults.run(sql, "SHOW TABLES"))
                .column("name");
    }

    @Override
    public Table history(String database) {
        return read(
                Table.EMPTY,
                (connection, sql) ->
                        PracticeHistory.exists(sql, file) ? PracticeHistory.latest(sql, Long.MAX_VALUE) : Table.EMPTY);
    }

    @Override
    public List<String> steps(Load load) {
        return PracticeLoad.STEPS;
    }

    @Override
    public Receipt load(Load load, IntConsumer starting, Progress progress) {
        try {
            return open((connection, sql) -> new PracticeLoad(connection, sql, load).run(file, starting, progress));
        } catch (Cancelled e) {
            throw new Failure("The load was cancelled.", "Nothing was changed.", e);
        } catch (Failure e) {
            throw new Failure(e.what(), (e.remedy() + " Nothing was changed.").strip(), e);
        }
    }

    /** Looking at a database never makes one. */
    private <T> T read(T ifMissing, Work<T> work) {
        return Files.exists(file) ? open(work) : ifMissing;
    }

    private synchronized <T> T open(Work<T> work) {
        if (file.toString().contains(";")) {
            throw new Failure(
                    "DuckDB reads the semicolon in " + file + " as the start of its options.", "Use another path.");
        }
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
        } catch (IOException e) {
            throw Failure.io("make the folder of " + file, e);
        }
        try (Connection connection = new DuckDBDriver().connect("jdbc:duckdb:" + file, offline);
                Statement sql = connection.createStatement()) {
            // Given a data file, DuckDB opens a view of it in memory, where a load would be lost.
            if (QueryResults.run(sql, "FROM duckdb_databases() WHERE path IS NOT NULL")
                    .rows()
                    .isEmpty()) {
                throw new Failure(file + " is not a DuckDB database.", "Name a file that ends in .duckdb.");
            }
            return work.with((DuckDBConnection) connection, sql);
        } catch (SQLException e) {
            String said = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
            throw new Failure(
                    "The practice database says: " + said,
                    said.contains("lock") ? "Close the other program that has it open." : "",
                    e);
        }
    }
}
