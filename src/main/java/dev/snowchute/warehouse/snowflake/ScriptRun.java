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
import dev.snowchute.work.Words;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;

/** One run of a script: its statements exactly as shown, and the way back if one fails. */
final class ScriptRun {
    private final Session session;
    private final Load load;
    private final Progress progress;
    private final ObjectName table;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Map<Step.Kind, Table> results = new EnumMap<>(Step.Kind.class);
    private final List<String> warnings = new ArrayList<>();
    private boolean committing;

    ScriptRun(Session session, Load load, Progress progress) {
        this.session = session;
        this.load = load;
        this.progress = progress;
        this.table = load.plan().target().table();
    }

    Receipt run(IntConsumer starting) {
        List<Step> steps = load.script().steps();
        int next = 0;
        try (Uploads uploads = new Uploads(session, load, progress)) {
            load.ensureUnchanged().run();
            for (; !committing; next++) {
                starting.accept(next);
                execute(steps.get(next), uploads);
            }
        } catch (Failure e) {
            if (committing && SnowflakeFailures.isUnanswered(e)) {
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
        for (; next < steps.size(); next++) {
            starting.accept(next);
            afterCommit(steps.get(next));
        }
        return new Receipt(
                table,
                load.findings().files(),
                results.getOrDefault(Step.Kind.HISTORY, Table.EMPTY),
                results.getOrDefault(Step.Kind.LOOK, Table.EMPTY),
                List.copyOf(warnings));
    }

    private void execute(Step step, Uploads uploads) {
        progress.stopIfCancelled();
        if (step.part() != null) {
            uploads.start(step.part(), step.sql());
        } else {
            uploads.awaitAllBut(0);
            if (step.kind() == Step.Kind.COMMIT) {
                // Snowflake reads whatever is in the bucket by now, which must still be what was checked.
                load.ensureUnchanged().run();
                committing = true;
            }
            // Only a COPY is interrupted, so that it is always known whether a table was made or the rows were kept.
            Table result = session.query(step.sql(), step.kind() == Step.Kind.COPY ? progress : Progress.silent());
            verify(step.rowsByFile(), result);
        }
        done.push(step);
    }

    /** Snowflake reports success even when it skips a file, so each one's count is held against the check's. */
    private static void verify(Map<String, Long> expected, Table table) {
        CopyResult result = new CopyResult(table, expected.keySet());
        expected.forEach((file, rows) -> {
            if (result.cell(file, "status").matches("|LOAD_SKIPPED")) {
                throw new Failure(
                        "Snowflake skipped " + file
                                + ". It does so with a file that it has loaded into this table, and with one over 64 days old that it may have.",
                        "If the table has its rows, leave the file out. If not, upload the rows from here instead (--access relay).");
            }
            if (result.count(file, "rows_loaded") != rows) {
                throw new Failure(
                        "Snowflake read " + Words.count(result.count(file, "rows_loaded"), "row") + " from " + file
                                + ", but the check counted " + rows + ".",
                        "If the file has changed, choose it again.");
            }
        });
    }

    /** Takes back what was done, the latest first, and says how the table now stands. */
    private String undo() {
        Deque<String> pending = done.stream()
                .map(Step::undo)
                .filter(sql -> !sql.isEmpty())
                .distinct()
                .collect(Collectors.toCollection(ArrayDeque::new));
        try {
            for (; !pending.isEmpty(); pending.remove()) {
                session.query(pending.element());
            }
        } catch (Failure e) {
            // Ending the session rolls back whatever is still open, so that no later statement can commit it.
            session.close();
            pending.remove(Catalog.ROLLBACK);
            return "No rows were kept."
                    + (pending.isEmpty() ? "" : " To finish cleaning up, run: " + String.join("; ", pending) + ";");
        }
        if (did(Step.Kind.ADD_COLUMN)) {
            return "No rows were kept, but columns added to " + table + " remain, empty.";
        }
        return did(Step.Kind.CREATE_TABLE)
                ? "No rows were kept, and the new table was removed."
                : "Nothing was changed.";
    }

    private boolean did(Step.Kind kind) {
        return done.stream().anyMatch(step -> step.kind() == kind);
    }

    private void afterCommit(Step step) {
        try {
            results.put(step.kind(), session.query(step.sql()));
        } catch (Failure e) {
            String what = switch (step.kind()) {
                case HISTORY -> "LOAD_HISTORY could not be read";
                case LOOK -> "the table could not be read";
                default -> "this failed: " + step.sql();
            };
            warnings.add("The rows are loaded, but " + what + ". " + e.explanation());
        }
    }
}
