package dev.snowchute.ui.state;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;
import static java.util.Objects.requireNonNull;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.batch.BatchTable;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.connection.SnowflakeHandle;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.Attempt;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.app.mend.Corrections;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.check.RowWindow;
import dev.snowchute.check.report.CorrectionLayout;
import dev.snowchute.model.file.FilePattern;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.overlap.Overlap;
import dev.snowchute.model.overlap.OverlapAnswer;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.NonDataConsent;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.receipt.Impact;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Staging;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.source.Selection;
import dev.snowchute.task.Formats;
import dev.snowchute.task.Progress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The state that all steps share. Each edit changes the choices, and a new plan is proposed and checked from them. */
public final class Wizard {
    /** How many rows a preview needs if the grid takes its own from an index. */
    private static final int ROWS_TO_PLAN = 200;

    private final Workspace workspace;
    private final UiPreferences preferences;
    private final ObjectProperty<Choices> choices = new SimpleObjectProperty<>(Choices.NONE);
    private final ObjectProperty<Optional<Inspection>> inspection = new SimpleObjectProperty<>(Optional.empty());
    private final StringProperty sql = new SimpleStringProperty("");
    private final StringProperty scriptPattern = new SimpleStringProperty("");
    private final BooleanProperty ready = new SimpleBooleanProperty();
    private final ObjectProperty<Optional<DestinationHandle>> destination =
            new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Map<String, String>> targetLabels = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Optional<Impact>> forecast = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<RecipeRun>> following = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<String>> undone = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<LoadSession>> started = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<WriteOptions>> wantedMode = new SimpleObjectProperty<>(Optional.empty());
    private final Job acting;
    private final EditHistory edits = new EditHistory();
    private final Job checking;
    private final Job loading;
    private final Navigation navigation;
    private final Jobs jobs;
    private final Job writing;
    private final SimilarLoads similarLoads;
    private final TableList tables;
    private @Nullable Inspector inspector;
    private Target target = Target.NONE;
    private Attempt attempt;
    private long agreedToSkip;
    private boolean checksHere;
    private boolean rowsAreIndexed;

    private @Nullable TargetPreset preset;

    public Wizard(Workspace workspace, Jobs jobs) {
        acting = jobs.create();
        checking = jobs.create();
        loading = jobs.create();
        writing = jobs.create();
        navigation = new Navigation(loading, acting);
        this.workspace = workspace;
        this.jobs = jobs;
        this.attempt = workspace.attempt();
        this.preferences = new UiPreferences(workspace, jobs);
        this.similarLoads = new SimilarLoads(this);
        this.tables = new TableList(this);
        navigation.page().addListener((source, before, now) -> {
            if (before == WizardStep.RESULTS) {
                afterAttempt();
            }
        });
    }

    public Workspace workspace() {
        return workspace;
    }

    public Jobs jobs() {
        return jobs;
    }

    public UiPreferences preferences() {
        return preferences;
    }

    public Navigation navigation() {
        return navigation;
    }

    public SimilarLoads similarLoads() {
        return similarLoads;
    }

    public TableList tables() {
        return tables;
    }

    public EditHistory edits() {
        return edits;
    }

    public Job checking() {
        return checking;
    }

    public Job loading() {
        return loading;
    }

    /** The job for every other change to a destination or a bucket: an undo, an export, a pipe. */
    public Job acting() {
        return acting;
    }

    public ReadOnlyObjectProperty<Choices> choices() {
        return choices;
    }

    public ReadOnlyObjectProperty<Optional<Inspection>> inspection() {
        return inspection;
    }

    /** The pattern of the plain script; empty if that lists its files by name. */
    public StringProperty scriptPattern() {
        return scriptPattern;
    }

    public ReadOnlyStringProperty sql() {
        return sql;
    }

    /** Whether the inspection reflects the latest edit, and its script is not a draft. */
    public ReadOnlyBooleanProperty ready() {
        return ready;
    }

    /** Where the rows go; empty when only the SQL is wanted. */
    public ReadOnlyObjectProperty<Optional<DestinationHandle>> destination() {
        return destination;
    }

    /** Returns the destination if it is a Snowflake account. */
    public Optional<SnowflakeHandle> snowflake() {
        return destination.get().flatMap(DestinationHandle::snowflake);
    }

    /** The numbers of rows to remove and add that Review has shown. */
    public ReadOnlyObjectProperty<Optional<Impact>> forecast() {
        return forecast;
    }

    /** The recipe that the choices came from. */
    public ReadOnlyObjectProperty<Optional<RecipeRun>> following() {
        return following;
    }

    /** The account, role, warehouse and table as the rail shows them: each label with its text. */
    public ReadOnlyObjectProperty<Map<String, String>> targetLabels() {
        return targetLabels;
    }

