package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.snowchute.plan.Account;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Secret;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Catalog;
import dev.snowchute.sql.Step;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Supplier;

/** A Snowflake account, signed in to. */
public final class Snowflake implements Warehouse, AutoCloseable {
    private final Session session;

    /** What a session uses when nothing else is chosen; empty where it has nothing. */
    public record Defaults(String role, String warehouse, String database, String schema) {}

    public Snowflake(Account account, Secret secret, Secret passcode) {
        session = new Session(account, secret, passcode);
        session.query(Catalog.EXACT_NAMES);
    }

    public Defaults defaults() {
        List<String> row = session.query(Catalog.SESSION).rows().get(0).stream()
                .map(cell -> requireNonNullElse(cell, ""))
                .toList();
        return new Defaults(row.get(0), row.get(1), row.get(2), row.get(3));
    }

    /** The roles that the user can take, which SHOW ROLES does not tell from those merely visible. */
    public List<String> roles() {
        try {
            return List.of(new ObjectMapper()
                    .readValue(session.query(Catalog.ROLES).rows().get(0).get(0), String[].class));
        } catch (JsonProcessingException e) {
            throw new Failure("Snowflake's list of roles could not be read.", "Type the role's name.", e);
        }
    }

    public void useRole(String role) {
        session.query(Catalog.useRole(role));
    }

    public void useWarehouse(String warehouse) {
        session.query(Catalog.useWarehouse(warehouse));
    }

    public List<String> warehouses() {
        return session.query(Catalog.WAREHOUSES).column("name");
    }

    public List<String> databases() {
        return session.query(Catalog.DATABASES).column("name");
    }

    public List<String> schemas(String database) {
        return session.query(Catalog.schemas(database)).column("name").stream()
                .filter(schema -> !schema.equals("INFORMATION_SCHEMA"))
                .toList();
    }

    @Override
    public List<String> tables(String database, String schema) {
        return session.query(Catalog.tables(database, schema)).column("name");
    }

    @Override
    public List<ExistingColumn> describe(ObjectName table) {
        Table found;
        try {
            found = session.query(Catalog.describe(table));
        } catch (Failure e) {
            if (SnowflakeFailures.isNotVisible(e)) {
                return List.of();
            }
            throw e;
        }
        return found.rows().stream()
                .filter(row -> found.cell(row, "kind").equals("COLUMN"))
                .map(row -> new ExistingColumn(
                        found.cell(row, "name"),
                        found.cell(row, "type"),
                        found.cell(row, "null?").equals("Y"),
                        !found.cell(row, "default").isEmpty()))
                .toList();
    }

    /** Finds a way for Snowflake to read these files itself, and proves it. */
    public Reach findReach(List<SourceFile> files, ObjectName table, Progress progress) {
        return new ReachFinder(session, table, progress).find(files);
    }

    /** The target, with what its named stage and file format turn out to be, and whether the role may make a stage. */
    public Target withStages(Target target) {
        return new Stages(session).resolve(target);
    }

    public boolean hasSchemaOf(ObjectName table) {
        return session.tryQuery(Catalog.schemas(table.database()))
                .orElse(Table.EMPTY)
                .column("name")
                .contains(table.schema());
    }

    /** Makes the schema, and its database if the role sees none of that name. */
    public void createSchema(String database, String schema) {
        if (!databases().contains(database)) {
            session.query(Catalog.createDatabase(database));
        }
        session.query(Catalog.createSchema(database, schema));
    }

    public List<Failure> preflight(LoadPlan plan, List<Route> routes, Progress progress) {
        return new Preflight(session, plan.target()).run(plan, routes, progress);
    }

    /** Only when the user has asked for Snowflake to read the bucket with their keys. */
    public void lend(Supplier<AwsAccess.Keys> keys) {
        session.lend(keys);
    }

    public RemoteCheck newCheck() {
        return new RemoteCheck(session);
    }

    /** Whether a statement has found the session gone. */
    public boolean isLost() {
        return session.isLost();
    }

    /** Asks the server whether the session still stands. */
    public boolean isAlive() {
        try {
            return !isLost() && session.tryQuery(Catalog.SESSION).isPresent();
        } catch (Failure e) {
            return false;
        }
    }

    @Override
    public Table history(String database) {
        return session.query(Catalog.loadHistory(database));
    }

    @Override
    public List<String> steps(Load load) {
        return load.script().steps().stream().map(Step::title).toList();
    }

    @Override
    public Receipt load(Load load, IntConsumer starting, Progress progress) {
        // No picker's statement may land inside the load's transaction.
        synchronized (session) {
            return new ScriptRun(session, load, progress).run(starting);
        }
    }

    @Override
    public void close() {
        session.close();
    }
}
