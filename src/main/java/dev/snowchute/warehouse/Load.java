package dev.snowchute.warehouse;

import dev.snowchute.check.Findings;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.sql.Script;
import dev.snowchute.work.Failure;
import java.nio.file.Path;

/**
 * A checked plan, ready to run.
 *
 * @param partsFolder where the script expects the relay parts
 * @param ensureUnchanged fails if a file is no longer the version that was checked
 */
public record Load(
        LoadPlan plan,
        Findings findings,
        Script script,
        Path partsFolder,
        Contents contents,
        Runnable ensureUnchanged) {
    public static Failure rowsDiffer(PlannedFile file) {
        return new Failure(
                file.source().name() + " no longer has the rows that were checked.",
                "Choose it again, so that it is checked afresh.");
    }
}
