package dev.snowchute.flow;

import dev.snowchute.plan.ExistingColumn;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Target;
import dev.snowchute.source.Selection;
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
            Warehouse warehouse, Target asked, boolean findReach, Selection selection, Progress progress) {
        if (!(warehouse instanceof Snowflake snowflake)) {
            return new Target(
                    asked.table(),
                    asked.mode(),
                    existingColumns(warehouse, asked.table(), asked.mode()),
                    "",
                    "",
                    asked.reach());
        }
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
            throw new Failure("No warehouse is chosen, and the connection has no default.", "Name one.");
        }
        List<ExistingColumn> existing = existingColumns(snowflake, table, asked.mode());
        Reach reach = findReach ? snowflake.findReach(selection.files(), table, progress) : asked.reach();
        if (reach instanceof Reach.KeyPlaceholders) {
            throw new Failure(
                    "A script with placeholders for keys can be copied, but not run.",
                    "Choose another way to the bucket.");
        }
        if (reach instanceof Reach.Stage stage && !findReach) {
            reach = snowflake.stage(stage.name().within(table.database(), table.schema()));
        }
        return new Target(table, asked.mode(), existing, defaults.role(), compute, reach);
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
