package dev.snowchute.flow;

import dev.snowchute.warehouse.snowflake.Snowflake;
import java.util.Arrays;
import java.util.List;

/**
 * What a role can see, and the choice within it that the lists below follow.
 */
public record Pickers(
        Snowflake.Defaults chosen,
        List<String> roles,
        List<String> warehouses,
        List<String> databases,
        List<String> schemas,
        List<String> tables) {

    /** Takes the role, and lists down to the tables of the schema. What is empty or not there falls to a default. */
    public static Pickers fill(Snowflake snowflake, String role, String database, String schema) {
        List<String> roles = snowflake.directory().roles();
        if (roles.contains(role)) {
            snowflake.useRole(role);
        }
        Snowflake.Defaults defaults = snowflake.defaults();
        List<String> databases = snowflake.directory().databases();
        String inDatabase = choose(databases, database, defaults.database());
        List<String> schemas =
                inDatabase.isEmpty() ? List.of() : snowflake.directory().schemas(inDatabase);
        String inSchema = choose(schemas, schema, defaults.schema(), "PUBLIC");
        return new Pickers(
                new Snowflake.Defaults(defaults.role(), defaults.warehouse(), inDatabase, inSchema),
                roles,
                snowflake.directory().warehouses(),
                databases,
                schemas,
                inSchema.isEmpty() ? List.of() : snowflake.tables(inDatabase, inSchema));
    }

    private static String choose(List<String> names, String... preferred) {
        return Arrays.stream(preferred)
                .filter(names::contains)
                .findFirst()
                .orElse(names.size() == 1 ? names.get(0) : "");
    }
}
