package dev.snowchute.ui.steps.preview;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;
import static java.util.Objects.requireNonNullElse;

import dev.snowchute.app.inspect.Fix;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.ReadingWarning;
import dev.snowchute.app.inspect.UnusedChoices;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.app.mend.offer.Offer;
import dev.snowchute.app.mend.offer.ProblemOffers;
import dev.snowchute.check.Findings;
import dev.snowchute.check.Problem;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import dev.snowchute.ui.controls.Banner;
import dev.snowchute.ui.controls.FileDialogs;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.steps.preview.mend.MendModel;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The Check tab: rejected rows by cause, each with links to its lines and its fixes, then all that is skipped. */
final class CheckPanel extends VBox {
    private static final int MOST_PROBLEMS = 25;
    private static final int EXAMPLES = 3;

    private final PreviewModel model;
    private final MendModel mending;
    private final Label saved = Ui.text("", "caption");

    CheckPanel(PreviewModel model, MendModel mending) {
        super(12);
        this.mending = mending;
        this.model = model;
        Ui.watch(model.wizard.inspection(), inspection -> {
            getChildren().clear();
            saved.setText("");
            inspection.ifPresent(this::show);
        });
    }

    private void show(Inspection inspection) {
        Findings findings = inspection.findings();
        for (Failure obstacle : PlanReadiness.obstacles(inspection)) {
            getChildren().add(Banner.of(new ReadOnlyObjectWrapper<>(Optional.of(obstacle))));
        }
        Optional<ReadingWarning> misread = ReadingWarning.of(inspection);
        misread.ifPresent(found -> warn("reading-doubt", found.problem(), found.remedy()));
        List<String> disagreeing = inspection.statedTotals(false);
        disagreeing.stream()
                .limit(EXAMPLES)
                .forEach(sentence -> warn("total-disagrees", say("check.totalDisagrees"), sentence));
        if (findings.rejected() == 0 && misread.isEmpty()) {
            Banner fine = new Banner();
            fine.show(
                    inspection.complete() ? Banner.Tone.SUCCESS : Banner.Tone.INFO,
                    inspection.complete() ? say("check.allFit") : say("check.sampleFits"),
                    "");
            getChildren().add(fine);
        } else if (findings.rejected() > 0) {
            getChildren()
                    .add(checkBox(
                            "skip-rejected",
                            inspection.rejectsOnlyNonData()
                                    ? counted("check.skipNonData", findings.rejected())
                                    : counted("check.skipRejected", findings.rejected()),
                            !inspection.hasUnsettledRejections(),
                            model.wizard::skipRejected));
        }
        offerToSkipBadFiles(inspection);
        findings.problems().stream()
                .limit(MOST_PROBLEMS)
                .forEach(problem -> getChildren().add(card(problem, inspection)));
        if (findings.problems().size() > MOST_PROBLEMS) {
            getChildren()
                    .add(Ui.text(
                            counted("check.rarerProblems", findings.problems().size() - MOST_PROBLEMS), "muted"));
        }
        if (inspection.hasRowsToCorrect()) {
            getChildren().add(fix(say("check.again"), say("check.again.effect"), model.wizard::readAgain));
        }
        List<String> notes = UnusedChoices.withNotes(inspection).stream()
                .filter(note -> !disagreeing.contains(note)
                        && misread.filter(shown -> shown.note().equals(note)).isEmpty())
                .toList();
        if (!notes.isEmpty()) {
            getChildren().add(Ui.label(say("check.notes"), "field-label"));
            notes.forEach(note -> getChildren().add(Ui.text(note)));
        }
        if (findings.rejected() > 0 || !findings.skipped().isEmpty()) {
            getChildren().add(Ui.smallButton(say("common.saveLeftOut"), Feather.DOWNLOAD, this::save));
            getChildren().add(saved);
        }
    }

    private void warn(String id, String title, String detail) {
        Banner warning = Ui.id(id, new Banner());
        warning.show(Banner.Tone.WARNING, title, detail);
        getChildren().add(warning);
    }

    private CheckBox checkBox(String id, String text, boolean ticked, Consumer<Boolean> change) {
        CheckBox box = Ui.id(id, new CheckBox(text));
        box.setWrapText(true);
        box.setMinHeight(USE_PREF_SIZE);
        box.setSelected(ticked);
        box.setOnAction(event -> apply(() -> change.accept(box.isSelected())));
        return box;
    }