    /** The id of the load that was undone last. */
    public ReadOnlyObjectProperty<Optional<String>> undone() {
        return undone;
    }

    public void setDestination(DestinationHandle signedInAgain) {
        destination.set(Optional.of(signedInAgain));
    }

    /** Says whether the grid takes its rows from an index, in which case a preview needs fewer rows. */
    public void setRowsAreIndexed(boolean indexed) {
        rowsAreIndexed = indexed;
    }

    public void setForecast(Optional<Impact> shown) {
        forecast.set(shown);
    }

    public void setFollowing(RecipeRun recipeRun) {
        following.set(Optional.of(recipeRun));
    }

    public void setTargetLabels(Map<String, String> labels) {
        targetLabels.set(labels);
    }

    public void setUndone(String loadId) {
        undone.set(Optional.of(loadId));
        if (attempt.id().equals(loadId)) {
            // The files can be loaded again, by way of Target.
            navigation.invalidateAfter(WizardStep.TARGET);
            if (navigation.page().get() != WizardStep.RESULTS) {
                renewAttempt();
            }
        }
    }

    /** Prepares the next attempt once the user has left Results after a load that failed or was undone. The script of a load that succeeded stays on show. */
    private void afterAttempt() {
        if (navigation.reached().get() == WizardStep.RESULTS) {
            return;
        }
        boolean outdated = attempt.receipt().filter(Wizard::outdatesTarget).isPresent();
        renewAttempt();
        if (outdated) {
            // The table is not what the target says, so it must be looked at again.
            navigation.invalidateAfter(WizardStep.TARGET);
        }
    }

    /** Whether a failed load has changed the table, may have, or has shown that the table is not as it was found. */
    private static boolean outdatesTarget(Receipt failed) {
        return !failed.lasting().isEmpty()
                || failed.mayHaveCommitted()
                || failed.recovery().pending()
                || (failed.mode() == Mode.APPEND
                        && failed.outcome() == Receipt.Outcome.FAILED
                        && failed.queries().isEmpty())
                || !failed.files(Receipt.FileDisposition.SKIPPED_BY_SNOWFLAKE).isEmpty();
    }

    /** Starts a new attempt, which has a fresh stage and so a new script. */
    private void renewAttempt() {
        attempt = workspace.attempt();
        inspection.get().ifPresent(this::publish);
    }

    public Inspector inspector() {
        return requireNonNull(inspector);
    }

    public Attempt attempt() {
        return attempt;
    }

    /** Returns the load as it is planned now. It removes rows only after Review has shown how many. */
    public LoadSession session() {
        return new LoadSession(
                        attempt,
                        inspector(),
                        inspection.get().orElseThrow(),
                        destination.get().orElse(null))
                .requiringForecast(forecast.get().orElse(null));
    }

    /** Starts a load, which the Results step runs and shows. */
    public void load(LoadSession confirmed) {
        navigation.show(WizardStep.RESULTS);
        started.set(Optional.of(confirmed));
    }

    /** The load that was started last. */
    public ReadOnlyObjectProperty<Optional<LoadSession>> started() {
        return started;
    }

    /** Previews these files. Edits carry over while the selection still has a file that they were made for. */
    public void open(Selection selection) {
        Inspector before = inspector;
        boolean wasListed = tables.isTaken();
        if (before == null || wasListed || !before.selection().equals(selection)) {
            tables.reset(selection);
            if (wasListed || !continues(selection)) {
                choices.set(Choices.NONE);
                preset = TargetPreset.of(Mode.CREATE);
                similarLoads.reset(true);
                following.set(Optional.empty());
            }
            start(selection);
        } else if (checking.failure().get().isPresent()) {
            check();
        }
        navigation.goTo(WizardStep.PREVIEW);
    }

    /** Previews these files afresh, with these choices and for this target. */
    public void open(Selection selection, Choices chosen, TargetPreset aim) {
        tables.reset(selection);
        choices.set(chosen);
        preset = aim;
        similarLoads.reset(false);
        following.set(Optional.empty());
        start(selection);
        navigation.goTo(WizardStep.PREVIEW);
        navigation.open(ToolPage.NONE);
    }

    /** Previews one table of the list, for this target. */
    void openListed(BatchTable table, Target aim) {
        Optional.ofNullable(inspector).ifPresent(Inspector::close);
        // Corrections are carried over from the open files, and these have their own.
        inspector = null;
        choices.set(table.settings().choices());
        agreedToSkip = table.settings().consent().mostRejected();
        similarLoads.reset(false);
        following.set(Optional.empty());
        start(table.group().selection());
        setTarget(aim);
        navigation.goTo(WizardStep.PREVIEW);
        navigation.open(ToolPage.NONE);
    }

