package dev.snowchute.ui.steps.preview;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;

import dev.snowchute.app.inspect.Coverage;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.NextAction;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.Capability;
import dev.snowchute.source.Selection;
import dev.snowchute.task.Formats;
import dev.snowchute.task.UnreadableFile;
import dev.snowchute.ui.controls.Banner;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.panes.PageView;
import dev.snowchute.ui.panes.QuestionsPane;
import dev.snowchute.ui.state.Wizard;
import dev.snowchute.ui.state.WizardStep;
import dev.snowchute.ui.steps.preview.columns.ColumnList;
import dev.snowchute.ui.steps.preview.grid.ColumnPanelLinks;
import dev.snowchute.ui.steps.preview.grid.ExploreTools;
import dev.snowchute.ui.steps.preview.grid.QueryBar;
import dev.snowchute.ui.steps.preview.grid.RawText;
import dev.snowchute.ui.steps.preview.grid.RowGrid;
import dev.snowchute.ui.steps.preview.mend.ChangeBar;
import dev.snowchute.ui.steps.preview.mend.ColumnTransformsPane;
import dev.snowchute.ui.steps.preview.mend.LineEditor;
import dev.snowchute.ui.steps.preview.mend.MendActions;
import dev.snowchute.ui.steps.preview.mend.MendKeys;
import dev.snowchute.ui.steps.preview.mend.MendModel;
import dev.snowchute.ui.steps.preview.mend.TransformsTab;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tab;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A toolbar, and below it the grid with questions above it and the options beside it. */
public final class PreviewView implements PageView {
    private final Wizard wizard;
    private final PreviewModel model;
    private final QuestionsPane questions;
    private final Tab checkTab;
    private final TransformsTab transformsTab;
    private final SidePanel side;
    private final List<Node> progress;
    private final VBox root;
    private final StringProperty status = new SimpleStringProperty("");
    private Selection viewed = Selection.NONE;

    private boolean hasShownRejections;

    public PreviewView(Wizard wizard) {
        this.wizard = wizard;
        model = new PreviewModel(wizard);
        questions = new QuestionsPane(wizard);
        BooleanProperty columnOnShow = new SimpleBooleanProperty();
        MendModel mending = new MendModel(model);
        model.setActions(new MendActions(mending));
        transformsTab = new TransformsTab(mending, this::open);
        ColumnPanel columnPanel = new ColumnPanel(model, columnOnShow, new ColumnTransformsPane(mending));
        ToggleButton asLayout = viewButton("show-layout", say("layout.title"));
        Tab columnTab = tab("column", say("preview.tab.column"), columnPanel);
        checkTab = tab("check", say("preview.tab.check"), new CheckPanel(model, mending));
        side = new SidePanel(
                wizard,
                tab("format", say("preview.tab.format"), new FormatPanel(model, () -> asLayout.setSelected(true))),
                columnTab,
                transformsTab,
                checkTab);
        Ui.watchAll(
                () -> columnOnShow.set(columnTab.isSelected() && side.isVisible()),
                columnTab.selectedProperty(),
                side.visibleProperty());

        ToggleButton asRaw = viewButton("show-raw", say("preview.rawText"));
        ToggleButton asTable = viewButton("show-table", say("preview.asTable"));

        ToggleButton asColumns = viewButton("show-columns", say("columns.title"));
        SegmentedButton views = viewSwitch(asTable, asColumns, asLayout, asRaw);
        UnaryOperator<Runnable> inPanel = part -> () -> {
            side.open(columnTab);
            part.run();
        };
        RowGrid grid = new RowGrid(
                model,
                asTable.selectedProperty(),
                new ColumnPanelLinks(
                        inPanel.apply(columnPanel::showFormat),
                        inPanel.apply(columnPanel::showValues),
                        inPanel.apply(columnPanel::askForRange)));
        MendKeys.install(grid, mending);
        ExploreTools tools = new ExploreTools(model, grid, () -> asTable.setSelected(true));
        progress = Stream.concat(tools.activities().stream(), progress(mending).stream())
                .toList();
        StackPane rows = new StackPane(
                Ui.showWhen(grid, asTable.selectedProperty()),
                Ui.buildWhen(() -> new ColumnList(model), asColumns.selectedProperty()),
                Ui.buildWhen(
                        () -> Ui.grow(new LayoutPane(model, asLayout.selectedProperty())), asLayout.selectedProperty()),
                Ui.buildWhen(() -> new RawText(model, asRaw.selectedProperty()), asRaw.selectedProperty()),
                new LineEditor(mending));
        rows.setMinSize(0, 0);
        Ui.watch(wizard.checking().failure(), failure -> rows.setOpacity(failure.isPresent() ? 0.4 : 1));
        VBox middle = Ui.column(
                failureBanner(),
                Banner.of(model.refusal),
                Banner.of(model.reading.failure()),
                Banner.of(model.explore.indexing().failure()),
                Banner.of(model.explore.finding().failure()),
                transformsTab.downloadBanner(),
                questions,
                new QueryBar(model, grid, asTable.selectedProperty()),
                Ui.grow(rows),
                new ChangeBar(mending));
        middle.setSpacing(6);
        middle.setMinWidth(0);
        HBox body = new HBox(12, Ui.grow(middle), side);
        body.setMinHeight(0);
        root = new VBox(6, toolbar(views, tools), Ui.grow(body));
        root.setMinWidth(0);
        tools.installShortcuts(root);
        wizard.inspection().addListener((source, before, now) -> refresh(now));
    }

