package dev.snowchute.ui.state;

import dev.snowchute.app.batch.Batch;
import dev.snowchute.app.batch.BatchRecipeRun;
import dev.snowchute.app.batch.BatchTable;
import dev.snowchute.app.batch.FoundTables;
import dev.snowchute.app.batch.TableChecker;
import dev.snowchute.app.batch.TableSettings;
import dev.snowchute.app.inspect.Coverage;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.model.overlap.Overlap;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.receipt.LoadedFiles;
import dev.snowchute.model.target.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.ui.controls.Ui;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;

/** The tables that the open files hold, if there are several: the offer to list them, their batch, and the one that Preview shows. */
public final class TableList {
    private final Wizard wizard;
    private final Job finding;
    private final ObjectProperty<Optional<Batch>> batch = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Integer>> opened = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<BatchRecipeRun>> recipeOnOffer = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty leads = new SimpleBooleanProperty();
    private final Job following;
    private Optional<TargetPreset> preset = Optional.empty();
    private TableChecker checker;
    private Search search = Search.OVER;
    private boolean taken;

    private enum Search {
        NOT_BEGUN,
        /** The first rows of the first files have shown only one table. */
        FIRST_ROWS,
        OVER
    }

    TableList(Wizard wizard) {
        this.wizard = wizard;
        finding = wizard.jobs().create();
        following = wizard.jobs().create();
        checker = new TableChecker(wizard.workspace(), null, Target.NONE, null, TableChecker.Options.USUAL);
        Ui.watchAll(this::decideLead, batch, opened, recipeOnOffer, wizard.choices());
        wizard.inspection().addListener((source, before, now) -> now.ifPresent(this::searchIn));
        wizard.undone()
                .addListener((source, before, now) ->
                        now.ifPresent(load -> batch.set(batch.get().map(known -> known.afterUndoOf(load)))));
        wizard.checking()
                .failure()
                .addListener((source, before, now) -> now.ifPresent(failure -> searchDespiteFailure()));
        wizard.choices()
                .addListener((source, before, now) -> opened.get()
                        .ifPresent(position -> edit(
                                position, settings -> settings.choosing(now).skippingAtMost(wizard.agreedToSkip()))));
    }

    /** The batch of the open files; empty unless they hold several tables. */
    public ReadOnlyObjectProperty<Optional<Batch>> batch() {
        return batch;
    }

    /** The position of the table that is open in Preview. */
    public ReadOnlyObjectProperty<Optional<Integer>> opened() {
        return opened;
    }

    /** Whether the offer of the list comes before Preview's other prompts, as it does for several files or with a recipe. */
    public ReadOnlyBooleanProperty leads() {
        return leads;
    }

    private void decideLead() {
        leads.set(opened.get().isEmpty()
                && wizard.choices().get().equals(Choices.NONE)
                && batch.get()
                        .filter(offered -> offered.found().selection().files().size() > 1
                                || recipeOnOffer.get().isPresent())
                        .isPresent());
    }

    /** The saved recipe that suits the open files' tables. */
    public ReadOnlyObjectProperty<Optional<BatchRecipeRun>> recipeOnOffer() {
        return recipeOnOffer;
    }

    /** The job that finds that recipe, and gives the files to its tables. */
    public Job following() {
        return following;
    }

    /** Returns what the tables are checked with, which has their destination and schema. */
    public TableChecker checker() {
        return checker;
    }

    public void setChecker(TableChecker other) {
        checker = other;
    }

    /** Returns the destination of a recipe once, after it has been opened. */
    public Optional<TargetPreset> takePreset() {
        Optional<TargetPreset> known = preset;
        preset = Optional.empty();
        return known;
    }

    /** Whether the user has gone to the list, so that the wizard's own plan is no longer that of the selection. */
    public boolean isTaken() {
        return taken;
    }

    /** Starts over for files that are being opened as one table. If they are the list's own, the list keeps its edits. */
    void reset(Selection selection) {
        finding.cancel();
        following.cancel();
        opened.set(Optional.empty());
        taken = false;
        Optional<Batch> kept = batch.get()
                .filter(known -> known.found().selection().equals(selection)
                        && known.followed().isEmpty());
        if (kept.isEmpty()) {
            batch.get().ifPresent(Batch::close);
            recipeOnOffer.set(Optional.empty());
        }
        batch.set(kept.map(Batch::elsewhere));
        search = kept.isEmpty() ? Search.NOT_BEGUN : Search.OVER;
    }

    private void searchIn(Inspection inspection) {
        boolean firstRows = inspection.coverage() == Coverage.FIRST_ROWS;
        if (search == Search.NOT_BEGUN || (search == Search.FIRST_ROWS && !firstRows)) {
            search = firstRows ? Search.FIRST_ROWS : Search.OVER;
            Inspector files = wizard.inspector();
            finding.run(
                    "",
                    progress -> FoundTables.suggestedBy(inspection)
                            ? FoundTables.ifSeveral(files, Choices.NONE, progress)
                            : Optional.<FoundTables>empty(),
                    this::offer);
        }
    }

    private void searchDespiteFailure() {
        Inspector files = wizard.inspector();
        if (search != Search.OVER && files.selection().files().size() > 1) {
            search = Search.OVER;
            finding.run("", progress -> FoundTables.ifSeveral(files, Choices.NONE, progress), this::offer);
        }
    }

    private void offer(Optional<FoundTables> found) {
        found.ifPresent(tables -> {
            search = Search.OVER;
            batch.set(Optional.of(Batch.of(tables, wizard.workspace())));
            following.run(
                    "",
                    progress -> BatchRecipeRun.matching(wizard.workspace(), tables.selection()),
                    recipeOnOffer::set);
        });
    }

    /** Lists the open files as the tables of the recipe on offer. */
    public void followRecipeOnOffer() {
        BatchRecipeRun recipe = recipeOnOffer.get().orElseThrow();
        Selection files = batch.get().orElseThrow().found().selection();
        following.run("", progress -> recipe.nextLoads(files, wizard.workspace(), progress), this::follow);
    }

    /** Shows the tables of a recipe, for its destination. */
    public void follow(Batch ofRecipe) {
        finding.cancel();
        search = Search.OVER;
        opened.set(Optional.empty());
        recipeOnOffer.set(Optional.empty());
        batch.get().ifPresent(Batch::close);
        set(ofRecipe);
        preset = ofRecipe.followed().map(recipe -> TargetPreset.of(recipe.shared()));
        show();
    }

    public void set(Batch now) {
        batch.set(Optional.of(now));
    }

    public void edit(int position, UnaryOperator<TableSettings> change) {
        set(batch.get().orElseThrow().edit(position, change));
    }

    /** Shows the list, which takes the place of the steps after Files. */
    public void show() {
        taken = true;
        wizard.checking().cancel();
        wizard.navigation().open(ToolPage.TABLES);
        opened.set(Optional.empty());
        wizard.navigation().show(WizardStep.FILES);
        wizard.navigation().invalidateAfter(WizardStep.FILES);
    }

    /** Opens a table in Preview. Each edit there is made to the list's table too. */
    public void open(int position) {
        BatchTable table = batch.get().orElseThrow().tables().get(position);
        // The list asks about the files and rows that the table has, as some answers change its mode.
        Target target = table.target()
                .filter(any -> !table.mode().definesColumns())
                .map(found -> found.withState(found.state(), LoadedFiles.EMPTY).withOverlap(Overlap.NONE))
                .orElse(Target.NONE);
        wizard.openListed(table, target);
        opened.set(Optional.of(position));
    }
}
