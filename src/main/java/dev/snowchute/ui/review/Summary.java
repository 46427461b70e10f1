package dev.snowchute.ui.review;

import static java.util.stream.Collectors.joining;

import dev.snowchute.flow.Advice;
import dev.snowchute.flow.Coverage;
import dev.snowchute.flow.Inspection;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Route;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.kordamp.ikonli.feather.Feather;

/** A load in plain words, a line per fact. */
final class Summary {
    private static final int NOTES = 3;

    /** A fact; a {@code weighty} one is about what the user may lose. */
    record Line(Feather icon, String text, boolean weighty) {}

    private final ReviewModel model;
    private final Inspection inspection;
    private final LoadPlan plan;
    private final Mode mode;
    private final List<Line> lines = new ArrayList<>();

    Summary(ReviewModel model, Inspection inspection) {
        this.model = model;
        this.inspection = inspection;
        this.plan = inspection.plan();
        this.mode = plan.target().mode();
    }

    String headline() {
        String rows = inspection.loadsNothing()
                ? "no rows"
                : inspection.complete() ? Words.count(inspection.findings().accepted(), "row") : "the files' rows";
        return mode.action(plan.target().table(), rows);
    }

    List<Line> lines() {
        if (!inspection.loadsNothing()) {
            impact();
            files();
            checked();
            routes();
            if (plan.target().sizing().resizes()) {
                lines.add(new Line(Feather.MAXIMIZE_2, Advice.ofResize(plan.target()), true));
            }
            safety();
        }
        List<String> notes = inspection.notes();
        notes.stream().limit(NOTES).forEach(note -> add(Feather.INFO, note));
        if (notes.size() > NOTES) {
            add(Feather.INFO, "Preview has " + Words.count((long) notes.size() - NOTES, "more note") + ".");
        }
        return lines;
    }

    private void add(Feather icon, String text) {
        lines.add(new Line(icon, text, false));
    }

    private void impact() {
        if (!mode.removes()) {
            return;
        }
        String which = switch (mode) {
            case UPDATE -> listed(" Rows are matched by ", plan.keys().stream().map(Column::name));
            case REPLACE_FILES ->
                listed(
                        " Those removed came from ",
                        plan.replacedNames().stream()
                                .filter(name -> !model.isConnected()
                                        || plan.target().ledger().names().contains(name))
                                .limit(20));
            default -> "";
        };
        String count = model.forecast()
                .map(impact -> impact.forecast(mode))
                .orElse(
                        model.isConnected()
                                ? "The rows that go have not been counted yet."
                                : "With no connection, the rows that go cannot be counted beforehand.");
        lines.add(new Line(Feather.REPEAT, count + which, true));
    }

    private void files() {
        String files = plan.files().size() == 1
                ? plan.files().get(0).source().name()
                : Words.count(plan.files().size(), "file");
        long bytes =
                plan.files().stream().mapToLong(file -> file.source().size()).sum();
        add(
                Feather.FILE_TEXT,
                "From " + files + " (" + Words.size(bytes) + "), in "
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
                                        .map(Column::name)));
    }

    private void checked() {
        long rejected = inspection.findings().rejected();
        long bad = inspection.leftOut().stream().filter(LeftOutFile::bad).count();
        String changes = listed(
                        " You accepted changes to values in ",
                        plan.loaded().stream()
                                .filter(column -> !column.accepted().isEmpty())
                                .map(Column::name))
                + (bad == 0 ? "" : " " + Words.count(bad, "bad file") + " will not be loaded.");
        if (inspection.complete()) {
            add(
                    rejected == 0 && changes.isEmpty() ? Feather.CHECK_CIRCLE : Feather.ALERT_TRIANGLE,
                    "Every row was checked" + (inspection.coverage() == Coverage.IN_SNOWFLAKE ? " in Snowflake" : "")
                            + (rejected == 0
                                    ? ", and all fit."
                                    : ". " + Words.count(rejected, "rejected row") + " will not be loaded.")
                            + changes);
        }
        if (inspection.coverage() == Coverage.SAMPLES && !inspection.mustPassThroughHere()) {
            add(
                    Feather.ALERT_TRIANGLE,
                    "Only the start of each file has been checked. "
                            + (model.isConnected()
                                    ? "Snowflake checks the rest by reading the files once, on "
                                            + plan.target().warehouse()
                                            + ". That uses credits, and changes no table of yours."
                                    : "The script checks every row first, and stops at a value that would change."));
        }
    }

    private void routes() {
        if (model.isPractice()) {
            add(
                    Feather.BOX,
                    "The rows go to the practice database, which runs no Snowflake SQL. The script shows the same load in Snowflake.");
        } else {
            Route.explain(inspection.routes(), plan.target().reach()).stream()
                    .limit(NOTES)
                    .forEach(route -> add(Feather.NAVIGATION, route));
        }
        if (!model.isConnected() && model.relays()) {
            add(
                    Feather.UPLOAD,
                    "A worksheet cannot upload, so save the rows as parts. The script says how to add them to its stage in Snowsight.");
        }
    }

    private void safety() {
        if (!model.isConnected()) {
            if (mode != Mode.CREATE) {
                add(Feather.SLASH, "Snowchute cannot undo a script that you run yourself.");
            }
            return;
        }
        String ifFails = mode == Mode.CREATE
                ? "If the load fails, no table is left behind."
                : plan.added().isEmpty() || model.isPractice()
                        ? "If the load fails, the table stays as it is."
                        : "If the load fails, no row changes, but added columns stay.";
        Optional<ReviewModel.Outlook> outlook = model.outlook.get();
        Optional<String> whyNot = outlook.flatMap(ReviewModel.Outlook::whyNoUndo);
        add(
                Feather.SHIELD,
                ifFails
                        + (outlook.isEmpty() || whyNot.isPresent()
                                ? ""
                                : " Afterwards it can be undone" + reach() + ", unless the table has changed again."));
        whyNot.ifPresent(
                why -> lines.add(new Line(Feather.ALERT_TRIANGLE, "It cannot be undone, because " + why + ".", true)));
    }

    /** Snowflake finds a statement by its id for two weeks at most. */
    private String reach() {
        int days = Math.min(14, plan.target().state().retentionDays());
        return days == 0 ? "" : " for " + Words.count(days, "day");
    }

    private static String listed(String lead, Stream<String> names) {
        String all = names.collect(joining(", "));
        return all.isEmpty() ? "" : lead + Words.brief(all, 160) + ".";
    }
}
