package dev.snowchute.ui.shared;

import static dev.snowchute.ui.shared.Wording.say;

import java.util.List;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;

/** What else a checked plan can become. */
public final class MoreMenu extends MenuButton {
    public MoreMenu(Wizard wizard) {
        super(say("plan.more"));
        Ui.id("more", Ui.styled(this, "small"));
        setMinWidth(USE_PREF_SIZE);
        for (Aside aside : List.of(Aside.RECIPE, Aside.PIPE, Aside.EXTERNAL, Aside.WAREHOUSE)) {
            MenuItem item = new MenuItem(aside.title() + "…");
            item.setOnAction(event -> wizard.navigation.aside.set(aside));
            getItems().add(item);
        }
        disableProperty().bind(wizard.checking.running);
    }
}
