package dev.snowchute.ui.results;

import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.ui.shared.Job;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Progress;
import dev.snowchute.work.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** One load, from its first step to its receipt or its failure. */
final class ResultsModel {
    final ObjectProperty<List<String>> steps = new SimpleObjectProperty<>(List.of());

    /** The step that is running or has failed; past the last when all are done. */
    final IntegerProperty current = new SimpleIntegerProperty();

    final ObjectProperty<Optional<Receipt>> receipt = new SimpleObjectProperty<>(Optional.empty());
    final Job saving = new Job();

    private final Wizard wizard;

    ResultsModel(Wizard wizard) {
        this.wizard = wizard;
    }

    void load() {
        Inspector inspector = wizard.inspector();
        Inspection inspection = wizard.inspection.get().orElseThrow();
        Warehouse warehouse = wizard.warehouse.get().orElseThrow();
        Attempt attempt = wizard.attempt();
        receipt.set(Optional.empty());
        steps.set(List.of());
        current.set(-1);
        wizard.loading.start("Starting", (progress, ui) -> {
            List<String> titles = attempt.steps(inspector, inspection, warehouse);
            ui.execute(() -> steps.set(titles));
            IntConsumer starting = step -> ui.execute(() -> {
                current.set(step);
                wizard.loading.report("Step " + (step + 1) + " of " + titles.size(), Progress.UNKNOWN);
            });
            Receipt done = attempt.load(inspector, inspection, warehouse, starting, progress);
            ui.execute(() -> {
                current.set(titles.size());
                receipt.set(Optional.of(done));
                wizard.goTo(Page.RESULTS);
            });
        });
    }

    /** LOAD_HISTORY, with the columns that say how it went first. */
    static Table history(Receipt receipt) {
        Stream<String> first = Stream.of("FILE_NAME", "STATUS", "ROW_COUNT", "ERROR_COUNT", "LAST_LOAD_TIME");
        return receipt.history()
                .only(Stream.concat(first, receipt.history().columns().stream())
                        .distinct()
                        .toList());
    }

    static Table byFile(Receipt receipt) {
        return new Table(
                List.of("File", "Outcome", "Rows read", "Loaded", "Rejected"),
                receipt.files().stream()
                        .map(file -> List.<@Nullable String>of(
                                file.file().source().recordedName(),
                                file.rejected() == 0 ? "Loaded" : "Partly loaded",
                                Words.number(file.accepted() + file.rejected()),
                                Words.number(file.accepted()),
                                Words.number(file.rejected())))
                        .toList());
    }
}
