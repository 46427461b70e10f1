package dev.snowchute.ui.state;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.app.memory.SimilarLoad;
import dev.snowchute.app.memory.SimilarLoadFinder;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.source.Selection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** "Like last time": the earlier loads that the open files resemble, and the one that the user has applied. */
public final class SimilarLoads {
    private final Wizard wizard;
    private final Job finding;
    private final ObjectProperty<List<SimilarLoad>> offered = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<Optional<SimilarLoad>> applied = new SimpleObjectProperty<>(Optional.empty());
    private Phase phase = Phase.OFF;
    /** The choices that were applied last. Their first rows lead on to Review. */
    private Choices awaited = Choices.NONE;

    private @Nullable Inspection searched;

    private enum Phase {
        /** The files were opened with choices of their own, or nothing is left to do. */
        OFF,
        OFFERING,
        DECLINED,
        /** A load has been applied, and its first rows are awaited. */
        READING,
        /** The Target step is to move on by itself. */
        LEADING_ON
    }

    SimilarLoads(Wizard wizard) {
        this.wizard = wizard;
        finding = wizard.jobs().create();
        wizard.inspection().addListener((source, before, now) -> now.ifPresentOrElse(this::inspected, this::withdraw));
    }

    /** The loads on offer, the likeliest first. */
    public ReadOnlyObjectProperty<List<SimilarLoad>> offered() {
        return offered;
    }

    public ReadOnlyObjectProperty<Optional<SimilarLoad>> applied() {
        return applied;
    }

    /** Whether the user has refused what is remembered, for these files. */
    public boolean isDeclined() {
        return phase == Phase.DECLINED;
    }

    /** Starts over for other files, which get an offer only if they are opened without choices. */
    void reset(boolean offering) {
        withdraw();
        applied.set(Optional.empty());
        phase = offering ? Phase.OFFERING : Phase.OFF;
    }

    private void withdraw() {
        finding.cancel();
        searched = null;
        offered.set(List.of());
    }

    private void inspected(Inspection inspection) {
        Choices choices = inspection.plan().choices();
        if (phase == Phase.READING) {
            phase = Phase.OFF;
            if (awaited.equals(choices)
                    && PlanReadiness.beforeTarget(inspection).isEmpty()) {
                wizard.jobs().ui().execute(this::leadOn);
            }
        } else if (phase == Phase.OFFERING
                && choices.equals(Choices.NONE)
                && inspection.plan().target().existing().isEmpty()
                // The first rows give the offer at once. All rows may then show that a spelling no longer holds.
                && (searched == null || (inspection.complete() && !searched.complete()))) {
            searched = inspection;
            finding.run("", progress -> SimilarLoadFinder.find(wizard.workspace(), inspection, progress), this::offer);
        }
    }

    /** Offers these loads. The first stays first, so that a later search never changes what the button does. */
    private void offer(List<SimilarLoad> found) {
        Optional<RecipeRun> shown = offered.get().stream().findFirst().map(SimilarLoad::recipeRun);
        offered.set(found.stream()
                .sorted(Comparator.comparing(load -> !shown.equals(Optional.of(load.recipeRun()))))
                .toList());
    }

    private void leadOn() {
        if (wizard.navigation().page().get() == WizardStep.PREVIEW
                && applied.get().isPresent()) {
            phase = Phase.LEADING_ON;
            wizard.navigation().goTo(WizardStep.TARGET);
        }
    }

    /** Returns true once, when the Target step is entered on the way to Review. */
    public boolean takeLeadOn() {
        boolean leads = phase == Phase.LEADING_ON;
        phase = leads ? Phase.OFF : phase;
        return leads;
    }

    /** Puts another of the offered loads first. */
    public void prefer(SimilarLoad load) {
        offered.set(Stream.concat(
                        Stream.of(load),
                        offered.get().stream()
                                .filter(other -> !other.recipeRun().equals(load.recipeRun())))
                .toList());
    }

    /** Reads the files like the first load on offer, with the user's edits on top, and goes on to Review unless something needs the user first. */
    public void apply() {
        SimilarLoad load = offered.get().get(0);
        Selection selection = wizard.inspector().selection();
        Choices own = wizard.choices().get();
        if (load.isSavedRecipe()) {
            wizard.follow(load.recipeRun(), selection);
        } else {
            wizard.open(selection, load.choices(), TargetPreset.of(load));
        }
        wizard.edit(own::over);
        awaited = wizard.choices().get();
        applied.set(Optional.of(load));
        phase = Phase.READING;
    }

    /** Leaves the files to detection. Undo brings back the choices that were applied, with the edits made since. */
    public void decline() {
        if (applied.get().isPresent()) {
            Choices before = wizard.choices().get();
            wizard.open(wizard.inspector().selection(), Choices.NONE, TargetPreset.of(Mode.CREATE));
            wizard.edits().record(before);
        }
        withdraw();
        phase = Phase.DECLINED;
    }

    /** Whether the files are on their way to a table that an earlier load or a recipe has named, and that has this column's type. */
    public boolean tableDecidesTypeOf(Column column) {
        boolean createsAfterAll = !wizard.target().table().equals(ObjectName.NONE)
                && wizard.target().mode().definesColumns();
        return !createsAfterAll
                && applied.get()
                        .map(SimilarLoad::recipeRun)
                        .or(wizard.following()::get)
                        .filter(earlier -> earlier.recipe().sources().byName().containsKey(column.name()))
                        .isPresent();
    }
}
