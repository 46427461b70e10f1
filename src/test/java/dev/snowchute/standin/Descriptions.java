package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.ZoneOffset;
import java.time.temporal.Temporal;
import java.util.List;
import java.util.Locale;

/** DESCRIBE, for which any privilege on the object is enough. */
record Descriptions(Session session) {
    private static final List<Column> PROPERTIES =
            Result.columns("property", "property_type", "property_value", "property_default");

    Result transaction(long id) {
        Transaction transaction = session.account().transactions().get(id);
        if (transaction == null) {
            throw SqlError.missing("Transaction", Long.toString(id));
        }
        return new Result(Result.Type.DESCRIBE, Transaction.DESCRIPTION, List.<Object[]>of(transaction.description()));
    }

    Result describe(Command.Describe describe) {
        if (describe.type() == ObjectType.TABLE) {
            return new Result(
                    Result.Type.DESCRIBE,
                    Result.columns("name", "type", "kind", "null?", "default", "expression", "comment"),
                    session.lookup().table(describe.name()).columns().stream()
                            .map(column -> Result.row(
                                    column.name(),
                                    column.type().toString(),
                                    "COLUMN",
                                    column.nullable() ? "Y" : "N",
                                    literal(column.defaultValue()),
                                    null,
                                    null))
                            .toList());
        }
        if (describe.type() == ObjectType.FILE_FORMAT) {
            CsvFormat format = session.lookup().fileFormat(describe.name()).requireCsv();
            return new Result(Result.Type.DESCRIBE, PROPERTIES, FormatProperties.rows(format));
        }
        Integration integration = session.lookup().integration(describe.name().last());
        return new Result(
                Result.Type.DESCRIBE,
                PROPERTIES,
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

    private static String literal(Object value) {
        String text = Cells.text(value, ZoneOffset.UTC);
        if (value instanceof String || value instanceof Temporal) {
            return "'" + text.replace("'", "''") + "'";
        }
        return value instanceof Boolean ? text.toUpperCase(Locale.ROOT) : text;
    }
}
