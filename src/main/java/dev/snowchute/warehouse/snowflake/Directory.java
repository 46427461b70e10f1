package dev.snowchute.warehouse.snowflake;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.WarehouseSize;
import dev.snowchute.sql.Catalog;
import dev.snowchute.work.Failure;
import java.util.List;
import java.util.Optional;

/** What the session's role sees of the account: roles, warehouses, databases, schemas and tables. */
public final class Directory {
    private final Session session;

    Directory(Session session) {
        this.session = session;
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

    public Optional<WarehouseSize> sizeOf(String warehouse) {
        Table all = session.query(Catalog.WAREHOUSES);
        return all.rows().stream()
                .filter(row -> all.cell(row, "name").equals(warehouse))
                .findFirst()
                .flatMap(row -> WarehouseSize.parse(all.cell(row, "size")));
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

    List<String> tables(String database, String schema) {
        Table all = session.query(Catalog.tables(database, schema));
        return all.rows().stream()
                .filter(row -> !all.cell(row, "kind").equals("TEMPORARY"))
                .map(row -> all.cell(row, "name"))
                .toList();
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
}
