package dev.snowchute.app.recipe;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.task.Failure;
import java.util.List;

/** What stops a recipe's run, as nobody is there to judge it. */
public record UnattendedRules(boolean acceptsWrongTotals) {
    /** Fails if the files differ from what the recipe expects, or if one disagrees with its own total and so may be cut short. */
    public void enforce(Inspection inspection, List<String> drift) {
        if (!drift.isEmpty()) {
            throw new Failure(
                    "The files are no longer as the recipe expects. " + String.join(" ", drift),
                    "Open the recipe in the wizard to bring it up to date.");
        }
        // A question or a rejected row is reported first, and may be why a total disagrees.
        if (acceptsWrongTotals
                || inspection.loadsNothing()
                || PlanReadiness.next(inspection).isPresent()) {
            return;
        }
        List<String> wrong = inspection.statedTotals(false);
        if (!wrong.isEmpty()) {
            throw new Failure(
                    "A file disagrees with its own total or row count. " + String.join(" ", wrong),
                    "Correct the file, or add --accept-wrong-totals to load it as it is.");
        }
    }
}
