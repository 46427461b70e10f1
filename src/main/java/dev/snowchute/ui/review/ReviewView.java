package dev.snowchute.ui.review;

import dev.snowchute.flow.Inspection;
import dev.snowchute.ui.shared.Banner;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.QuestionsPane;
import dev.snowchute.ui.shared.SqlView;
import dev.snowchute.ui.shared.StepView;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.io.File;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectWrapper;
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
        VBox obstacles = Ui.id("obstacles", new VBox(8));
        obstacles.setMinHeight(Region.USE_PREF_SIZE);
        Ui.watch(model.obstacles, found -> {
            obstacles
                    .getChildren()
                    .setAll(found.stream().map(ReviewView::obstacle).toList());
            Ui.show(obstacles, !found.isEmpty());
        });
        wizard.ready.addListener((source, before, now) -> model.preflight());
        root = Ui.column(
                questions,
                blocker,
                obstacles,
                Banner.of(model.looking.failure),
                Banner.of(model.saving.failure),
                summary,
                Ui.row(
                        Ui.label("Script", "strong"),
                        Ui.activity(wizard.checking, wizard.checking::cancel),
                        Ui.activity(model.saving, model.saving::cancel),
                        Ui.activity(model.looking, model.looking::cancel),
                        Ui.spacer(),
                        saveParts,
                        save,
                        Ui.id("copy", Ui.styled(sql.copyButton(wizard.ready), "small"))),
                Ui.grow(Ui.styled(sql, "framed")));
        Ui.watchAll(
                this::refresh,
                wizard.inspection,
                wizard.sql,
                wizard.checking.running,
                wizard.checking.failure,
                model.looking.failure,
                wizard.reached);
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
        // With no connection, the primary button saves them.
        Ui.show(saveParts, model.relays() && wizard.warehouse.get().isPresent());
        action.set(
                switch (model.next(inspection)) {
                    case BACK_TO_TARGET -> wizard.mustSignInAgain() ? "Sign in again" : "Look at the target again";
                    case CHECK_HERE -> "Check every row here";
                    case CHECK_IN_SNOWFLAKE -> "Check every row in Snowflake";
                    case SAVE_PARTS -> "Save the parts and script…";
                    case COPY -> "Copy the script";
                    case LOAD -> "Load " + Words.count(inspection.plan().files().size(), "file");
                    case SEE_RESULTS -> "See the results";
                });
    }

    private static Node obstacle(Failure failure) {
        Button copy = Ui.styled(Ui.button("Copy", Feather.COPY, () -> SqlView.copy(failure.explanation())), "small");
        return Banner.of(new ReadOnlyObjectWrapper<>(Optional.of(failure)), copy);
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
        model.preflight();
    }

    @Override
    public void advance() {
        ReviewModel.Next next = model.next(wizard.inspection.get().orElseThrow());
        model.done.set("");
        if (next == ReviewModel.Next.BACK_TO_TARGET || next == ReviewModel.Next.SEE_RESULTS) {
            wizard.page.set(next == ReviewModel.Next.BACK_TO_TARGET ? Page.TARGET : Page.RESULTS);
        } else if (wizard.isWorking() && !wizard.ready.get()) {
            model.done.set("Wait until every row has been checked.");
        } else if (next == ReviewModel.Next.CHECK_HERE) {
            wizard.checkHere();
        } else if (wizard.inspection.get().flatMap(Inspection::blocker).isPresent()) {
            model.done.set("Deal with the message above first.");
            questions.focusFirstAnswer();
        } else if (next == ReviewModel.Next.CHECK_IN_SNOWFLAKE
                && wizard.warehouse.get().orElse(null) instanceof Snowflake snowflake) {
            wizard.checkIn(snowflake);
        } else if (!wizard.ready.get()) {
            wizard.check();
        } else if (next == ReviewModel.Next.LOAD) {
            wizard.page.set(Page.RESULTS);
        } else if (next == ReviewModel.Next.SAVE_PARTS) {
            saveParts();
        } else {
            model.copy();
        }
    }
}
