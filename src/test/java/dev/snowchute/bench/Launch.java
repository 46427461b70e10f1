package dev.snowchute.bench;

import dev.snowchute.Main;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Opens the "wizard" or an "empty" window, and ends as soon as that has been laid out and takes events. */
public final class Launch {
    private Launch() {}

    public static void main(String[] arguments) throws InterruptedException {
        new Thread(arguments[0].equals("wizard") ? () -> Main.main(new String[0]) : Launch::openEmpty).start();
        while (true) {
            Thread.sleep(10);
            try {
                Platform.runLater(Launch::endIfShown);
            } catch (IllegalStateException notYetStarted) {
                // Ask again.
            }
        }
    }

    private static void openEmpty() {
        Platform.startup(() -> {
            Stage stage = new Stage();
            stage.setScene(new Scene(new Pane(), 1280, 800));
            stage.show();
        });
    }

    private static void endIfShown() {
        for (Window window : Window.getWindows()) {
            window.getScene()
                    .addPostLayoutPulseListener(
                            () -> Platform.runLater(() -> Runtime.getRuntime().halt(0)));
            Platform.requestNextPulse();
        }
    }
}
