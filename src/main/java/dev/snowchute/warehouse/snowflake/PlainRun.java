package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.Table;
import dev.snowchute.sql.Guard;
import dev.snowchute.sql.Script;
import dev.snowchute.sql.Step;
import dev.snowchute.work.Cancelled;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** Runs a script that loads no rows. If a statement fails, what was made is taken back. The session keeps its role and warehouse. */
final class PlainRun {
    private PlainRun() {}

    /** Gives the last statement's result. */
    static Table run(Session session, Script script, Progress progress) {
        return session.asRole("", () -> runSteps(session, script, progress));
    }

    private static Table runSteps(Session session, Script script, Progress progress) {
        Deque<String> undo = new ArrayDeque<>();
        String running = "";
        try {
            Table result = Table.EMPTY;
            for (Step step : script.steps()) {
                progress.report("Waiting for Snowflake", Progress.UNKNOWN);
                running = step.title();
                result = session.query(step.sql(), step.kind() == Step.Kind.DEFINE ? Progress.silent() : progress);
                if (!step.undo().isEmpty()) {
                    undo.push(step.undo());
                }
            }
            return result;
        } catch (Failure e) {
            throw new Failure(
                    Guard.messageIn(e.what()).orElse("“" + running + "” failed. " + e.what()),
                    (e.remedy() + takeBack(session, undo)).strip(),
                    e.getCause());
        } catch (Cancelled e) {
            throw new Failure("It was cancelled.", takeBack(session, undo).strip(), e);
        }
    }

    private static String takeBack(Session session, Deque<String> undo) {
        List<String> left = undo.stream().filter(sql -> !session.succeeds(sql)).toList();
        return undo.isEmpty()
                ? ""
                : left.isEmpty()
                        ? " What it had made was removed."
                        : " To remove what is left, run: " + String.join("; ", left) + ";";
    }
}
