package dev.snowchute.ui.shared;

import static java.util.Objects.requireNonNull;

import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Staging;
import dev.snowchute.plan.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Progress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;

/** The state that all steps share. Each edit changes the choices, and a new plan is proposed and checked from them. */
public final class Wizard {
    public final Workspace workspace;
    public final ObjectProperty<Page> page = new SimpleObjectProperty<>(Page.FILES);

    /** The furthest step that is still valid. */
    public final ObjectProperty<Page> reached = new SimpleObjectProperty<>(Page.FILES);

    /** Counts the unrelated selections, each of which starts afresh. */
    public final IntegerProperty freshStarts = new SimpleIntegerProperty();

    public final BooleanProperty dark = new SimpleBooleanProperty();
    public final ObjectProperty<Choices> choices = new SimpleObjectProperty<>(Choices.NONE);
    public final ObjectProperty<Optional<Inspection>> inspection = new SimpleObjectProperty<>(Optional.empty());
    public final StringProperty sql = new SimpleStringProperty("");

    /** Whether the inspection answers the latest edit, and its script is no draft. */
    public final BooleanProperty ready = new SimpleBooleanProperty();

    /** Where the rows go; empty when only the SQL is wanted. */
    public final ObjectProperty<Optional<Warehouse>> warehouse = new SimpleObjectProperty<>(Optional.empty());

    /** Account, role, warehouse and table, for the rail. */
    public final ObjectProperty<Map<String, String>> whereabouts = new SimpleObjectProperty<>(Map.of());

    public final Job checking = new Job();
    public final Job loading = new Job();
    public final Job storing = new Job();

    private final Job writing = new Job();
    private @Nullable Inspector inspector;
    private Target target = Target.NONE;
    private Attempt attempt;
    private long agreedToSkip;

    public Wizard(Workspace workspace) {
        this.workspace = workspace;
        this.attempt = workspace.attempt();
        storing.run("", progress -> workspace.settings().dark(), dark::set);
        page.addListener((source, before, now) -> {
            if (before == Page.RESULTS) {
                afterAttempt();
            }
        });
    }

    /** The script that ran stays on show, unless it failed and is to be tried again. */
    private void afterAttempt() {
        if (reached.get() == Page.RESULTS) {
            return;
        }
        renewAttempt();
        if (inspection.get().filter(found -> !found.plan().added().isEmpty()).isPresent()) {
            // The failed load may have added its columns, so the table must be looked at again.
            invalidateAfter(Page.TARGET);
        }
    }

    /** Each attempt has a fresh stage, and so a new script. */
    private void renewAttempt() {
        attempt = workspace.attempt();
        inspection.get().ifPresent(this::publish);
    }

    public void toggleTheme() {
        boolean now = !dark.get();
        dark.set(now);
        storing.start("", (progress, ui) -> workspace.settings().setDark(now));
    }

    public Inspector inspector() {
        return requireNonNull(inspector);
    }

    public Attempt attempt() {
        return attempt;
    }

    public void goTo(Page next) {
        if (next.compareTo(reached.get()) > 0) {
            reached.set(next);
        }
        page.set(next);
    }

    public void back() {
        page.set(page.get().previous());
    }

    /** Something on this step has changed, so the later ones must be passed through again. */
    public void invalidateAfter(Page last) {
        if (reached.get().compareTo(last) > 0) {
            reached.set(last);
        }
    }

    /** Previews these files. Edits carry over while the selection still has a file that they were made for. */
    public void open(Selection selection) {
        Inspector before = inspector;
        if (before == null || !before.selection().equals(selection)) {
            if (!continues(selection)) {
                choices.set(Choices.NONE);
                freshStarts.set(freshStarts.get() + 1);
            }
            inspector = workspace.inspect(selection);
            inspection.set(Optional.empty());
            sql.set("");
            whereabouts.set(Map.of());
            target = Target.NONE.through(workspace.files().likelyReach(), Staging.TEMPORARY);
            invalidateAfter(Page.PREVIEW);
            check();
        } else if (checking.failure.get().isPresent()) {
            check();
        }
        goTo(Page.PREVIEW);
    }

