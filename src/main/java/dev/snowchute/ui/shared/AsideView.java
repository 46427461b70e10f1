package dev.snowchute.ui.shared;

import static dev.snowchute.ui.shared.Wording.say;

import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** A page beside the steps. Its primary button only ever leads back, so whatever it runs has a button of its own. */
public abstract class AsideView implements StepView {
    protected final Wizard wizard;
    protected final VBox root = Ui.column();
    private final StringProperty status;

    protected AsideView(Wizard wizard, StringProperty status) {
        this.wizard = wizard;
        this.status = status;
        root.setMinHeight(0);
    }

    protected AsideView(Wizard wizard) {
        this(wizard, new SimpleStringProperty(""));
    }

    protected void showStatus(String words) {
        status.set(words);
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public ObservableValue<String> action() {
        return wizard.navigation.page.map(page -> say("window.returnTo", page.title()));
    }

    @Override
    public ObservableValue<String> status() {
        return status;
    }

    @Override
    public void advance() {
        wizard.navigation.aside.set(Aside.NONE);
    }
}