    private void offerToSkipBadFiles(Inspection inspection) {
        Choices choices = inspection.plan().choices();
        if (choices.skipBadFiles()
                || (inspection.hasUnsettledRejections()
                        && inspection.findings().files().stream().anyMatch(file -> file.rejected() == 0))) {
            getChildren()
                    .add(checkBox(
                            "skip-bad-files",
                            say("check.skipBadFiles"),
                            choices.skipBadFiles(),
                            skip -> model.edit(now -> now.skippingBadFiles(skip))));
        }
    }

    private Node card(Problem problem, Inspection inspection) {
        VBox card = Ui.styled(
                new VBox(
                        6,
                        Ui.text(problem.title(), "strong"),
                        Ui.label(counted("count.row", problem.count()), "muted")),
                "panel",
                "problem");
        boolean several = inspection.plan().files().size() > 1;
        for (Problem.Example example : problem.examples()
                .subList(0, Math.min(EXAMPLES, problem.examples().size()))) {
            String line = Formats.number(example.line());
            String value = Formats.abbreviate(example.value());
            Hyperlink link = new Hyperlink(
                    several
                            ? say(
                                    "check.exampleInFile",
                                    Formats.abbreviate(
                                            requireNonNullElse(
                                                    example.file().unit().sheet(),
                                                    example.file().name()),
                                            24),
                                    line,
                                    value)
                            : say("check.example", line, value));
            link.setMnemonicParsing(false);
            link.setOnAction(event -> model.jumpTo(problem, example));
            card.getChildren().add(link);
        }
        Predicate<Column> hasFixedType = column -> inspection.plan().target().has(column)
                || model.wizard.similarLoads().tableDecidesTypeOf(column);
        hint(problem, hasFixedType).ifPresent(hint -> card.getChildren().add(Ui.text(hint, "caption")));
        Fix.offer(problem, inspection, hasFixedType)
                .forEach(fix -> card.getChildren().add(fix(fix.label(), fix.effect(), () -> model.edit(fix.change()))));
        for (Offer offer : ProblemOffers.of(problem, inspection)) {
            card.getChildren().add(fix(offer.label(), offer.effect(), () -> {
                // A second click may come before the first has been checked.
                if (mending.isCurrent(inspection)) {
                    mending.take(offer);
                }
            }));
        }
        if (inspection.findings().problems().size() == 1
                || (problem.cause().column() == null && !problem.cause().kind().isHeldBack())) {
            card.getChildren().add(skipping(inspection));
        }
        return card;
    }

    private static Optional<String> hint(Problem problem, Predicate<Column> hasFixedType) {
        return problem.cause().kind() == RecordKind.TOO_MANY
                ? Optional.of(say("check.tooManyFields"))
                : Optional.ofNullable(problem.cause().column())
                        .filter(hasFixedType)
                        .map(column -> say("check.tableType", column.type()));
    }

    /**
     * Builds the control that skips rejected rows. It stays in place once pressed, so that a double click cannot hit
     * another control.
     */
    private Node skipping(Inspection inspection) {
        long rejected = inspection.findings().rejected();
        boolean done = !inspection.hasUnsettledRejections();
        boolean nonData = inspection.rejectsOnlyNonData();
        Node offer = fix(
                done
                        ? say("check.skipped")
                        : rejected == 1 ? say("check.skipRow") : say("check.skipAll", counted("count.row", rejected)),
                say(
                        "check.skipEffect",
                        nonData ? counted("count.nonDataRow", rejected) : counted("count.rejectedRow", rejected)),
                () -> model.wizard.skipRejected(true));
        offer.setDisable(done);
        return offer;
    }

    private Node fix(String label, String effect, Runnable change) {
        Button button = Ui.smallButton(label, null, () -> apply(change));
        button.setMinWidth(0);
        return effect.isEmpty() ? new VBox(button) : new VBox(2, button, Ui.text(effect, "caption"));
    }

    /**
     * Applies a change after moving the focus. The control is then rebuilt, and focus would otherwise jump to the rail.
     */
    private void apply(Runnable change) {
        requestFocus();
        change.run();
    }

    private void save() {
        FileDialogs.askWhereToSave(this, "left-out.csv")
                .ifPresent(file -> model.wizard.saveLeftOut(model.reading, file, saved::setText));
    }
}
