package dev.snowchute.flow;

import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.sql.Privilege;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.List;

/** Holds a target, as the user gave it, against what the warehouse has. */
public final class Targets {
    private Targets() {}

    /**
     * Fills in the session's defaults, the table's columns and the way to the files. Refuses what could not work.
     *
     * @param findReach whether to look for a way for Snowflake to read the files, rather than take the target's
     */
    public static Target resolve(
            Warehouse warehouse, Target asked, boolean findReach, Inspector inspector, Progress progress) {
        if (!(warehouse instanceof Snowflake snowflake)) {
            return asked.withTable(asked.table(), existingColumns(warehouse, asked.table(), asked.mode()));
        }
        Target named = named(snowflake, asked);
        if (named.reach() instanceof Reach.AwsKeys) {
            if (named.staging().namesStage()) {
                throw new Failure(
                        "Your AWS keys only ever go into a temporary stage.",
                        "Name no stage, or use a storage integration.");
            }
            snowflake.lend(inspector::awsKeys);
        }
        ObjectName table = named.table();
        if (!snowflake.hasSchemaOf(table)) {
            throw new Failure(
                    "The role " + named.role() + " sees no schema " + table.database() + "." + table.schema() + ".",
                    "Check the name, or create it. If it exists, an administrator can run: "
                            + Privilege.usage("DATABASE", table.database()).grantTo(named.role()) + " "
                            + Privilege.onSchema("USAGE", table).grantTo(named.role()));
        }
        Target target = snowflake.withStages(named.withTable(table, existingColumns(snowflake, table, named.mode())));
        return findReach && !(target.reach() instanceof Reach.Stage)
                ? target.through(snowflake.findReach(inspector.selection().files(), table, progress), target.staging())
                : target;
    }

    /** Takes the role, and completes the names from the session's defaults. */
    public static Target named(Snowflake snowflake, Target asked) {
        if (!asked.role().isEmpty()) {
            snowflake.useRole(asked.role());
        }
        Snowflake.Defaults defaults = snowflake.defaults();
        ObjectName table = asked.table().within(defaults.database(), defaults.schema());
        String compute = asked.warehouse().isEmpty() ? defaults.warehouse() : asked.warehouse();
        if (!table.isQualified()) {
            throw new Failure(
                    "The connection has no default database and schema.", "Name the table as DB.SCHEMA.NAME.");
        }
        if (compute.isEmpty()) {
            throw new Failure(
                    "No warehouse is chosen, and the role " + defaults.role() + " has none by default.",
                    "Name one. If it may use none, an administrator can run: "
                            + Privilege.usage("WAREHOUSE", "A_WAREHOUSE").grantTo(defaults.role()));
        }
        return new Target(table, asked.mode(), List.of(), defaults.role(), compute, asked.reach(), asked.staging());
    }

    /** With no connection to ask: a stage named for files that are not in S3 can only be one to upload them to. */
    public static Target unconnected(Target asked, Selection selection) {
        return asked.reach() instanceof Reach.Stage stage
                        && selection.files().stream().allMatch(file -> file.s3().isEmpty())
                ? asked.through(Reach.NOT_ASKED, asked.staging().withStage(stage.name(), true))
                : asked;
    }

    /** What would stop the load in this warehouse, as far as can be told beforehand. */
    public static List<Failure> preflight(Warehouse warehouse, Inspection inspection, Progress progress) {
        return warehouse instanceof Snowflake snowflake
                ? snowflake.preflight(inspection.plan(), inspection.routes(), progress)
                : List.of();
    }

    private static List<ExistingColumn> existingColumns(Warehouse warehouse, ObjectName table, Mode mode) {
        List<ExistingColumn> existing = warehouse.describe(table);
        if (mode == Mode.CREATE && !existing.isEmpty()) {
            throw new Failure("The table " + table + " already exists.", "Choose another name, or append to it.");
        }
        if (mode == Mode.APPEND && existing.isEmpty()) {
            throw new Failure(
                    "There is no table " + table + " to append to.",
                    "Check the name and the role, or create the table.");
        }
        return existing;
    }
}