    /** Joins the buttons of the four views. That of the layout is shown only for a format that has one. */
    private SegmentedButton viewSwitch(
            ToggleButton asTable, ToggleButton asColumns, ToggleButton asLayout, ToggleButton asRaw) {
        SegmentedButton views = new SegmentedButton(asTable, asColumns, asLayout, asRaw);
        views.setMinWidth(Region.USE_PREF_SIZE);
        Ui.keepOneSelected(views.getToggleGroup());
        asTable.setSelected(true);
        Ui.watch(
                wizard.inspection(),
                inspection -> inspection.ifPresent(found -> {
                    // Other files start in the view that shows their types.
                    if (!found.selection().equals(viewed) && asLayout.isSelected()) {
                        asTable.setSelected(true);
                    }
                    viewed = found.selection();
                    boolean laidOut = found.plan().kind().has(Capability.FREE_LAYOUT);
                    Ui.show(asLayout, laidOut);
                    if (!laidOut && asLayout.isSelected()) {
                        asTable.setSelected(true);
                    }
                }));
        return views;
    }

    /** Builds the banner of a failed check, which offers to leave out an unreadable file among several. */
    private Node failureBanner() {
        Button skipBad = Ui.id(
                "skip-unreadable",
                Ui.smallButton(
                        say("preview.skipBadFiles"),
                        null,
                        () -> wizard.edit(choices -> choices.skippingBadFiles(true))));
        Ui.watch(
                wizard.checking().failure(),
                failure -> Ui.show(
                        skipBad,
                        failure.filter(UnreadableFile.class::isInstance).isPresent()
                                && !wizard.choices().get().skipBadFiles()
                                && wizard.inspector().selection().files().size() > 1));
        return Ui.id(
                "preview-failure",
                Banner.of(
                        wizard.checking().failure(),
                        skipBad,
                        Ui.smallButton(say("preview.tryAgain"), null, wizard::readAgain)));
    }

    private static ToggleButton viewButton(String id, String title) {
        return Ui.id(id, Ui.styled(new ToggleButton(title), "small"));
    }

    private void open(Tab tab) {
        side.open(tab);
    }

    private static Tab tab(String id, String title, Node panel) {
        Tab tab = new Tab(title, Ui.scrolling(Ui.styled(panel, "side-panel")));
        tab.setId("tab-" + id);
        return tab;
    }

