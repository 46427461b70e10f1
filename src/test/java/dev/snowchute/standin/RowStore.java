package dev.snowchute.standin;

import java.math.BigDecimal;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;

/**
 * One session's connection to DuckDB. Values are kept as the text of their Java form, since DuckDB's types cannot hold
 * nanoseconds across all years, or an offset.
 */
final class RowStore implements AutoCloseable {
    private final DuckDBConnection connection;
    private final AtomicLong sequence;
    private boolean writing;

    RowStore(DuckDBConnection database, AtomicLong sequence) {
        this.sequence = sequence;
        try {
            this.connection = database.duplicate().unwrap(DuckDBConnection.class);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    void create(Table table) {
        String columns = IntStream.range(0, table.columns().size())
                .mapToObj(i -> ", c" + i + " VARCHAR")
                .collect(Collectors.joining());
        execute("CREATE TABLE " + table.id() + " (load_order BIGINT" + columns + ")");
    }

    void addColumn(Table table, int index) {
        Column added = table.columns().get(index);
        String column = "c" + index;
        execute("ALTER TABLE " + table.id() + " ADD COLUMN " + column + " VARCHAR");
        if (added.defaultValue() != null) {
            execute(
                    "UPDATE " + table.id() + " SET " + column + " = ?",
                    added.defaultValue().toString());
        }
    }

    void drop(Table table) {
        execute("DROP TABLE " + table.id());
    }

    /** DuckDB's transaction starts only here, so until then a session sees what others commit, as in Snowflake. */
    void append(Table table, List<Object[]> rows) {
        if (!writing) {
            execute("BEGIN");
            writing = true;
        }
        try (DuckDBAppender appender = connection.createAppender(DuckDBConnection.DEFAULT_SCHEMA, table.id())) {
            for (Object[] row : rows) {
                appender.beginRow().append(sequence.incrementAndGet());
                for (Object value : row) {
                    appender.append(value == null ? null : value.toString());
                }
                appender.endRow();
            }
            appender.flush();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    List<Object[]> read(Table table) {
        try (var statement = connection.createStatement();
                ResultSet stored = statement.executeQuery("FROM " + table.id() + " ORDER BY load_order")) {
            var rows = new ArrayList<Object[]>();
            while (stored.next()) {
                var row = new Object[table.columns().size()];
                for (int i = 0; i < row.length; i++) {
                    String text = stored.getString(i + 2);
                    row[i] = text == null
                            ? null
                            : decode(text, table.columns().get(i).type());
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    long count(Table table) {
        try (var statement = connection.createStatement();
                ResultSet count = statement.executeQuery("SELECT count(*) FROM " + table.id())) {
            count.next();
            return count.getLong(1);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    void endTransaction(boolean commit) {
        if (writing) {
            writing = false;
            execute(commit ? "COMMIT" : "ROLLBACK");
        }
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static Object decode(String text, DataType type) {
        return switch (type.kind()) {
            case NULL, VARCHAR -> text;
            case NUMBER -> new BigDecimal(text);
            case FLOAT -> Double.valueOf(text);
            case BOOLEAN -> Boolean.valueOf(text);
            case DATE -> LocalDate.parse(text);
            case TIME -> LocalTime.parse(text);
            case TIMESTAMP_NTZ -> LocalDateTime.parse(text);
            case TIMESTAMP_LTZ -> Instant.parse(text);
            case TIMESTAMP_TZ -> OffsetDateTime.parse(text);
        };
    }

    private void execute(String sql, String... parameters) {
        try (var statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setString(i + 1, parameters[i]);
            }
            statement.execute();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
