package dev.snowchute.ui.files;

import dev.snowchute.flow.Loads;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Ledger;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.source.Entry;
import dev.snowchute.ui.shared.Job;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The table that files are held against while browsing, as the journal knows it. */
final class StandingModel {
    final ObjectProperty<List<Loads.KnownTable>> tables = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<Optional<Loads.KnownTable>> chosen = new SimpleObjectProperty<>(Optional.empty());
    private final Job reading = new Job();
    private final Workspace workspace;

    StandingModel(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Starts from the table that was loaded last. */
    void refresh() {
        reading.run("", progress -> workspace.loads().tables(), found -> {
            if (!found.equals(tables.get())) {
                tables.set(found);
                chosen.set(found.stream().findFirst());
            }
        });
    }

    /** Empty for a folder, or while no table is chosen. */
    Optional<Ledger.Standing> of(Entry entry) {
        SourceFile file = entry.file();
        return file == null
                ? Optional.empty()
                : chosen.get().map(table -> table.ledger().judge(file, "").standing());
    }
}
