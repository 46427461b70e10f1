package dev.snowchute.standin;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;

/** What all sessions share. Whoever reads or changes it holds its monitor. */
final class Account implements AutoCloseable {
    static final String DEFAULT_ROLE = "LOADER";
    static final List<String> ROLES = List.of(DEFAULT_ROLE, "PUBLIC");
    static final String WAREHOUSE = "LOAD_WH";
    static final String PUBLIC_SCHEMA = "PUBLIC";
    static final String INFORMATION_SCHEMA = "INFORMATION_SCHEMA";

    private final Map<String, Set<String>> schemasByDatabase = new TreeMap<>();
    private final Map<String, Integration> integrations = new TreeMap<>();
    private final Catalog catalog = new Catalog();
    private final AtomicLong sequence = new AtomicLong();
    private final DuckDBConnection duckDb;
    private final Path scratch;
    private URI s3Endpoint;

    Account() throws IOException, SQLException {
        var properties = new Properties();
        properties.setProperty("autoinstall_known_extensions", "false");
        properties.setProperty("autoload_known_extensions", "false");
        duckDb = DriverManager.getConnection("jdbc:duckdb:", properties).unwrap(DuckDBConnection.class);
        scratch = Files.createTempDirectory("standin");
        try (RowStore store = openStore()) {
            store.create(LoadHistory.STORED);
        }
    }

    RowStore openStore() {
        return new RowStore(duckDb, sequence);
    }

    Map<String, Set<String>> schemasByDatabase() {
        return schemasByDatabase;
    }

    boolean hasSchema(String database, String schema) {
        return database != null
                && schemasByDatabase.getOrDefault(database, Set.of()).contains(schema);
    }

    Map<String, Integration> integrations() {
        return integrations;
    }

    Integration integration(String name) {
        return Optional.ofNullable(integrations.get(name)).orElseThrow(() -> SqlError.missing("Integration", name));
    }

    Catalog catalog() {
        return catalog;
    }

    String newId() {
        return "object_" + sequence.incrementAndGet();
    }

    Path scratch() {
        return scratch;
    }

    URI s3Endpoint() {
        return s3Endpoint;
    }

    void s3Endpoint(URI endpoint) {
        s3Endpoint = endpoint;
    }

    @Override
    public void close() throws IOException, SQLException {
        duckDb.close();
        try (Stream<Path> files = Files.walk(scratch)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }
}
