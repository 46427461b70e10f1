package dev.snowchute.ui;

import dev.snowchute.Demo;
import dev.snowchute.Servers;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.standin.StandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.ComboBox;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The servers, the window and the first moves that every test of the wizard needs. */
abstract class WindowTest {
    @TempDir
    Path home;

    Servers servers;
    WizardRobot user;

    @BeforeEach
    void seed() throws IOException {
        servers = new Servers();
        Demo.seed(servers, home);
    }

    @AfterEach
    void close() {
        user.close();
        servers.close();
    }

    void start(Map<String, String> environment) throws TimeoutException {
        user = new WizardRobot(environment);
    }

    void connectToS3(String secret) {
        user.click("#s3-access")
                .click("#by-keys")
                .type("#key-id", LocalS3.KEY_ID)
                .type("#secret-key", secret);
        user.type("#endpoint", servers.s3.endpoint().toString()).click("#connect-s3");
    }

    void openInS3(String address) {
        connectToS3(LocalS3.SECRET);
        user.see("roastery")
                .enter("#address", address)
                .see("selected ·")
                .click("#next")
                .see("Checked every row");
    }

    void openLocal(String name, String content) throws IOException {
        user.enter("#address", Files.writeString(home.resolve(name), content).toString())
                .see("1 file selected")
                .click("#next");
    }

    void signIn() {
        user.enter("#secret", StandIn.PASSWORD).see("Signed in to");
        awaitPickers();
    }

    void awaitPickers() {
        ComboBox<?> schema = user.find("#schema");
        user.await("the pickers", () -> !schema.getItems().isEmpty());
        user.seeNo("Asking Snowflake").seeNo("Creating the schema");
    }
}
