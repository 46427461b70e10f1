package dev.snowchute.read;

import dev.snowchute.plan.PlannedFile;

/** Lets a second party see a reading, to spare it one of its own. */
public interface Tap {
    Tap NONE = (file, stretches) -> stretches;

    /** The same stretches. Closing the result closes the original. */
    Reading<? extends Stretch> on(PlannedFile file, Reading<? extends Stretch> stretches);
}