    private Node toolbar(SegmentedButton views, ExploreTools tools) {
        Label which = Ui.id("window-title", Ui.label("", "muted"));
        Button notes = Ui.id(
                "notes", Ui.styled(Ui.button("", Feather.INFO, () -> side.open(checkTab)), "small", "flat", "accent"));
        Ui.watch(wizard.inspection(), inspection -> {
            List<String> all = inspection.map(Inspection::notes).orElse(List.of());
            which.setText(inspection.map(PreviewView::files).orElse(""));
            notes.setText(counted("count.note", all.size()));
            Ui.show(notes, !all.isEmpty());
        });
        HBox bar = Ui.row(
                views,
                which,
                tools.scope(),
                notes,
                transformsTab.suggestionsLink(),
                Ui.spacer(),
                tools.problemsSwitch(),
                tools.searchField(),
                side.alert(checkTab),
                side.foldButton());
        bar.setMinHeight(30);
        return bar;
    }

    /** Builds what shows the work that is running, and the button that resumes a check. */
    private List<Node> progress(MendModel mending) {
        Button resume = Ui.id("resume", Ui.smallButton(say("common.checkHere"), Feather.PLAY, wizard::checkHere));
        Ui.watchAll(
                () -> Ui.show(
                        resume,
                        !wizard.checking().running().get()
                                && wizard.checking().failure().get().isEmpty()
                                && !model.inspection()
                                        .map(found -> found.complete() && !found.mustPassThroughHere())
                                        .orElse(false)),
                wizard.checking().running(),
                wizard.checking().failure(),
                wizard.inspection());
        return List.of(
                Ui.activity(model.reading, model.reading::cancel),
                Ui.activity(mending.finding(), mending.finding()::cancel),
                Ui.activity(wizard.checking(), wizard.checking()::cancel),
                resume);
    }

    private static String files(Inspection inspection) {
        List<SourceFile> files = inspection.complete()
                ? inspection.plan().sources()
                : inspection.selection().files();
        return files.size() == 1
                ? files.get(0).name()
                : say("preview.severalFiles", files.get(0).name(), Formats.number(files.size() - 1L));
    }

    private void refresh(Optional<Inspection> now) {
        status.set(model.status());
        long rejected = now.map(found -> found.findings().rejected()).orElse(0L);
        boolean unsettled = now.filter(Inspection::hasUnsettledRejections).isPresent();
        checkTab.setGraphic(
                rejected == 0
                        ? null
                        : unsettled
                                ? Ui.styled(
                                        new FontIcon(Feather.ALERT_TRIANGLE),
                                        now.get().rejectsOnlyNonData() ? "warning" : "danger")
                                : new FontIcon(Feather.INFO));
        boolean rejects = rejected > 0 && now.orElseThrow().questions().isEmpty();
        if (now.isEmpty()) {
            side.getSelectionModel().selectFirst();
        } else if (rejects && !hasShownRejections && !transformsTab.hasOpenForm()) {
            side.getSelectionModel().select(checkTab);
        }
        // Each transform starts again from the first rows, which may lack the rejected ones that the user knows of.
        hasShownRejections = rejects
                || (hasShownRejections
                        && now.filter(found -> found.coverage() == Coverage.FIRST_ROWS)
                                .isPresent());
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public ObservableValue<String> action() {
        return wizard.tables().opened().map(opened -> opened.isPresent() ? say("tables.back") : say("preview.next"));
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public List<Node> statusControls() {
        return progress;
    }

    @Override
    public ObservableValue<Boolean> waits() {
        return wizard.tables().leads();
    }

    @Override
    public boolean fillsWindow() {
        return true;
    }

    @Override
    public void enter() {
        if (model.inspection().filter(Inspection::hasUnsettledRejections).isPresent()) {
            side.getSelectionModel().select(checkTab);
        }
    }

    /** Moves on to Target unless something must be resolved first. A running check goes on, and Review waits for it. */
    @Override
    public void advance() {
        if (wizard.tables().opened().get().isPresent()) {
            wizard.tables().show();
            return;
        }
        Inspection inspection = model.inspection().orElse(null);
        if (inspection == null || wizard.checking().failure().get().isPresent()) {
            return;
        }
        NextAction next = wizard.checking().running().get()
                ? null
                : PlanReadiness.beforeTarget(inspection).orElse(null);
        if (next instanceof NextAction.Ask) {
            status.set(say("preview.answerFirst"));
            questions.focusFirstAnswer();
        } else if (next != null) {
            model.refusal.set(next.refusal());
            side.open(checkTab);
        } else {
            wizard.navigation().goTo(WizardStep.TARGET);
        }
    }
}