    /** An edit that the plan refuses throws a {@link Failure} and changes nothing. */
    public void edit(UnaryOperator<Choices> change) {
        Choices changed = change.apply(choices.get());
        if (!changed.equals(choices.get())) {
            choices.set(changed);
            // After a load, the table is no longer what the target says.
            invalidateAfter(reached.get() == Page.RESULTS ? Page.TARGET : Page.REVIEW);
            check();
        }
    }

    /** Plans for this target from now on. Only its columns bear on the check, so a running one is seldom disturbed. */
    public void aim(Target chosen) {
        Target before = target;
        target = chosen;
        if (!chosen.existing().equals(before.existing())) {
            check();
        } else if (!chosen.equals(before)) {
            inspection.get().ifPresent(this::publish);
        }
    }

    /** Moves on to Review, with a target that has been held against the warehouse. */
    public void review(Optional<Warehouse> into, Target chosen) {
        warehouse.set(into);
        invalidateAfter(Page.TARGET);
        aim(chosen);
        renewAttempt();
        goTo(Page.REVIEW);
    }

    /** The consent is for the rows rejected now. It lapses if an edit rejects more. */
    public void skipRejected(boolean skip) {
        agreedToSkip =
                inspection.get().map(found -> found.findings().rejected()).orElse(0L);
        edit(current -> current.skippingRejected(skip));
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
        Inspector files = inspector();
        Choices chosen = choices.get();
        Target into = target;
        inspect("Reading the first rows", (progress, publish) -> {
            Inspection preview = files.preview(chosen, into);
            publish.accept(preview);
            if (!preview.complete()) {
                publish.accept(files.check(chosen, into, progress));
            }
        });
    }

    /** Checks every row on this computer, however large the files. */
    public void checkHere() {
        inspector().checkHere();
        check();
    }

    public void checkIn(Snowflake snowflake) {
        Inspector files = inspector();
        Inspection samples = inspection.get().orElseThrow();
        inspect(
                "Snowflake is reading the files",
                (progress, publish) -> publish.accept(files.checkIn(snowflake, samples, progress)));
    }

    /** Whether the session that the load needs has ended. */
    public boolean mustSignInAgain() {
        return warehouse
                .get()
                .filter(into -> into instanceof Snowflake snowflake && snowflake.isLost())
                .isPresent();
    }

    private void inspect(String doing, BiConsumer<Progress, Consumer<Inspection>> work) {
        writing.cancel();
        ready.set(false);
        checking.start(doing, (progress, ui) -> work.accept(progress, found -> ui.execute(() -> publish(found))));
    }

    private void publish(Inspection found) {
        boolean current = found.plan().choices().equals(choices.get())
                && found.plan().target().existing().equals(target.existing());
        if (current && choices.get().skipRejected() && found.findings().rejected() > agreedToSkip) {
            skipRejected(false);
            return;
        }
        Inspection aimed = current ? found.withTarget(target) : found;
        Attempt next = attempt;
        boolean runs = warehouse.get().isPresent();
        ready.set(false);
        inspection.set(Optional.of(aimed));
        writing.run("", progress -> (runs ? next.script(aimed) : next.worksheetScript(aimed)).text(), text -> {
            sql.set(text);
            ready.set(current && aimed.blocker().isEmpty());
        });
    }

    /** Whether the inspection or its script is still being made. */
    public boolean isWorking() {
        return checking.running.get() || writing.running.get();
    }

    public void saveLeftOut(Job job, Path report, Consumer<String> confirm) {
        Inspector files = inspector();
        LoadPlan plan = inspection.get().orElseThrow().plan();
        job.start("Saving", (progress, ui) -> {
            files.saveLeftOut(plan, report, progress);
            ui.execute(() -> confirm.accept("Saved " + report + "."));
        });
    }
}
