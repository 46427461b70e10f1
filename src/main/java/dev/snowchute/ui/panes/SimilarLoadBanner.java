package dev.snowchute.ui.panes;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;
import static dev.snowchute.ui.controls.Wording.sentences;
import static java.util.Objects.requireNonNull;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.memory.AppliedSetting;
import dev.snowchute.app.memory.SimilarLoad;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Target;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.RememberedLoad;
import dev.snowchute.task.Formats;
import dev.snowchute.ui.controls.Banner;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.state.SimilarLoads;
import dev.snowchute.ui.state.ToolPage;
import dev.snowchute.ui.state.Wizard;
import dev.snowchute.ui.state.WizardStep;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * Offers an earlier load or a recipe that suits the open files. While one is followed, it says what that applies and how
 * the files differ.
 */
public final class SimilarLoadBanner extends VBox {
    private static final int MOST_DIFFERENCES = 4;
    private static final int SETTINGS_HEIGHT = 170;

    private final Wizard wizard;
    private final SimilarLoads model;
    private final Button apply;
    private final Button decline;
    private final MenuButton others = Ui.id("other-loads", Ui.styled(new MenuButton(), "small"));
    private final ToggleButton fold = Ui.id("applied-settings", Ui.fold(say("lastTime.settings")));
    private final GridPane settings = new GridPane();
    private final ScrollPane scroller = Ui.styled(Ui.scrolling(settings), "applied-settings");
    private final Banner banner;

    public SimilarLoadBanner(Wizard wizard) {
        super(4);
        this.wizard = wizard;
        this.model = wizard.similarLoads();
        apply = Ui.styled(Ui.button("", Feather.FAST_FORWARD, model::apply), "small", "accent");
        decline = Ui.id("start-afresh", Ui.smallButton(say("lastTime.decline"), null, model::decline));
        // The button that declines keeps its place, so that a double click on the other never lands on it.
        banner = Ui.id("similar-load", new Banner(fold, others, apply, decline));
        others.setMinWidth(USE_PREF_SIZE);
        fold.setMinWidth(USE_PREF_SIZE);
        settings.setHgap(16);
        settings.setVgap(4);
        scroller.setMaxHeight(SETTINGS_HEIGHT);
        getChildren().addAll(banner, scroller);
        setMinHeight(USE_PREF_SIZE);
        Ui.watchAll(
                this::refresh,
                wizard.inspection(),
                wizard.following(),
                model.offered(),
                model.applied(),
                wizard.tables().leads(),
                wizard.tables().recipeOnOffer(),
                fold.selectedProperty(),
                wizard.navigation().page(),
                wizard.navigation().toolPage());
    }

    private void refresh() {
        Inspection inspection = wizard.inspection().get().orElse(null);
        WizardStep page = wizard.navigation().page().get();
        boolean uncovered = wizard.navigation().toolPage().get() == ToolPage.NONE;
        boolean beforeLoading = page == WizardStep.PREVIEW
                || (page == WizardStep.REVIEW && wizard.navigation().reached().get() != WizardStep.RESULTS);
        Optional<SimilarLoad> shown = Optional.empty();
        if (inspection == null || !uncovered || !beforeLoading) {
            banner.hide();
        } else if (wizard.following().get().isPresent()) {
            showDrift(
                    inspection.loadsNothing()
                            ? List.of()
                            : wizard.following().get().get().drift(inspection));
        } else if (model.applied().get().isPresent()) {
            shown = model.applied().get();
            showApplied(shown.get(), inspection);
        } else if (page == WizardStep.PREVIEW && !model.offered().get().isEmpty() && !givesWayToTables()) {
            shown = Optional.of(model.offered().get().get(0));
            showOffer(model.offered().get());
        } else {
            banner.hide();
        }
        boolean offering = shown.isPresent() && model.applied().get().isEmpty();
        Ui.show(apply, offering);
        Ui.show(others, offering && model.offered().get().size() > 1);
        Ui.show(decline, shown.isPresent());
        Ui.show(fold, shown.isPresent());
        Ui.show(scroller, shown.isPresent() && fold.isSelected());
        shown.filter(load -> fold.isSelected()).ifPresent(this::showSettings);
        Ui.show(this, banner.isVisible());
    }

    /** Whether the offer of several tables is the better one: it has a recipe, or the files do not fit the earlier load. */
    private boolean givesWayToTables() {
        SimilarLoad first = model.offered().get().get(0);
        return wizard.tables().leads().get()
                && (wizard.tables().recipeOnOffer().get().isPresent()
                        || !first.differences(first.trial()).isEmpty());
    }

