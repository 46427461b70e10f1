package dev.snowchute.ui.review;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Coverage;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Targets;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.ui.shared.Job;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.SqlView;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.practice.PracticeDatabase;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.kordamp.ikonli.feather.Feather;

/** The summary of a load, and saving its script and parts. */
final class ReviewModel {
    record Line(Feather icon, String text) {}

    /** What the primary button does. */
    enum Next {
        BACK_TO_TARGET,
        CHECK_HERE,
        CHECK_IN_SNOWFLAKE,
        SAVE_PARTS,
        COPY,
        LOAD,
        SEE_RESULTS
    }

    final ObjectProperty<List<Failure>> obstacles = new SimpleObjectProperty<>(List.of());
    final Job looking = new Job();
    final Job saving = new Job();
    final StringProperty done = new SimpleStringProperty("");

    private final Wizard wizard;

    ReviewModel(Wizard wizard) {
        this.wizard = wizard;
    }

    Next next(Inspection inspection) {
        // A load that has succeeded is not offered again until something changes.
        if (wizard.reached.get() == Page.RESULTS) {
            return Next.SEE_RESULTS;
        }
        if (wizard.mustSignInAgain() || wizard.reached.get() != Page.REVIEW) {
            return Next.BACK_TO_TARGET;
        }
        boolean stalled = inspection.coverage() == Coverage.FIRST_ROWS && !wizard.checking.running.get();
        if (stalled || (inspection.mustPassThroughHere() && !inspection.hasUnsettledRejections())) {
            return Next.CHECK_HERE;
        }
        if (wizard.warehouse.get().isEmpty()) {
            return relays() ? Next.SAVE_PARTS : Next.COPY;
        }
        return inspection.coverage() == Coverage.SAMPLES ? Next.CHECK_IN_SNOWFLAKE : Next.LOAD;
    }

    /** Asks the warehouse what would stop this load. */
    void preflight() {
        obstacles.set(List.of());
        looking.cancel();
        Inspection inspection = wizard.inspection.get().orElse(null);
        if (inspection != null
                && wizard.ready.get()
                && wizard.page.get() == Page.REVIEW
                && next(inspection) != Next.SEE_RESULTS) {
            wizard.warehouse
                    .get()
                    .ifPresent(into -> looking.run(
                            "Looking for obstacles",
                            progress -> Targets.preflight(into, inspection, progress),
                            obstacles::set));
        }
    }

    boolean isPractice() {
        return wizard.warehouse.get().filter(PracticeDatabase.class::isInstance).isPresent();
    }

    boolean relays() {
        return !isPractice()
                && wizard.inspection.get().stream()
                        .flatMap(found -> found.routes().stream())
                        .anyMatch(route -> !route.direct());
    }

    String headline(Inspection inspection) {
        Target target = inspection.plan().target();
        if (!inspection.complete()) {
            return (target.mode() == Mode.CREATE ? "Create " : "Append to ") + target.table();
        }
        String rows = Words.count(inspection.findings().accepted(), "row");
        return target.mode() == Mode.CREATE
                ? "Create " + target.table() + " with " + rows
                : "Append " + rows + " to " + target.table();
    }

