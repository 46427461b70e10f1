package dev.snowchute.format.parquet;

import dev.snowchute.system.NativeLibrary;
import dev.snowchute.task.UnreadableFile;
import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Properties;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;

/** An offline DuckDB that streams one file in bounded memory. */
final class DuckDbSession implements AutoCloseable {
    /** The in-memory databases that no session is using. Starting one takes longer than reading a small file. */
    private static final Queue<DuckDBConnection> IDLE = new ConcurrentLinkedQueue<>();

    private final DuckDBConnection database;
    private final Connection connection;
    private final String pattern;

    DuckDbSession(Path file) {
        // DuckDB takes every path for a pattern, in which brackets make a character literal, but not a backslash.
        String path = file.toAbsolutePath().toString();
        pattern = path.replaceAll("[*?\\[]", "[$0]");
        if (!pattern.equals(path) && path.contains("\\") && File.separatorChar != '\\') {
            throw new UnreadableFile(path + " has both a backslash and one of * ? [ in its path.", "Rename it.");
        }
        try {
            DuckDBConnection idle = IDLE.poll();
            database = idle == null ? startDatabase() : idle;
            connection = database.duplicate();
            // Geometry stays bytes. The optimizer cannot improve a full scan, and is slow on thousands of columns.
            connection.createStatement().execute("SET enable_geoparquet_conversion = false; PRAGMA disable_optimizer");
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    private static DuckDBConnection startDatabase() throws SQLException {
        Properties settings = new Properties();
        settings.setProperty("autoinstall_known_extensions", "false");
        settings.setProperty("autoload_known_extensions", "false");
        settings.setProperty("jdbc_stream_results", "true");
        settings.setProperty("threads", "1");
        settings.setProperty("memory_limit", "1GB");
        settings.setProperty("temp_directory", "");
        settings.setProperty("enable_external_file_cache", "false");
        // Otherwise an internal error over one damaged file would fail the files after it.
        settings.setProperty("disable_database_invalidation", "true");
        return (DuckDBConnection) NativeLibrary.DUCKDB.use(() -> new DuckDBDriver().connect("jdbc:duckdb:", settings));
    }

    /** Runs a query in which {@code $1} is the file. Closing the session closes the result. */
    ResultSet query(String sql) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        statement.setString(1, pattern);
        return statement.executeQuery();
    }

    @Override
    public void close() {
        try {
            if (!connection.isClosed()) {
                connection.close();
                IDLE.add(database);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }
}
