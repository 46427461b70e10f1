package dev.snowchute.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.Servers;
import dev.snowchute.standin.RestrictedS3;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Buckets that refuse some requests: expired sessions, KMS keys, Requester Pays and archived objects. */
class RestrictedBucketsTest {
    @TempDir
    Path home;

    private final RestrictedS3 s3 = new RestrictedS3();
    private Commands commands;

    @BeforeEach
    void start() {
        System.setProperty("aws.accessKeyId", "id");
        System.setProperty("aws.secretAccessKey", "secret");
        commands = new Commands(Servers.offline(home));
        s3.put("a.csv", "n\n1\n");
        s3.put("b.csv", "n\n2\n");
    }

    @AfterEach
    void stop() {
        System.clearProperty("aws.accessKeyId");
        System.clearProperty("aws.secretAccessKey");
        s3.close();
    }

    private Commands.Result inspect(String key, Object... options) {
        return commands.inspect("s3://vault/" + key, "--endpoint-url", s3.endpoint(), List.of(options));
    }

    private Commands.Result load(Object... options) {
        return commands.run(
                "load",
                "s3://vault/",
                "--endpoint-url",
                s3.endpoint(),
                "--practice",
                home.resolve("p.duckdb"),
                "--table",
                "t",
                List.of(options));
    }

    private List<String> loaded() {
        return Commands.query(home.resolve("p.duckdb"), "SELECT n::VARCHAR FROM t ORDER BY 1").stream()
                .map(row -> row.get(0))
                .toList();
    }

    @Test
    void oneFilesAddressGivesTheCauseOfARefusal() {
        s3.refuse("a.csv", 400, "ExpiredToken", "The provided token has expired.");
        assertThat(inspect("a.csv").err()).contains("The AWS session has expired");
        s3.refuse("a.csv", 403, "SignatureDoesNotMatch", "No match");
        assertThat(inspect("a.csv").err()).contains("The secret access key is wrong");
        s3.refuse("a.csv", 403, "AccessDenied", "User: u is not authorized to perform: kms:Decrypt on resource: key/1");
        assertThat(inspect("a.csv").err()).contains("The KMS key of s3://vault/a.csv", "key/1");
        assertThat(inspect("").err()).contains("The KMS key of s3://vault/a.csv");
        s3.refuse("a.csv", 400, "KMS.DisabledException", "key/1 is disabled.");
        assertThat(inspect("a.csv").err()).contains("The KMS key of s3://vault/a.csv", "is disabled");
    }

    @Test
    void aRequesterPaysOnlyWhenTheUserSaysSo() {
        s3.chargeRequester();
        assertThat(inspect("a.csv").err()).contains("Access is denied", "--request-payer requester");
        assertThat(inspect("a.csv", "--request-payer").succeeded().rows()).hasSize(1);
        assertThat(inspect("a.csv", "--request-payer", "owner").status()).isEqualTo(2);
        assertThat(inspect("a.csv", "--request-payer", "--no-sign-request").err())
                .contains("Anonymous requests cannot pay");
        load("--request-payer", "requester", "--delete-source-files", "--yes").succeeded();
        assertThat(loaded()).containsExactly("1", "2");
        assertThat(s3.keys()).isEmpty();
    }

    @Test
    void aRecipeKeepsRequesterPaysAndTheInstanceRole() throws IOException {
        s3.chargeRequester();
        Path recipe = home.resolve("recipe.json");
        load("--request-payer", "requester", "--save-recipe", recipe).succeeded();
        s3.put("c.csv", "n\n3\n");
        commands.run("run", recipe).succeeded();
        assertThat(loaded()).containsExactly("1", "2", "3");
        assertThat(SavedRecipes.runOf(recipe).access().instanceRole()).isFalse();
        Files.writeString(recipe, Files.readString(recipe).replace("Role\" : false", "Role\" : true"));
        assertThat(SavedRecipes.runOf(recipe).access().instanceRole()).isTrue();
    }

    @Test
    void anArchivedFileIsLeftOutOfAFolderUntilItIsRestored() {
        s3.archive("a.csv", "DEEP_ARCHIVE");
        assertThat(inspect("a.csv").err()).contains("s3://vault/a.csv is archived");
        assertThat(inspect("a*").err()).contains("s3://vault/a.csv is archived");
        Commands.Result partial = load().succeeded();
        assertThat(partial.err()).contains("Left out: a.csv is archived");
        assertThat(partial.out()).contains("1 bad file");
        assertThat(loaded()).containsExactly("2");
        s3.restore("a.csv");
        load("--mode", "append", "--loaded-files", "skip").succeeded();
        assertThat(loaded()).containsExactly("1", "2");
    }

    @Test
    void aRecipeGoesOnWhenItsOldFilesAreArchived() {
        Path recipe = home.resolve("recipe.json");
        load("--save-recipe", recipe).succeeded();
        s3.archive("a.csv", "GLACIER");
        assertThat(commands.run("run", recipe).succeeded().out()).contains("nothing new");
        s3.archive("b.csv", "GLACIER");
        assertThat(commands.run("run", recipe).succeeded().err()).contains("Left out as archived: a.csv, b.csv");
        s3.put("c.csv", "n\n3\n");
        assertThat(commands.run("run", recipe).succeeded().out()).doesNotContain("bad file");
        assertThat(loaded()).containsExactly("1", "2", "3");
    }

    @Test
    void rowsAreNotReplacedWithoutThoseOfAnArchivedFile() {
        load().succeeded();
        s3.archive("a.csv", "GLACIER");
        assertThat(load("--mode", "replace", "--yes").err()).contains("would be replaced without its rows");
        assertThat(loaded()).containsExactly("1", "2");
        load("--mode", "replace", "--yes", "--skip-bad-files").succeeded();
        assertThat(loaded()).containsExactly("2");
    }

    /** A listing does not show the archive tiers of Intelligent-Tiering. */
    @Test
    void aFileThatTurnsOutToBeArchivedIsABadFile() {
        s3.archive("a.csv", "INTELLIGENT_TIERING");
        assertThat(load().err()).contains("a.csv is archived");
        load("--skip-bad-files").succeeded();
        assertThat(loaded()).containsExactly("2");
    }
}