    List<Line> summary(Inspection inspection) {
        LoadPlan plan = inspection.plan();
        List<Line> lines = new ArrayList<>();
        Selection selection = inspection.selection();
        String files = selection.files().size() == 1
                ? selection.files().get(0).name()
                : Words.count(selection.files().size(), "file");
        lines.add(new Line(
                Feather.FILE_TEXT,
                "From " + files + " (" + Words.size(selection.bytes()) + "), in "
                        + Words.count(plan.loaded().size(), "column") + "."
                        + listed(
                                " Left out: ",
                                plan.columns().stream()
                                        .filter(column -> !column.included())
                                        .map(Column::name))
                        + listed(
                                " Added to the table: ",
                                plan.added().stream()
                                        .filter(column -> inspection.questions().isEmpty())
                                        .map(Column::name))));
        long rejected = inspection.findings().rejected();
        String changes = listed(
                " You accepted changes to values in ",
                plan.loaded().stream()
                        .filter(column -> !column.accepted().isEmpty())
                        .map(Column::name));
        if (inspection.complete()) {
            lines.add(new Line(
                    rejected == 0 && changes.isEmpty() ? Feather.CHECK_CIRCLE : Feather.ALERT_TRIANGLE,
                    "Every row was checked" + (inspection.coverage() == Coverage.IN_SNOWFLAKE ? " in Snowflake" : "")
                            + (rejected == 0
                                    ? ", and all fit."
                                    : ". " + Words.count(rejected, "rejected row") + " will not be loaded.")
                            + changes));
        }
        if (inspection.coverage() == Coverage.SAMPLES && !inspection.mustPassThroughHere()) {
            lines.add(new Line(
                    Feather.ALERT_TRIANGLE,
                    "Only the start of each file has been checked. "
                            + (wizard.warehouse.get().isEmpty()
                                    ? "The script checks every row first, and stops at a value that would change."
                                    : "Snowflake checks the rest by reading the files once, on "
                                            + plan.target().warehouse()
                                            + ". That uses credits, and changes no table of yours.")));
        }
        if (isPractice()) {
            lines.add(
                    new Line(
                            Feather.BOX,
                            "The rows go to the practice database, which runs no Snowflake SQL. The script shows the same load in Snowflake."));
        } else {
            Route.explain(inspection.routes(), plan.target().reach()).stream()
                    .limit(3)
                    .forEach(route -> lines.add(new Line(Feather.NAVIGATION, route)));
        }
        if (wizard.warehouse.get().isPresent()) {
            lines.add(new Line(
                    Feather.SHIELD,
                    plan.target().mode() == Mode.CREATE
                            ? "If the load fails, no table is left behind."
                            : "If the load fails, none of its rows are kept."));
        } else if (relays()) {
            lines.add(
                    new Line(
                            Feather.UPLOAD,
                            "A worksheet cannot upload, so save the rows as parts. The script says how to add them to its stage in Snowsight."));
        }
        List<String> notes = inspection.notes();
        notes.stream().limit(3).forEach(note -> lines.add(new Line(Feather.INFO, note)));
        if (notes.size() > 3) {
            lines.add(new Line(Feather.INFO, "Preview has " + Words.count(notes.size() - 3L, "more note") + "."));
        }
        return lines;
    }

    private static String listed(String lead, Stream<String> names) {
        String all = names.collect(joining(", "));
        return all.isEmpty() ? "" : lead + Words.brief(all, 160) + ".";
    }

    void copy() {
        SqlView.copy(wizard.sql.get());
        done.set("Copied the script. Paste it into a worksheet, and run all of it.");
    }

    void saveScript(Path file) {
        String sql = wizard.sql.get();
        saving.run("Saving", progress -> write(file, sql), saved -> done.set("Saved " + saved + "."));
    }

    /** Into a new folder, so that nothing of the user's is overwritten. */
    void saveParts(Path parent) {
        Inspector inspector = wizard.inspector();
        Inspection inspection = wizard.inspection.get().orElseThrow();
        Attempt attempt = wizard.attempt();
        Path folder = parent.resolve("snowchute-parts-" + attempt.id());
        saving.run(
                "Saving the parts",
                progress -> write(
                        folder.resolve("load.sql"),
                        attempt.saveParts(inspector, inspection, folder, progress)
                                .text()),
                script -> done.set("Saved the parts and their script, " + script + "."));
    }

    private static Path write(Path file, String text) {
        try {
            Files.createDirectories(requireNonNull(file.getParent()));
            return Files.writeString(file, text);
        } catch (IOException e) {
            throw Failure.io("save " + file, e);
        }
    }
}
