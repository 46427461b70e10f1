package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.Catalog;
import dev.snowchute.sql.Step;
import dev.snowchute.warehouse.Load;
import dev.snowchute.work.Cancelled;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** One run of a script: its statements exactly as shown, and the way back if one fails. */
final class ScriptRun {
    private final Session session;
    private final Load load;
    private final Progress progress;
    private final ObjectName table;
    private final Set<Step.Kind> done = EnumSet.noneOf(Step.Kind.class);
    private final Map<Step.Kind, Table> results = new EnumMap<>(Step.Kind.class);
    private final List<String> warnings = new ArrayList<>();

    ScriptRun(Session session, Load load, Progress progress) {
        this.session = session;
        this.load = load;
        this.progress = progress;
        this.table = load.plan().target().table();
    }

    Receipt run(IntConsumer starting) {
        List<Step> steps = load.script().steps();
        try (PartWriter parts = new PartWriter(load.plan(), load.contents())) {
            for (int i = 0; i < steps.size(); i++) {
                starting.accept(i);
                if (done.contains(Step.Kind.COMMIT)) {
                    lookAfterCommit(steps.get(i));
                } else {
                    runOrUndo(steps.get(i), parts);
                }
            }
        } finally {
            FileUtils.deleteQuietly(load.partsFolder().toFile());
        }
        return new Receipt(
                table,
                load.findings().files(),
                results.getOrDefault(Step.Kind.HISTORY, Table.EMPTY),
                results.getOrDefault(Step.Kind.LOOK, Table.EMPTY),
                List.copyOf(warnings));
    }

    private void runOrUndo(Step step, PartWriter parts) {
        try {
            progress.stopIfCancelled();
            execute(step, parts);
            done.add(step.kind());
        } catch (Failure e) {
            if (step.kind() == Step.Kind.COMMIT && SnowflakeFailures.isLostConnection(e)) {
                throw new Failure(
                        "The connection was lost during COMMIT, so it is not known whether the rows were kept.",
                        "Look at " + table + " and its LOAD_HISTORY before you load again.",
                        e);
            }
            throw new Failure(e.what(), (e.remedy() + " " + undo()).strip(), e);
        } catch (Cancelled e) {
            throw new Failure("The load was cancelled.", undo(), e);
        } catch (RuntimeException | Error e) {
            undo();
            throw e;
        }
    }

    private void execute(Step step, PartWriter parts) {
        if (step.part() != null) {
            Path written = parts.write(step.part(), load.partsFolder());
            session.query(step.sql(), progress);
            FileUtils.deleteQuietly(written.toFile());
        } else if (step.kind() == Step.Kind.COPY) {
            verify(step.rowsByFile(), session.query(step.sql(), progress));
        } else {
            // Never interrupted, so that it is known whether a table was made or the rows were kept.
            session.query(step.sql());
        }
    }

    /** Snowflake reports success even when it skips a file, so each one's count is held against the check's. */
    private static void verify(Map<String, Long> expected, Table result) {
        Map<String, List<@Nullable String>> reported = new HashMap<>();
        for (List<@Nullable String> row : result.rows()) {
            // The result puts the stage or its URL before each name.
            String file = result.cell(row, "file");
            int from = 0;
            while (from < file.length() && !expected.containsKey(file.substring(from))) {
                from++;
            }
            reported.put(file.substring(from), row);
        }
        expected.forEach((file, rows) -> {
            List<@Nullable String> row = reported.get(file);
            if (row == null || result.cell(row, "status").equals("LOAD_SKIPPED")) {
                throw new Failure(
                        "Snowflake skipped " + file
                                + ", as it does with a file that it has loaded into this table before.",
                        "Leave that file out.");
            }
            if (!result.cell(row, "rows_loaded").equals(rows.toString())) {
                throw new Failure(
                        "Snowflake read " + result.cell(row, "rows_loaded") + " rows from " + file
                                + ", but the check counted " + rows + ".",
                        "If the file has changed, choose it again.");
            }
        });
    }

    /** Puts the table back, and says how it now stands. */
    private String undo() {
        boolean created = done.contains(Step.Kind.CREATE_TABLE);
        try {
            if (done.contains(Step.Kind.BEGIN)) {
                session.query(Catalog.ROLLBACK);
            }
            if (created) {
                session.query(Catalog.dropTable(table));
            }
        } catch (Failure e) {
            // Ending the session rolls back whatever is still open, so that no later statement can commit it.
            session.close();
            return "No rows were kept"
                    + (created ? ", but the empty table " + table + " remains: drop it yourself." : ".")
                    + " Sign in again to go on.";
        }
        if (done.contains(Step.Kind.ADD_COLUMN)) {
            return "No rows were kept, but columns added to " + table + " remain, empty.";
        }
        return created ? "No rows were kept, and the new table was removed." : "Nothing was changed.";
    }

    private void lookAfterCommit(Step step) {
        try {
            results.put(step.kind(), session.query(step.sql()));
        } catch (Failure e) {
            warnings.add("The rows are loaded, but " + (step.kind() == Step.Kind.HISTORY ? "LOAD_HISTORY" : "the table")
                    + " could not be read. " + e.explanation());
        }
    }
}
