package dev.snowchute.standin;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.duckdb.DuckDBConnection;

/** What all sessions share. Whoever reads or changes it holds its monitor. */
final class Account implements AutoCloseable {
    static final String DEFAULT_ROLE = "LOADER";
    static final String PUBLIC_SCHEMA = "PUBLIC";
    static final String INFORMATION_SCHEMA = "INFORMATION_SCHEMA";

    private final Map<String, Set<String>> schemasByDatabase = new TreeMap<>();
    private final Map<String, Integration> integrations = new TreeMap<>();
    private final Map<String, Warehouse> warehouses = new TreeMap<>();
    private final Map<String, CopyJob> copyJobs = new HashMap<>();
    private final Grants grants = new Grants();
    private final Catalog catalog = new Catalog();
    private final AtomicLong sequence = new AtomicLong();
    private final DuckDBConnection duckDb;
    private final Path scratch;
    private final Stage userStage;
    private URI s3Endpoint;

    Account() throws IOException, SQLException {
        var properties = new Properties();
        properties.setProperty("autoinstall_known_extensions", "false");
        properties.setProperty("autoload_known_extensions", "false");
        duckDb = DriverManager.getConnection("jdbc:duckdb:", properties).unwrap(DuckDBConnection.class);
        scratch = Files.createTempDirectory("standin");
        String id = newId();
        userStage = new Stage(id, null, false, Instant.EPOCH, null, null, false, new InternalFiles(id, "", scratch));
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

    /** A schema's object is taken to exist, since its securable can only come from the object itself. */
    boolean exists(Securable object) {
        String name = object.name().last();
        return switch (object.type()) {
            case ACCOUNT, TABLE, STAGE, FILE_FORMAT -> true;
            case ROLE -> grants.roles().contains(name);
            case WAREHOUSE -> warehouses.containsKey(name);
            case INTEGRATION -> integrations.containsKey(name);
            case DATABASE -> schemasByDatabase.containsKey(name);
            case SCHEMA ->
                schemasByDatabase
                        .getOrDefault(object.name().parent().last(), Set.of())
                        .contains(name);
        };
    }

    Map<String, Integration> integrations() {
        return integrations;
    }

    Map<String, Warehouse> warehouses() {
        return warehouses;
    }

    /** By query id. */
    Map<String, CopyJob> copyJobs() {
        return copyJobs;
    }

    Grants grants() {
        return grants;
    }

    Stage userStage() {
        return userStage;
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
