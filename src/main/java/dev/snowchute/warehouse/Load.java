package dev.snowchute.warehouse;

import dev.snowchute.check.Findings;
import dev.snowchute.plan.Impact;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Table;
import dev.snowchute.read.Contents;
import dev.snowchute.sql.Script;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A checked plan, ready to run.
 *
 * @param partsFolder where the script expects the relay parts
 * @param ensureUnchanged fails if a file is no longer the version that was checked
 * @param agreed the impact that the user was shown, if any
 */
public record Load(
        LoadPlan plan,
        Findings findings,
        Script script,
        Path partsFolder,
        Contents contents,
        Runnable ensureUnchanged,
        @Nullable Impact agreed) {
    /** What the warehouse shows afterwards: this load's rows of LOAD_HISTORY, and the table's first. */
    public record Aftermath(Table history, Table firstRows) {}

    public static Failure rowsDiffer(PlannedFile file) {
        return new Failure(
                file.source().name() + " no longer has the rows that were checked.",
                "Try again, so that it is checked afresh.");
    }

    /** Never more rows go than the user was shown. */
    public void ensureAgreed(Impact found) {
        if (agreed != null && found.going() > agreed.going()) {
            throw new Failure(
                    "The table has changed since you reviewed this: " + Words.count(found.going(), "row")
                            + " would go, not " + Words.number(agreed.going()) + ".",
                    "Review it again.");
        }
    }
}
