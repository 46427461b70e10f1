package dev.snowchute.warehouse;

import dev.snowchute.plan.Table;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** JDBC results as {@link Table}s. */
public final class QueryResults {
    private QueryResults() {}

    /** Runs a statement and reads all that it returns. */
    public static Table run(Statement statement, String sql) throws SQLException {
        if (!statement.execute(sql)) {
            return Table.EMPTY;
        }
        return read(statement.getResultSet());
    }

    public static Table read(ResultSet results) throws SQLException {
        try (results) {
            List<String> columns = new ArrayList<>();
            for (int i = 1; i <= results.getMetaData().getColumnCount(); i++) {
                columns.add(results.getMetaData().getColumnLabel(i));
            }
            List<List<@Nullable String>> rows = new ArrayList<>();
            while (results.next()) {
                List<@Nullable String> row = new ArrayList<>();
                for (int i = 1; i <= columns.size(); i++) {
                    row.add(results.getString(i));
                }
                rows.add(row);
            }
            return new Table(columns, rows);
        }
    }
}
