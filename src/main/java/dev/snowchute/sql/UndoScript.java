package dev.snowchute.sql;

import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.TableState;
import dev.snowchute.sql.Step.Kind;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.List;

/** The script that puts a table back as it was before a load, keeping what it holds now under another name. */
public final class UndoScript {
    private static final String CHANGED = "The table has changed since that load, so it is not undone.";

    private UndoScript() {}

    public static Script of(Receipt load, TableState state, ObjectName backup) {
        ObjectName table = load.table();
        List<Step> steps = new ArrayList<>(SessionSql.opening(load.role(), load.warehouse(), List.of()));
        List<String> remarks = new ArrayList<>(load.lasting());
        String keep = "The table as it is now stays, under another name, as the way back.";
        switch (load.mode()) {
            case CREATE ->
                steps.addAll(List.of(unchanged(load), Step.of(Kind.COMMIT, keep, TableSql.rename(table, backup))));
            case REBUILD ->
                steps.addAll(List.of(
                        unchanged(load),
                        Step.of(Kind.DEFINE, keep, TableSql.rename(table, backup))
                                .undoneBy(TableSql.rename(backup, table)),
                        Step.of(Kind.COMMIT, "Bring back the table that was replaced.", TableSql.undrop(table))));
            case APPEND, REPLACE, REPLACE_FILES, UPDATE -> {
                steps.addAll(restoreRows(load, state, backup));
                remarks.add(
                        load.mode() == Mode.REPLACE
                                ? "Snowflake's own memory of the files loaded before does not come back."
                                : "Snowflake's own history still lists the load.");
            }
        }
        return new Script(
                "Undo load " + load.id() + " of " + table + ", made at " + Words.time(load.started()) + ".",
                List.copyOf(remarks),
                List.copyOf(steps),
                List.of());
    }

    /** DELETE rather than TRUNCATE, which would make Snowflake load every earlier file again. */
    private static List<Step> restoreRows(Receipt load, TableState state, ObjectName backup) {
        ObjectName table = load.table();
        ObjectName before = table.sibling("SNOWCHUTE_BEFORE_" + load.id());
        List<String> names = state.columns().stream()
                .map(column -> Names.quoted(column.name()))
                .toList();
        return List.of(
                Step.of(
                                Kind.DEFINE,
                                "A clone of the table as it is now, as the way back.",
                                "CREATE " + (state.isTransient() ? "TRANSIENT " : "") + "TABLE " + backup + " CLONE "
                                        + table)
                        .undoneBy(TableSql.drop(backup)),
                Step.of(
                        Kind.PREPARE,
                        "The rows as they were just before the load was committed.",
                        TableSql.drop(before)),
                Step.of(
                                Kind.PREPARE,
                                "",
                                "CREATE TEMPORARY TABLE " + before + " AS\nSELECT * FROM " + around("BEFORE", load))
                        .undoneBy(TableSql.drop(before)),
                SessionSql.BEGIN,
                SessionSql.IDENTIFY,
                Step.of(
                        Kind.CHANGE,
                        "Wait for others who are changing rows, and keep them out until COMMIT.",
                        "DELETE FROM " + table + " WHERE FALSE"),
                unchanged(load),
                Step.of(Kind.CHANGE, "Remove today's rows.", "DELETE FROM " + table),
                new Guard()
                        .when("$1 <> (SELECT COUNT(*) FROM " + backup + ")", CHANGED)
                        .over(Guard.PREVIOUS_RESULT, "Confirm that nobody added rows in the last moment."),
                Step.of(
                        Kind.CHANGE,
                        "Put back the earlier ones.",
                        "INSERT INTO " + table + " " + Sql.list(names) + "\nSELECT " + String.join(", ", names)
                                + "\nFROM " + before),
                Step.of(Kind.COMMIT, "Keep that.", "COMMIT"),
                Step.of(Kind.CLEAN_UP, "", TableSql.drop(before)));
    }

    /** Compares the rows themselves, so that it does not matter who wrote in the instant after the commit. */
    public static Step unchanged(Receipt load) {
        String committed = load.mode().definesColumns()
                ? String.valueOf(Long.parseLong(load.mark(Receipt.Mark.SEAL)))
                : "(" + ProofSql.hashOf(around("AT", load)) + ")";
        return new Guard()
                .when("(" + ProofSql.hashOf(load.table().toString()) + ")\n        <> " + committed, CHANGED)
                .over("", "Confirm that the table is still as the load left it.");
    }

    private static String around(String when, Receipt load) {
        return load.table() + " " + when + "(STATEMENT => " + Sql.literal(load.mark(Receipt.Mark.COMMIT)) + ")";
    }
}
