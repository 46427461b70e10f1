package dev.snowchute.cli;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Progress;
import org.jspecify.annotations.Nullable;

/** The whole check, without the pauses at which the wizard asks. */
final class Checks {
    private Checks() {}

    /** Large files are checked in {@code remote} or, without it, only sampled; irregular ones come here. */
    static Inspection everyRow(
            Inspector inspector, Choices choices, Target target, @Nullable Snowflake remote, Progress progress) {
        Inspection inspection = inspector.check(choices, target, progress);
        // Leaving out a bad file that Snowflake has found takes another round.
        while (inspection.suitsSnowflake() && remote != null) {
            inspection = inspector.checkIn(remote, inspection, progress);
        }
        if (inspection.mustPassThroughHere()
                && inspection.questions().isEmpty()
                && !inspection.hasUnsettledRejections()) {
            inspector.checkHere();
            inspection = inspector.check(choices, target, progress);
        }
        return inspection;
    }
}
