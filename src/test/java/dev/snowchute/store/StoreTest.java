package dev.snowchute.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snowchute.Servers;
import dev.snowchute.plan.Account;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Secret;
import dev.snowchute.work.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoreTest {
    @TempDir
    Path folder;

    private Home home() {
        return Home.of(Servers.offline(folder));
    }

    @Test
    void opensWhatTheFirstReleaseSaved() throws IOException {
        for (String name : List.of("settings.json", "connections.json")) {
            Files.copy(Path.of("src/test/resources/stored/1", name), folder.resolve(name));
        }
        Settings settings = new Settings(home(), Keychain.NONE);
        assertThat(settings.dark()).isTrue();
        assertThat(settings.access()).isEqualTo(new AwsAccess(false, "work", null, "eu-west-1", ""));
        assertThat(settings.reach("sales")).contains(Reach.Stage.typed("raw.landing", "s3://sales/in/"));
        assertThat(new Connections(home()).all())
                .map(known -> known.account().signIn())
                .containsExactly(Account.SignIn.BROWSER);
    }

    @ParameterizedTest
    @CsvSource({
        "'{\"version\": 2}', later Snowchute",
        "'{\"version\": 1, \"dark\"', damaged",
        "'{\"version\": 1}', damaged",
        "'[]', damaged"
    })
    void aNewerOrDamagedFileIsReportedAndNeverOverwritten(String content, String cause) throws IOException {
        Path file = Files.writeString(folder.resolve("settings.json"), content);
        assertThatThrownBy(() -> new Settings(home(), Keychain.NONE).setDark(true))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(cause);
        assertThat(file).hasContent(content);
    }

    @Test
    void typedKeysAreNotSaved() {
        new Settings(home(), Keychain.NONE)
                .setAccess(new AwsAccess(
                        false,
                        "",
                        new AwsAccess.Keys("the-id", new Secret("the-secret"), Secret.NONE),
                        "",
                        "https://store.example"));
        assertThat(folder.resolve("settings.json"))
                .content()
                .contains("store.example")
                .doesNotContain("the-id", "the-secret");
    }
}
