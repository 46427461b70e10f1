package dev.snowchute.ui.shared;

import static dev.snowchute.ui.shared.Wording.say;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Routine;
import dev.snowchute.source.Selection;
import dev.snowchute.work.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.layout.VBox;

/** Offers a recipe that matches the open files; while one is followed, says how they differ from it. */
public final class RecipeBanner extends VBox {
    private final Wizard wizard;
    private final Job finding = new Job();
    private final Banner banner;
    private final Button use;
    private Optional<Routine> offered = Optional.empty();
    private Selection searchedFor = Selection.NONE;

    public RecipeBanner(Wizard wizard) {
        this.wizard = wizard;
        use = Ui.id(
                "use-recipe",
                Ui.styled(
                        Ui.button(
                                say("recipe.use"),
                                null,
                                () -> offered.ifPresent(routine -> wizard.follow(routine, searchedFor))),
                        "small"));
        banner = Ui.id("recipe-banner", new Banner(use));
        getChildren().add(banner);
        setMinHeight(USE_PREF_SIZE);
        Ui.watchAll(
                this::refresh, wizard.inspection, wizard.following, wizard.navigation.page, wizard.navigation.aside);
    }

    private void refresh() {
        Inspection inspection = wizard.inspection.get().orElse(null);
        Page page = wizard.navigation.aside.get() == Aside.NONE ? wizard.navigation.page.get() : Page.FILES;
        banner.hide();
        if (inspection != null) {
            search(inspection.selection());
            Routine followed = wizard.following.get().orElse(null);
            Ui.show(use, followed == null);
            if (followed == null && page == Page.PREVIEW) {
                offered.ifPresent(routine -> banner.show(
                        Banner.Tone.INFO, say("recipe.offer", routine.recipe().table()), ""));
            } else if (followed != null
                    && (page == Page.PREVIEW || page == Page.REVIEW)
                    && !inspection.loadsNothing()) {
                List<String> drift = followed.drift(inspection);
                if (!drift.isEmpty()) {
                    banner.show(Banner.Tone.WARNING, say("recipe.drift"), Words.brief(String.join(" ", drift), 400));
                }
            }
        }
        Ui.show(this, banner.isVisible());
    }

    private void search(Selection selection) {
        if (!selection.equals(searchedFor)) {
            searchedFor = selection;
            offered = Optional.empty();
            finding.run("", progress -> Routine.matching(wizard.workspace.recipes(), selection), found -> {
                offered = found;
                refresh();
            });
        }
    }
}
