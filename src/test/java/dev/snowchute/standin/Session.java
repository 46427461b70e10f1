package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** One connection's context, transaction and temporary objects. A part of the context that is not set is null. */
final class Session implements AutoCloseable {
    private final Account account;
    private final RowStore store;
    private final Catalog temporary = new Catalog();
    private Parameters parameters = Parameters.DEFAULTS;
    private String role = Account.DEFAULT_ROLE;
    private String warehouse;
    private String database;
    private String schema;
    private boolean inTransaction;

    Session(Account account) {
        this.account = account;
        this.store = account.openStore();
    }

    Account account() {
        return account;
    }

    RowStore store() {
        return store;
    }

    Parameters parameters() {
        return parameters;
    }

    String role() {
        return role;
    }

    String warehouse() {
        return warehouse;
    }

    String database() {
        return database;
    }

    String schema() {
        return schema;
    }

    void alter(Options options) {
        boolean setsAutocommit = options.has("AUTOCOMMIT");
        parameters = parameters.with(options);
        if (setsAutocommit) {
            // Snowflake commits even if the value stays the same.
            endTransaction(true);
        }
    }

    void use(ObjectType type, Name name) {
        String wanted = name.last();
        switch (type) {
            case ROLE -> role = existing(wanted, Account.ROLES.contains(wanted));
            case WAREHOUSE -> warehouse = existing(wanted, wanted.equals(Account.WAREHOUSE));
            case DATABASE -> {
                database = existing(wanted, account.schemasByDatabase().containsKey(wanted));
                schema = Account.PUBLIC_SCHEMA;
            }
            default -> {
                String parent = databaseOf(name.parent());
                schema = existing(wanted, account.hasSchema(parent, wanted));
                database = parent;
            }
        }
    }

    void requireWarehouse() {
        if (warehouse == null) {
            throw new SqlError(
                    "000606",
                    "57P03",
                    "No active warehouse selected in the current session.  Select an active warehouse with the 'use warehouse' command.");
        }
    }

    /** The database named, or the current one if the name has no parts. */
    String databaseOf(Name name) {
        return name.parts().isEmpty() ? current(database, "090105", "database") : name.last();
    }

    /** The schema named, or the current one if the name has no parts, with its database. */
    Name schemaOf(Name name) {
        return name.parts().isEmpty()
                ? new Name(List.of(databaseOf(name), current(schema, "090106", "schema")))
                : new Name(List.of(databaseOf(name.parent()), name.last()));
    }

    /** Completes the name of a table or stage, whose database and schema must exist. */
    FullName qualify(Name name) {
        Name container = schemaOf(name.parent());
        var full = new FullName(container.parent().last(), container.last(), name.last());
        if (!account.schemasByDatabase().containsKey(full.database())) {
            throw SqlError.missing("Database", full.database());
        }
        if (!account.hasSchema(full.database(), full.schema())) {
            throw SqlError.missing("Schema", container.toString());
        }
        return full;
    }

    Catalog catalog(boolean isTemporary) {
        return isTemporary ? temporary : account.catalog();
    }

    /** A temporary object hides a permanent one of the same name. */
    <T> Optional<T> find(FullName name, Function<Catalog, Map<FullName, T>> shelf) {
        return Optional.ofNullable(shelf.apply(temporary)
                .getOrDefault(name, shelf.apply(account.catalog()).get(name)));
    }

    Table table(Name name) {
        FullName full = qualify(name);
        return find(full, Catalog::tables).orElseThrow(() -> SqlError.missing("Table", full.toString()));
    }

    Stage stage(Name name) {
        FullName full = qualify(name);
        return find(full, Catalog::stages).orElseThrow(() -> SqlError.missing("Stage", full.toString()));
    }

    List<Table> tables() {
        return all(Catalog::tables);
    }

    List<Stage> stages() {
        return all(Catalog::stages);
    }

    void begin() {
        inTransaction = true;
    }

    void endTransaction(boolean commit) {
        inTransaction = false;
        store.endTransaction(commit);
    }

    /** Stores a statement's rows, committing them unless a transaction is open. */
    void write(Runnable change) {
        inTransaction |= !parameters.autocommit();
        try {
            change.run();
        } catch (RuntimeException e) {
            // Only a fault in DuckDB gets here, and it cannot undo part of a transaction.
            endTransaction(false);
            throw e;
        }
        if (!inTransaction) {
            endTransaction(true);
        }
    }

    @Override
    public void close() throws SQLException {
        endTransaction(false);
        temporary.tables().values().forEach(store::drop);
        temporary.tables().clear();
        store.close();
    }

    private <T> List<T> all(Function<Catalog, Map<FullName, T>> shelf) {
        return Stream.of(temporary, account.catalog())
                .flatMap(catalog -> shelf.apply(catalog).entrySet().stream())
                .sorted(Comparator.comparing(entry -> entry.getKey().toString()))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static String existing(String name, boolean exists) {
        if (!exists) {
            throw SqlError.noSuchObject();
        }
        return name;
    }

    private static String current(String name, String code, String kind) {
        if (name == null) {
            throw new SqlError(
                    code,
                    "22000",
                    "This session does not have a current " + kind + ". Call 'USE " + kind.toUpperCase(Locale.ROOT)
                            + "', or use a qualified name.");
        }
        return name;
    }
}
