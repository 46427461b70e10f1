package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** SHOW and DESCRIBE. Every SHOW starts with a column that nobody wants, so that readers must go by name. */
record Listings(Session session) {
    private static final Instant ALWAYS = Instant.EPOCH;

    Result show(Command.Show show) {
        Account account = session.account();
        List<String> scope = scope(show);
        return switch (show.type()) {
            case ROLE ->
                listing(
                        show,
                        Account.ROLES.stream()
                                .map(role -> Result.row(
                                        ALWAYS,
                                        role,
                                        flag(role.equals(session.role())),
                                        flag(role.equals("PUBLIC") && !role.equals(session.role())))),
                        "is_current",
                        "is_inherited");
            case WAREHOUSE ->
                listing(
                        show,
                        Stream.of(Account.WAREHOUSE)
                                .map(name -> Result.row(
                                        ALWAYS,
                                        name,
                                        "STARTED",
                                        "X-Small",
                                        600,
                                        "true",
                                        flag(name.equals(session.warehouse())))),
                        "state",
                        "size",
                        "auto_suspend#",
                        "auto_resume",
                        "is_current");
            case DATABASE ->
                listing(
                        show,
                        account.schemasByDatabase().keySet().stream()
                                .map(name -> Result.row(
                                        ALWAYS, name, flag(name.equals(session.database())), "", "STANDARD")),
                        "is_current",
                        "origin",
                        "kind");
            case SCHEMA ->
                listing(
                        show,
                        account.schemasByDatabase().keySet().stream()
                                .filter(database ->
                                        scope.isEmpty() || scope.get(0).equals(database))
                                .flatMap(database -> account.schemasByDatabase().get(database).stream()
                                        .map(schema -> Result.row(ALWAYS, schema, database))),
                        "database_name");
            case TABLE ->
                listing(
                        show,
                        session.tables().stream()
                                .filter(table -> within(scope, table.name()))
                                .map(this::tableRow),
                        "database_name",
                        "schema_name",
                        "kind",
                        "rows#",
                        "bytes#",
                        "owner",
                        "retention_time",
                        "is_external");
            case STAGE ->
                listing(
                        show,
                        session.stages().stream()
                                .filter(stage -> within(scope, stage.name()))
                                .map(Listings::stageRow),
                        "database_name",
                        "schema_name",
                        "url",
                        "has_credentials",
                        "region",
                        "type",
                        "cloud",
                        "storage_integration");
            case INTEGRATION ->
                listing(
                        show,
                        account.integrations().keySet().stream()
                                .map(name -> Result.row(ALWAYS, name, "EXTERNAL_STAGE", "STORAGE", "true")),
                        "type",
                        "category",
                        "enabled");
        };
    }

    Result describe(Command.Describe describe) {
        if (describe.type() == ObjectType.TABLE) {
            return new Result(
                    Result.Type.DESCRIBE,
                    Result.columns("name", "type", "kind", "null?", "default", "expression", "comment"),
                    session.table(describe.name()).columns().stream()
                            .map(column -> Result.row(
                                    column.name(),
                                    column.type().toString(),
                                    "COLUMN",
                                    flag(column.nullable()),
                                    literal(column.defaultValue()),
                                    null,
                                    null))
                            .toList());
        }
        Integration integration = session.account().integration(describe.name().last());
        return new Result(
                Result.Type.DESCRIBE,
                Result.columns("property", "property_type", "property_value", "property_default"),
                List.of(
                        Result.row("ENABLED", "Boolean", "true", "false"),
                        Result.row("STORAGE_PROVIDER", "String", "S3", ""),
                        Result.row(
                                "STORAGE_ALLOWED_LOCATIONS",
                                "List",
                                String.join(",", integration.allowedLocations()),
                                "[]"),
                        Result.row("STORAGE_BLOCKED_LOCATIONS", "List", "", "[]"),
                        Result.row("STORAGE_AWS_IAM_USER_ARN", "String", "arn:aws:iam::000000000000:user/stand-in", ""),
                        Result.row(
                                "STORAGE_AWS_ROLE_ARN",
                                "String",
                                "arn:aws:iam::000000000000:role/" + integration.name(),
                                ""),
                        Result.row("STORAGE_AWS_EXTERNAL_ID", "String", "STAND_IN_" + integration.name(), "")));
    }

    /** The database, and perhaps the schema, to which a listing is confined; empty for the whole account. */
    private List<String> scope(Command.Show show) {
        if (show.within() == null || (show.container() == null && session.database() == null)) {
            return List.of();
        }
        Name container = Objects.requireNonNullElse(show.container(), new Name(List.of()));
        List<String> scope = show.within() == ObjectType.DATABASE
                ? List.of(session.databaseOf(container))
                : session.schemaOf(container).parts();
        if (!session.account().hasSchema(scope.get(0), scope.size() > 1 ? scope.get(1) : Account.INFORMATION_SCHEMA)) {
            throw SqlError.noSuchObject();
        }
        return scope;
    }

    private static boolean within(List<String> scope, FullName name) {
        return List.of(name.database(), name.schema()).subList(0, scope.size()).equals(scope);
    }

    private static Result listing(Command.Show show, Stream<Object[]> rows, String... moreColumns) {
        Pattern like = Patterns.like(Objects.requireNonNullElse(show.like(), "%"), "\\", true);
        return new Result(
                Result.Type.SHOW,
                Stream.concat(Result.columns("created_on@", "name").stream(), Result.columns(moreColumns).stream())
                        .toList(),
                rows.filter(row -> like.matcher((String) row[1]).matches()).toList());
    }

    private Object[] tableRow(Table table) {
        FullName name = table.name();
        return Result.row(
                table.created(),
                name.name(),
                name.database(),
                name.schema(),
                table.temporary() ? "TEMPORARY" : "TABLE",
                session.store().count(table),
                0,
                Account.DEFAULT_ROLE,
                "1",
                "N");
    }

    private static Object[] stageRow(Stage stage) {
        FullName name = stage.name();
        boolean external = stage.url() != null;
        return Result.row(
                stage.created(),
                name.name(),
                name.database(),
                name.schema(),
                external ? stage.url() : "",
                flag(stage.hasCredentials()),
                external ? "us-east-1" : null,
                (external ? "EXTERNAL" : "INTERNAL") + (stage.temporary() ? " TEMPORARY" : ""),
                external ? "AWS" : null,
                stage.integration());
    }

    private static String literal(Object value) {
        String text = Cells.text(value, ZoneOffset.UTC);
        if (value instanceof String || value instanceof Temporal) {
            return "'" + text.replace("'", "''") + "'";
        }
        return value instanceof Boolean ? text.toUpperCase(Locale.ROOT) : text;
    }

    private static String flag(boolean value) {
        return value ? "Y" : "N";
    }
}