    /** Returns how many rejected rows the user has agreed to leave out. */
    long agreedToSkip() {
        return agreedToSkip;
    }

    public void follow(RecipeRun recipeRun, Selection selection) {
        open(selection, recipeRun.choices(), TargetPreset.of(recipeRun));
        following.set(Optional.of(recipeRun));
        if (recipeRun.checksHere()) {
            checkHere();
        }
    }

    /** Previews the corrected rows of the last load, to be read as the others were and added to the same table. */
    public void openCorrections(Selection selection) {
        open(
                selection,
                new CorrectionLayout(inspection.get().orElseThrow().plan()).choices(),
                TargetPreset.of(target.mode() == Mode.UPDATE ? Mode.UPDATE : Mode.APPEND));
    }

    /** Returns the preset for the Target step once, after other files have been opened. */
    public Optional<TargetPreset> takePreset() {
        Optional<TargetPreset> taken = Optional.ofNullable(preset);
        preset = null;
        return taken;
    }

    private void start(Selection selection) {
        // The answer about unrelated files was given for the earlier selection.
        choices.set(choices.get().withoutAnswer(Question.Kind.UNRELATED_FILES));
        Optional<Inspector> before = Optional.ofNullable(inspector);
        before.ifPresent(
                earlier -> choices.set(new Corrections(choices.get(), earlier.selection()).carriedOverTo(selection)));
        inspector = workspace.inspect(selection);
        before.ifPresent(Inspector::close);
        checksHere = false;
        edits.clear();
        preferences.remember(uiState -> {
            SourceFile first = selection.files().get(0);
            if (first.location().canBeListed() && !workspace.files().isSample(first)) {
                uiState.visit(FilePattern.of(selection.files()).folder());
            }
        });
        preferences.note(
                say("log.opened", counted("count.file", selection.files().size()), Formats.size(selection.bytes())));
        inspection.set(Optional.empty());
        sql.set("");
        scriptPattern.set("");
        targetLabels.set(Map.of());
        target = Target.NONE.withAccess(workspace.files().likelyBucketAccess(selection), Staging.TEMPORARY);
        navigation.invalidateAfter(WizardStep.PREVIEW);
        check();
    }

    /** Changes the choices and checks the files again. An edit that the plan refuses throws a {@link Failure} and changes nothing. */
    public void edit(UnaryOperator<Choices> change) {
        Choices changed = change.apply(choices.get());
        if (!changed.equals(choices.get())) {
            edits.record(choices.get());
            adopt(changed);
        }
    }

    public void undoEdit() {
        adopt(edits.undo(choices.get()));
    }

    public void redoEdit() {
        adopt(edits.redo(choices.get()));
    }

    private void adopt(Choices changed) {
        if (!changed.equals(choices.get())) {
            if (changed.answers().equals(choices.get().answers())) {
                // Any edit but an answer may change the rows that were compared with the table.
                target = target.withOverlap(Overlap.NONE);
            }
            // The check starts first, so that it runs while the listeners of the choices update the window.
            check(changed);
            choices.set(changed);
            // After a load, the table is no longer what the target says.
            navigation.invalidateAfter(
                    navigation.reached().get() == WizardStep.RESULTS ? WizardStep.TARGET : WizardStep.REVIEW);
        }
    }

    /** Plans for this target from now on. Little of it bears on the check, so a running one is seldom disturbed. */
    public void setTarget(Target chosen) {
        Target before = target;
        target = chosen;
        if (!chosen.checksLike(before)) {
            check();
        } else if (!chosen.equals(before)) {
            inspection.get().ifPresent(this::publish);
        }
    }

    /** Moves on to Review, with a target that has been checked against the destination. */
    public void review(Optional<DestinationHandle> into, Target chosen) {
        destination.set(into);
        navigation.invalidateAfter(WizardStep.TARGET);
        setTarget(chosen);
        // An answer about files that the table has seen holds for one load only.
        UnaryOperator<Choices> forget = now -> Question.Kind.aboutRepeats()
                .reduce(
                        following.get().isPresent()
                                        || similarLoads.applied().get().isPresent()
                                ? OverlapAnswer.forgetUnlessRemembered(now)
                                : now.withoutAnswer(Question.Kind.OVERLAPPING_ROWS),
                        Choices::withoutAnswer,
                        (one, other) -> other);
        edits.rewrite(forget);
        adopt(forget.apply(choices.get()));
        renewAttempt();
        navigation.goTo(WizardStep.REVIEW);
    }

    /** Goes back to Review with what a load has found in the table before it changed anything. */
    public void reviewKnowing(Overlap found) {
        setTarget(target.withOverlap(found));
        navigation.show(WizardStep.REVIEW);
    }

    /** Asks the Target step to take this mode, and to move on to Review again. */
    public void changeMode(WriteOptions mode) {
        navigation.show(WizardStep.TARGET);
        wantedMode.set(Optional.of(mode));
        wantedMode.set(Optional.empty());
    }

