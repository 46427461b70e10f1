package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.Ledger;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Staging;
import dev.snowchute.plan.TableState;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Guard;
import dev.snowchute.sql.Script;
import dev.snowchute.sql.UndoScript;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.Optional;

/** Finds out whether a load can still be undone, changing nothing. */
final class UndoCheck {
    private UndoCheck() {}

    /** The script that undoes it, or a failure that says why there is none. The session must have the load's role. */
    static Script script(Session session, Receipt load, ObjectName backup, Progress progress) {
        TableState state = new Tables(session).state(load.table());
        Target target = Target.of(
                        load.table(), load.intent(), load.role(), load.warehouse(), Reach.NOT_ASKED, Staging.TEMPORARY)
                .knowing(state, Ledger.EMPTY);
        Optional<String> why = load.mark(load.mode().definesColumns() ? Receipt.Mark.SEAL : Receipt.Mark.COMMIT)
                        .isEmpty()
                ? Optional.of("the answer to its commit was lost")
                : new Preflight(session, target).whyNoUndo();
        if (why.isPresent()) {
            throw new Failure("The load cannot be undone, because " + why.get() + ".", "");
        }
        try {
            session.query(UndoScript.unchanged(load).sql(), progress);
        } catch (Failure e) {
            throw Guard.messageIn(e.what())
                    .map(message -> new Failure(message, "", e))
                    .orElse(e);
        }
        return UndoScript.of(load, state, backup);
    }
}
