package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;

/** One connection's context, transaction and temporary objects. A part of the context that is not set is null. */
final class Session implements AutoCloseable {
    private final Account account;
    private final boolean administrator;
    private final RowStore store;
    private final Catalog temporary = new Catalog();
    private Parameters parameters = Parameters.DEFAULTS;
    private String role = Account.DEFAULT_ROLE;
    private String warehouse;
    private String database;
    private String schema;
    private String lastCopyId;
    private boolean inTransaction;

    Session(Account account, boolean administrator) {
        this.administrator = administrator;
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

    Access access() {
        return new Access(account, role, administrator);
    }

    Lookup lookup() {
        return new Lookup(this);
    }

    /** A warehouse that the current role cannot use counts as none. */
    String warehouse() {
        return warehouse != null && access().holds(Privilege.USAGE, Securable.of(ObjectType.WAREHOUSE, warehouse))
                ? warehouse
                : null;
    }

    String database() {
        return database;
    }

    String schema() {
        return schema;
    }

    String lastCopyId() {
        return lastCopyId;
    }

    void remember(String queryId, CopyJob job) {
        lastCopyId = queryId;
        account.copyJobs().put(queryId, job);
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
        Access access = access();
        switch (type) {
            case ROLE -> role = usable(wanted, access.mayAssume(wanted));
            case WAREHOUSE -> warehouse = usable(wanted, access.holds(Privilege.USAGE, Securable.of(type, wanted)));
            case DATABASE -> {
                database = usable(wanted, access.holds(Privilege.USAGE, Securable.database(wanted)));
                schema = access.mayEnter(database, Account.PUBLIC_SCHEMA) ? Account.PUBLIC_SCHEMA : null;
            }
            default -> {
                String parent = databaseOf(name.parent());
                schema = usable(wanted, access.mayEnter(parent, wanted));
                database = parent;
            }
        }
    }

    /** Resumes the warehouse if it does so automatically. */
    void requireWarehouse() {
        if (administrator) {
            return;
        }
        Warehouse current = warehouse() == null ? null : account.warehouses().get(warehouse);
        if (current == null || !(current.running() || current.autoResume())) {
            throw new SqlError(
                    "000606",
                    "57P03",
                    "No active warehouse selected in the current session.  Select an active warehouse with the 'use warehouse' command.");
        }
        account.warehouses().put(warehouse, current.withRunning(true));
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

    Catalog catalog(boolean isTemporary) {
        return isTemporary ? temporary : account.catalog();
    }

    void drop(SchemaObject object) {
        if (object instanceof Table table) {
            store.drop(table);
        }
        catalog(object.temporary()).remove(object);
        account.grants().forget(object.securable());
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
        temporary.all().forEach(this::drop);
        store.close();
    }

    private static String usable(String name, boolean isUsable) {
        if (!isUsable) {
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
