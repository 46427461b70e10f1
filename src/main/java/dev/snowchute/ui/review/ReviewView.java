package dev.snowchute.ui.review;

import dev.snowchute.flow.Inspection;
import dev.snowchute.ui.shared.Banner;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.QuestionsPane;
import dev.snowchute.ui.shared.SqlView;
import dev.snowchute.ui.shared.StepView;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.work.Words;
import java.io.File;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.DirectoryChooser;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A summary in plain words above the script. */
public final class ReviewView implements StepView {
    private final Wizard wizard;
    private final ReviewModel model;
    private final QuestionsPane questions;
    private final Banner blocker;
    private final VBox summary = Ui.id("summary", Ui.styled(new VBox(6), "panel"));
    private final SqlView sql = new SqlView("script");
    private final Button saveParts;
    private final StringProperty action = new SimpleStringProperty("");
    private final VBox root;

    public ReviewView(Wizard wizard) {
        this.wizard = wizard;
        model = new ReviewModel(wizard);
        questions = new QuestionsPane(wizard);
        blocker = Ui.id(
                "blocker",
                new Banner(Ui.id(
                        "open-preview",
                        Ui.styled(Ui.button("Open Preview", null, () -> wizard.page.set(Page.PREVIEW)), "small"))));
        Button save = Ui.button(
                "Save…", Feather.SAVE, () -> Ui.askWhereToSave(sql, "load.sql").ifPresent(model::saveScript));
        saveParts = Ui.button("Save parts for a worksheet…", Feather.PACKAGE, this::saveParts);
        List.of(save, saveParts)
                .forEach(button -> Ui.styled(button, "small").disableProperty().bind(wizard.ready.not()));
        summary.setMinHeight(Region.USE_PREF_SIZE);
        root = Ui.column(
                questions,
                blocker,
                Banner.of(model.saving.failure),
                summary,
                Ui.row(
                        Ui.label("Script", "strong"),
                        Ui.activity(wizard.checking, wizard.checking::cancel),
                        Ui.activity(model.saving, model.saving::cancel),
                        Ui.spacer(),
                        saveParts,
                        save,
                        Ui.id("copy", Ui.styled(sql.copyButton(wizard.ready), "small"))),
                Ui.grow(Ui.styled(sql, "framed")));
        Ui.watchAll(this::refresh, wizard.inspection, wizard.sql, wizard.checking.running, wizard.checking.failure);
    }

    private void refresh() {
        Inspection inspection = wizard.inspection.get().orElse(null);
        if (inspection == null || wizard.page.get() != Page.REVIEW) {
            return;
        }
        summary.getChildren().setAll(Ui.text(model.headline(inspection), "headline"));
        for (ReviewModel.Line line : model.summary(inspection)) {
            Label label = Ui.text(line.text(), "summary-line");
            label.setGraphic(new FontIcon(line.icon()));
            summary.getChildren().add(label);
        }
        wizard.checking
                .failure
                .get()
                .or(inspection::blocker)
                .filter(failure ->
                        !wizard.checking.running.get() && inspection.questions().isEmpty())
                .ifPresentOrElse(
                        failure -> blocker.show(Banner.Tone.WARNING, failure.what(), failure.remedy()), blocker::hide);
        sql.show(wizard.sql.get());
        Ui.show(saveParts, model.relays());
        if (wizard.warehouse.get().isEmpty()) {
            action.set(model.relays() ? "Save the parts and script…" : "Copy the script");
        } else {
            action.set(
                    hasRun()
                            ? "See the results"
                            : "Load " + Words.count(inspection.plan().files().size(), "file"));
        }
    }

    /** A load that has succeeded is not offered again until something changes. */
    private boolean hasRun() {
        return wizard.reached.get() == Page.RESULTS;
    }

    private void saveParts() {
        DirectoryChooser chooser = new DirectoryChooser();
        chooser.setTitle("Choose where to save the parts");
        File folder = chooser.showDialog(root.getScene().getWindow());
        if (folder != null) {
            model.saveParts(folder.toPath());
        }
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public ObservableValue<String> action() {
        return action;
    }

    @Override
    public ObservableValue<String> status() {
        return model.done;
    }

    @Override
    public void enter() {
        model.done.set("");
        refresh();
    }

    @Override
    public void advance() {
        if (!wizard.ready.get() && !hasRun()) {
            model.done.set(
                    wizard.checking.running.get()
                            ? "Wait until every row has been checked."
                            : "Settle the point above first.");
            questions.focusFirstAnswer();
        } else if (wizard.warehouse.get().isPresent()) {
            wizard.page.set(Page.RESULTS);
        } else if (model.relays()) {
            saveParts();
        } else {
            model.copy();
        }
    }
}
