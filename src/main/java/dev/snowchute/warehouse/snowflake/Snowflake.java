package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.snowchute.plan.Account;
import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Secret;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.Catalog;
import dev.snowchute.sql.Step;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.List;
import java.util.function.IntConsumer;

/** A Snowflake account, signed in to. */
public final class Snowflake implements Warehouse, AutoCloseable {
    private final Session session;

    /** What a session uses when nothing else is chosen; empty where it has nothing. */
    public record Defaults(String role, String warehouse, String database, String schema) {}

    public Snowflake(Account account, Secret secret) {
        session = new Session(account, secret);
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

    /** The stage of this name, with the place that it points to. */
    public Reach.Stage stage(ObjectName name) {
        return ReachFinder.stages(session).stream()
                .filter(stage -> stage.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "The role sees no stage " + name + " that points to S3.", "Check the name and the role."));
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
