package dev.snowchute.ui.results;

import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.ui.shared.Banner;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.StepView;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.work.Words;
import java.util.List;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Progress by statement; then the outcome, the history and the table. */
public final class ResultsView implements StepView {
    private final Wizard wizard;
    private final ResultsModel model;
    private final Button saveLeftOut;
    private final Banner outcome;
    private final TabPane tabs = new TabPane();
    private final Tab stepsTab;
    private final VBox root;
    private final StringProperty status = new SimpleStringProperty("");

    public ResultsView(Wizard wizard) {
        this.wizard = wizard;
        model = new ResultsModel(wizard);
        saveLeftOut = Ui.styled(
                Ui.button(
                        "Save the lines left out…",
                        Feather.DOWNLOAD,
                        () -> Ui.askWhereToSave(tabs, "left-out.csv")
                                .ifPresent(file -> wizard.saveLeftOut(model.saving, file, status::set))),
                "small");
        outcome = Ui.id("outcome", new Banner(saveLeftOut));
        stepsTab = new Tab("Steps", stepList());
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        tabs.getStyleClass().add("results");
        root = Ui.column(
                Ui.id("load-activity", Ui.activity(wizard.loading, wizard.loading::askToStop)),
                Ui.id("load-failure", Banner.of(wizard.loading.failure)),
                outcome,
                Banner.of(model.saving.failure),
                Ui.grow(tabs));
        Ui.watch(model.receipt, receipt -> {
            outcome.hide();
            status.set("");
            tabs.getTabs().setAll(stepsTab);
            receipt.ifPresent(this::show);
        });
    }

    private Node stepList() {
        ListView<String> list = Ui.id("steps", Ui.named("Steps of the load", Ui.styled(new ListView<>(), "dense")));
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable String title, boolean empty) {
                super.updateItem(title, empty);
                setText(title);
                setGraphic(title == null ? null : stateOf(getIndex()));
            }
        });
        Ui.watch(model.steps, list.getItems()::setAll);
        Ui.watchAll(list::refresh, model.current, wizard.loading.running);
        return list;
    }

    private Node stateOf(int step) {
        if (step != model.current.get()) {
            return step < model.current.get()
                    ? Ui.styled(new FontIcon(Feather.CHECK), "success")
                    : Ui.styled(new FontIcon(Feather.CIRCLE), "pending");
        }
        return wizard.loading.running.get()
                ? Ui.styled(new FontIcon(Feather.PLAY), "accent")
                : Ui.styled(new FontIcon(Feather.X), "danger");
    }

    private void show(Receipt receipt) {
        boolean whole = receipt.rejected() == 0 && receipt.warnings().isEmpty();
        String counts = Words.number(receipt.loaded() + receipt.rejected()) + " read, " + Words.number(receipt.loaded())
                + " loaded, " + Words.number(receipt.rejected()) + " rejected.";
        outcome.show(
                whole ? Banner.Tone.SUCCESS : Banner.Tone.WARNING,
                receipt.summary(),
                (counts + " " + String.join(" ", receipt.warnings())).strip());
        Ui.show(saveLeftOut, receipt.rejected() > 0);
        tabs.getTabs()
                .addAll(
                        0,
                        List.of(
                                tab("history", "LOAD_HISTORY", ResultsModel.history(receipt)),
                                tab("by-file", "Files", ResultsModel.byFile(receipt)),
                                tab("loaded", "The table", receipt.firstRows())));
        tabs.getSelectionModel().selectFirst();
    }

    private static Tab tab(String id, String title, Table table) {
        Tab tab = new Tab(title, Ui.id(id, Ui.named(title, new TableGrid(table))));
        tab.setId("tab-" + id);
        return tab;
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public ObservableValue<String> action() {
        return wizard.loading.failure.map(failure -> failure.isEmpty()
                ? "Load other files"
                : wizard.mustSignInAgain() ? "Sign in again" : "Review and try again");
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    /** This step counts as reached only once its load has succeeded, so coming back to it never loads twice. */
    @Override
    public void enter() {
        if (wizard.reached.get() != Page.RESULTS) {
            model.load();
        }
    }

    @Override
    public void advance() {
        wizard.page.set(
                model.receipt.get().isPresent() ? Page.FILES : wizard.mustSignInAgain() ? Page.TARGET : Page.REVIEW);
    }
}
