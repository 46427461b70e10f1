package dev.snowchute.read;

import dev.snowchute.plan.PlannedFile;

/** Lets a second party see the records of a reading, to spare it one of its own. */
public interface Tap {
    Tap NONE = (file, records) -> records;

    /** The same records. Closing the result closes the original. */
    RecordReader on(PlannedFile file, RecordReader records);
}