    private void showDrift(List<String> drift) {
        if (drift.isEmpty()) {
            banner.hide();
        } else {
            banner.show(Banner.Tone.WARNING, say("recipe.drift"), Formats.abbreviate(String.join(" ", drift), 400));
        }
    }

    private void showApplied(SimilarLoad load, Inspection inspection) {
        RememberedLoad earlier = requireNonNull(load.remembered());
        show(
                say("lastTime.applied", Formats.abbreviate(earlier.fileName()), Formats.time(earlier.time())),
                applies(load),
                inspection.loadsNothing() ? List.of() : load.differences(inspection));
    }

    private void showOffer(List<SimilarLoad> offered) {
        SimilarLoad first = offered.get(0);
        String heading = first.isSavedRecipe()
                ? (first.recipeRun().writeOptions().mode() == Mode.APPEND
                        ? say("recipe.offer", first.recipeRun().recipe().table())
                        : say("recipe.offerTo", action(first)))
                : say("lastTime.offer", action(first));
        show(heading, sentences(origin(first), applies(first)), first.differences(first.trial()));
        apply.setId(first.isSavedRecipe() ? "use-recipe" : "like-last-time");
        apply.setText(first.isSavedRecipe() ? say("recipe.use") : say("lastTime.apply"));
        others.setText(counted("lastTime.others", offered.size() - 1L));
        others.getItems().setAll(offered.stream().skip(1).map(this::itemFor).toList());
    }

    private MenuItem itemFor(SimilarLoad load) {
        MenuItem item =
                new MenuItem(say("lastTime.other", load.recipeRun().recipe().table(), origin(load)));
        item.setMnemonicParsing(false);
        item.setOnAction(event -> model.prefer(load));
        return item;
    }

    private void show(String heading, String detail, List<String> differences) {
        String named = differences.stream()
                .limit(MOST_DIFFERENCES)
                .map(sentence -> "\n• " + Formats.abbreviate(sentence, 200))
                .collect(Collectors.joining());
        String more = differences.size() > MOST_DIFFERENCES
                ? "\n" + counted("lastTime.moreDifferences", (long) differences.size() - MOST_DIFFERENCES)
                : "";
        banner.show(differences.isEmpty() ? Banner.Tone.INFO : Banner.Tone.WARNING, heading, detail + named + more);
    }

    private static String action(SimilarLoad load) {
        Target target = load.recipeRun().target();
        return switch (target.mode()) {
            case REPLACE -> say("lastTime.replace", target.table());
            case REPLACE_FILES -> say("lastTime.replaceFiles", target.table());
            case UPDATE ->
                say(
                        "lastTime.update",
                        target.table(),
                        String.join(", ", target.writeOptions().keys()));
            case APPEND, CREATE, REBUILD -> say("lastTime.append", target.table());
        };
    }

    /** Returns a sentence that says where and when a load went, or where a recipe is kept. */
    private static String origin(SimilarLoad load) {
        RememberedLoad earlier = load.remembered();
        if (earlier == null) {
            return say("lastTime.savedAs", load.recipeRun().file().getFileName());
        }
        Recipe recipe = earlier.recipe();
        String name = Formats.abbreviate(earlier.fileName());
        return recipe.connection().isEmpty()
                ? say("lastTime.inPractice", name, Formats.time(earlier.time()))
                : say("lastTime.inSnowflake", name, Formats.time(earlier.time()), recipe.connection());
    }

    private String applies(SimilarLoad load) {
        if (load.settings().isEmpty()) {
            return "";
        }
        String kinds = Formats.list(load.settings().stream()
                .map(setting -> setting.label().toLowerCase(Locale.ROOT))
                .toList());
        if (model.applied().get().isPresent()) {
            return say("lastTime.applies", kinds);
        }
        return load.isSavedRecipe() ? say("lastTime.wouldApplySaved", kinds) : say("lastTime.wouldApply", kinds);
    }

    private void showSettings(SimilarLoad load) {
        settings.getChildren().clear();
        int row = 0;
        for (AppliedSetting setting : load.settings()) {
            addSetting(row++, setting.label(), setting.text());
        }
        List<String> differences = load.differences(
                model.applied().get().flatMap(any -> wizard.inspection().get()).orElse(load.trial()));
        if (differences.size() > MOST_DIFFERENCES) {
            addSetting(row, say("lastTime.differences"), String.join("\n", differences));
        }
    }

    private void addSetting(int row, String name, String text) {
        Label label = Ui.label(name, "muted");
        label.setMinWidth(USE_PREF_SIZE);
        GridPane.setValignment(label, VPos.TOP);
        settings.addRow(row, label, Ui.text(text));
    }
}
