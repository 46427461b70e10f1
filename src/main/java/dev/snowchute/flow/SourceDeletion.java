package dev.snowchute.flow;

import dev.snowchute.plan.Receipt;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.List;

/** What follows a load whose source files are to go. */
final class SourceDeletion {
    private SourceDeletion() {}

    /** Deletes the files of a committed load whose every row is in the table, and notes that in its receipt. */
    static void deleteLoaded(Sources sources, Receipt.Draft receipt) {
        int deleted = 0;
        List<String> kept = new ArrayList<>();
        for (Receipt.FileLine line : receipt.files) {
            if (line.fate() != Receipt.Fate.SENT || line.rejected() > 0) {
                kept.add(line.file().name() + " was not loaded whole.");
                continue;
            }
            try {
                sources.of(line.file().address()).delete(line.file());
                deleted++;
            } catch (Failure e) {
                kept.add(e.what());
            }
        }
        if (deleted > 0) {
            receipt.lasting.add("Deleted " + Words.count(deleted, "source file") + ", which no undo brings back.");
        }
        if (!kept.isEmpty()) {
            receipt.warnings.add("Did not delete " + Words.count(kept.size(), "source file") + ". " + kept.get(0));
        }
    }
}
