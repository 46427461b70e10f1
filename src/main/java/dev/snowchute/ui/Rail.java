package dev.snowchute.ui;

import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The steps, each revisitable once reached, and where the rows will go. */
final class Rail extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass DONE = PseudoClass.getPseudoClass("done");

    Rail(Wizard wizard) {
        getStyleClass().add("rail");
        Label brand = Ui.label("Snowchute", "brand");
        brand.setGraphic(new FontIcon(Feather.CLOUD_SNOW));
        getChildren().add(brand);
        for (Page page : Page.values()) {
            getChildren().add(step(wizard, page));
        }
        getChildren().addAll(new Separator(), history(wizard));
        VBox facts = Ui.styled(new VBox(), "facts");
        Ui.watch(wizard.whereabouts, known -> {
            facts.getChildren().clear();
            known.forEach(
                    (name, value) -> facts.getChildren().add(new VBox(Ui.label(name, "caption"), Ui.label(value))));
        });
        Button theme = Ui.id("theme", Ui.styled(Ui.button("", Feather.MOON, wizard::toggleTheme), "flat", "small"));
        Ui.watch(wizard.dark, dark -> {
            theme.setText(dark ? "Light theme" : "Dark theme");
            theme.setGraphic(new FontIcon(dark ? Feather.SUN : Feather.MOON));
        });
        getChildren().addAll(Ui.spacer(), facts, theme);
    }

    private static Button history(Wizard wizard) {
        Label icon = Ui.label("", "step-icon");
        icon.setGraphic(new FontIcon(Feather.CLOCK));
        Button history = Ui.id("open-history", Ui.styled(new Button("History", icon), "step"));
        history.setMaxWidth(Double.MAX_VALUE);
        history.setOnAction(event -> wizard.inHistory.set(true));
        Ui.watch(wizard.inHistory, shown -> history.pseudoClassStateChanged(CURRENT, shown));
        return history;
    }

    private static Button step(Wizard wizard, Page page) {
        Label number = Ui.label("", "step-number");
        Button step = Ui.id(
                "step-" + page.name().toLowerCase(Locale.ROOT), Ui.styled(new Button(page.title(), number), "step"));
        step.setMaxWidth(Double.MAX_VALUE);
        step.setOnAction(event -> {
            wizard.inHistory.set(false);
            wizard.page.set(page);
        });
        Ui.watchAll(
                () -> {
                    boolean current = wizard.page.get() == page;
                    boolean done = page.compareTo(wizard.page.get()) < 0;
                    step.pseudoClassStateChanged(CURRENT, current && !wizard.inHistory.get());
                    step.pseudoClassStateChanged(DONE, done);
                    number.setText(done ? "" : String.valueOf(page.number()));
                    number.setGraphic(done ? new FontIcon(Feather.CHECK) : null);
                    step.setDisable(wizard.undoing.running.get()
                            || (!current
                                    && (page.compareTo(wizard.reached.get()) > 0 || wizard.loading.running.get())));
                },
                wizard.page,
                wizard.reached,
                wizard.inHistory,
                wizard.undoing.running,
                wizard.loading.running);
        return step;
    }
}