    /** The mode that {@link #changeMode} asks for. It is set only while its listeners are told. */
    public ReadOnlyObjectProperty<Optional<WriteOptions>> wantedMode() {
        return wantedMode;
    }

    /** Gives or withdraws the consent to leave out the rows that are rejected now. It lapses if an edit rejects more. */
    public void skipRejected(boolean skip) {
        agreedToSkip =
                inspection.get().map(found -> found.findings().rejected()).orElse(0L);
        edit(current -> current.skippingRejected(skip).skippingNonData(skip ? current.nonData() : NonDataConsent.NONE));
    }

    /** Whether a file of this selection is already open, so that it continues the same job. */
    public boolean continues(Selection selection) {
        Set<String> addresses =
                selection.files().stream().map(SourceFile::address).collect(Collectors.toSet());
        return inspector != null
                && inspector.selection().files().stream().anyMatch(file -> addresses.contains(file.address()));
    }

    public Target target() {
        return target;
    }

    /** Previews at once, then checks every row; of files too large to download, a sample of each. */
    public void check() {
        check(choices.get());
    }

    private void check(Choices chosen) {
        Inspector files = inspector();
        Target into = target;
        int rows = rowsAreIndexed ? ROWS_TO_PLAN : RowWindow.MOST_ROWS;
        inspect(say("check.readingFirstRows"), (progress, publish) -> {
            // Which files have a say in the preview may be known only after the check.
            Optional<Inspection> preview = chosen.mayLeaveFilesOut()
                    ? Optional.empty()
                    : Optional.of(files.previewForGrid(chosen, into, rows));
            preview.ifPresent(publish);
            if (preview.filter(Inspection::complete).isEmpty()) {
                jobs.awaitIdleUi().run();
                publish.accept(files.check(chosen, into, progress));
            }
        });
    }

    /** Checks the files as they are now, with the same edits. */
    public void readAgain() {
        lookAgain(checking, this::check);
    }

    /** Goes back to Review, or to Preview if the files have changed since they were checked. */
    public void tryAgain(Job job) {
        lookAgain(job, () -> navigation.show(WizardStep.REVIEW));
    }

    private void lookAgain(Job job, Runnable ifUnchanged) {
        Selection before = inspector().selection();
        job.run(say("files.lookingForChanges"), progress -> workspace.files().current(before, progress), now -> {
            if (now.equals(inspector().selection())) {
                ifUnchanged.run();
            } else if (tables.opened().get().isPresent()) {
                start(now);
            } else {
                open(now);
            }
        });
    }

    /** Checks every row on this computer, however large the files. */
    public void checkHere() {
        checksHere = true;
        inspector().checkHere();
        check();
    }

    /** Whether {@link #checkHere} was chosen for these files. */
    public boolean checksHere() {
        return checksHere;
    }

    public void checkInSnowflake() {
        LoadSession sampled = session();
        inspect(
                say("check.snowflakeReading"),
                (progress, publish) -> publish.accept(sampled.checkInSnowflake(progress)));
    }

    /** Whether the session that the load needs has ended. */
    public boolean mustSignInAgain() {
        return destination.get().filter(DestinationHandle::isLost).isPresent();
    }

    private void inspect(String doing, BiConsumer<Progress, Consumer<Inspection>> work) {
        writing.cancel();
        ready.set(false);
        checking.start(doing, (progress, ui) -> work.accept(progress, found -> ui.execute(() -> publish(found))));
    }

    private void publish(Inspection found) {
        boolean current = found.plan().choices().equals(choices.get())
                && found.plan().target().checksLike(target);
        if (current && choices.get().skipRejected() && found.findings().rejected() > agreedToSkip) {
            adopt(choices.get().skippingRejected(false));
            return;
        }
        Inspection aimed = current ? found.withTarget(target) : found;
        Attempt next = attempt;
        boolean runs = destination.get().isPresent();
        ready.set(false);
        inspection.set(Optional.of(aimed));
        writing.run("", progress -> next.script(aimed, !runs, false).text(), written -> {
            sql.set(written);

            ready.set(current && PlanReadiness.next(aimed).isEmpty());
        });
    }

    /** Whether the inspection or its script is still being made. */
    public boolean isWorking() {
        return checking.running().get() || writing.running().get();
    }

    public void saveLeftOut(Job job, Path report, Consumer<String> confirm) {
        Inspector files = inspector();
        LoadPlan plan = inspection.get().orElseThrow().plan();
        job.start(say("common.saving"), (progress, ui) -> {
            files.rows().saveLeftOut(plan, report, progress);
            ui.execute(() -> confirm.accept(say("common.saved", report)));
        });
    }
}
