package dev.snowchute.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.Servers;
import dev.snowchute.app.Workspace;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.model.account.Account;
import dev.snowchute.model.account.AwsAccess;
import dev.snowchute.model.account.Secret;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.receipt.Fingerprint;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.Target;
import dev.snowchute.store.journal.Journal;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.store.recipe.SavedRecipe;
import dev.snowchute.store.secrets.Keychain;
import dev.snowchute.store.settings.Connections;
import dev.snowchute.store.settings.Settings;
import dev.snowchute.store.settings.StoredBucketAccess;
import dev.snowchute.store.settings.UiStateStore;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FileUtils;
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
        assertThat(settings.bucketAccess("sales")).contains(BucketAccess.Stage.parse("raw.landing", "s3://sales/in/"));
        assertThat(new Connections(home()).all())
                .map(known -> known.account().signIn())
                .containsExactly(Account.SignIn.BROWSER);
    }

    @Test
    void opensTheFirstJournalAndPracticeDatabase() throws IOException {
        Path stored = Path.of("src/test/resources/stored/1");
        FileUtils.copyDirectory(
                stored.resolve("journal").toFile(), folder.resolve("journal").toFile());
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(stored.resolve("practice.duckdb.gz")))) {
            Files.copy(packed, home().practiceDatabase());
        }
        Commands commands = new Commands(Servers.offline(folder));

        Receipt receipt = new Journal(home()).all().requireAll().get(0);
        assertThat(commands.run("history", "--receipt", receipt.id())
                        .succeeded()
                        .out())
                .contains("Loaded 1 row into TREES, and left out 1 rejected row.", "Agrees", "MERGE INTO");
        assertThat(commands.run("history", "--json").json().findValuesAsText("status"))
                .containsExactly("PARTIALLY LOADED", "LOADED");
        Path again = Files.writeString(folder.resolve("again.csv"), "id,name\n1,ash\n2,birch\n");
        assertThat(commands.run("load", again, "--table", "trees", "--mode", "append")
                        .err())
                .contains("was loaded into this table", "as trees.csv");
        commands.run("undo", "--table", "trees", "--yes").succeeded();
        assertThat(Commands.query(home().practiceDatabase(), "SELECT name FROM trees ORDER BY id"))
                .containsExactly(List.of("ash"), List.of("birch"));
    }

    /** The hashes are those that 0.1.0 wrote to its journal for these files. */
    @Test
    void fingerprintsAreThoseOfTheFirstRelease() throws IOException {
        Map<Path, Fingerprint> expected = Map.of(
                Files.writeString(folder.resolve("a.csv"), "id,name,due\n1,\"ash, é\",2024-01-02\n2,,2024-03-04\n"),
                        new Fingerprint("060d53ead5df322a", null),
                Files.writeString(
                                folder.resolve("b.json"),
                                "{\"id\": 1, \"tags\": [\"a\"], \"at\": {\"x\": 1.50}}\n{\"id\": 2, \"name\": \"birch\"}\n"),
                        new Fingerprint("73c9b416961f68e7", null),
                Path.of("src/test/resources/formats/scalars.parquet"), new Fingerprint("f3bb495c43c2b0a7", null),
                Path.of("src/test/resources/workbooks/orders.xlsx"),
                        new Fingerprint("6272c84bb14ba3b4", "Orders & more"));
        try (Workspace workspace = new Workspace(Servers.offline(folder))) {
            expected.forEach((file, fingerprint) -> assertThat(workspace
                            .inspect(workspace.files().select(List.of(file.toString()), false, Progress.silent()))
                            .check(Choices.NONE, Target.NONE, Progress.silent())
                            .findings()
                            .files())
                    .map(Fingerprint::of)
                    .containsExactly(fingerprint));
        }
    }

    @Test
    void aFirstVersionIsUpgradedOnlyWhenItIsSaved() throws IOException {
        for (String name : List.of("settings.json", "recipe.json")) {
            Files.copy(Path.of("src/test/resources/stored/1", name), folder.resolve(name));
        }
        Settings settings = new Settings(home(), Keychain.NONE);
        AwsAccess access = settings.access();
        Path file = folder.resolve("recipe.json");
        Recipe recipe = SavedRecipes.read(file);
        assertThat(recipe.s3()).isEqualTo(new Recipe.S3(false, "", "", "", false, false));
        assertThat(List.of(file, folder.resolve("settings.json")))
                .allSatisfy(stored -> assertThat(stored).content().contains("\"version\" : 1"));

        settings.setDark(false);
        new Recipes(home()).save(file, recipe);
        assertThat(List.of(file, folder.resolve("settings.json")))
                .allSatisfy(stored ->
                        assertThat(stored).content().contains("\"version\" : 2", "\"requesterPays\" : false"));
        assertThat(settings.access()).isEqualTo(access);
        assertThat(SavedRecipes.read(file)).isEqualTo(recipe);
    }

    @Test
    void aFirstConnectionIsSavedAgainUnchanged() throws IOException {
        Path first = Path.of("src/test/resources/stored/1/connections.json");
        Files.copy(first, folder.resolve("connections.json"));
        Connections connections = new Connections(home());
        connections.save(connections.all().get(0).account());
        assertThat(new ObjectMapper()
                        .readTree(folder.resolve("connections.json").toFile()))
                .isEqualTo(new ObjectMapper().readTree(first.toFile()));
    }

    @Test
    void opensTheFirstDeskAndListOfRecipes() {
        Home stored = Home.of(Servers.offline(Path.of("src/test/resources/stored/1")));
        assertThat(new UiStateStore(stored).read())
                .isEqualTo(new UiStateStore.Saved(
                        new UiStateStore.Frame(40, 20, 1280, 800, false),
                        List.of("s3://sales/in/"),
                        List.of("s3://sales/"),
                        new UiStateStore.LastTarget("SNOWFLAKE", "work", "LOADER", "LOAD_WH", "ANALYTICS", "RAW"),
                        UiStateStore.Folded.NOTHING));
        assertThat(new Recipes(stored).all().values())
                .flatMap(SavedRecipe::tableNames)
                .containsExactly("SALES");
    }

    @Test
    void theLogIsBoundedAndHidesWhatLooksSecret() {
        try (Log log = new Log(home())) {
            for (int i = 0; i < 25; i++) {
                log.write("x ".repeat(50_000));
            }
            log.write(
                    "http://me:one@proxy/ https://bucket/key?Signature=two AWS_SECRET_KEY = 'three' AKIAFOUR567890123456");
            assertThat(log.latest()).contains("@proxy/", "bucket/key").doesNotContain("one", "two", "three", "FOUR");
            assertThat(log.folder().toFile().list((in, name) -> name.endsWith(".log")))
                    .hasSize(3);
        }
    }

    @Test
    void theLogIsShownNewestFirstWithEachEntryWhole() {
        try (Log log = new Log(home())) {
            List.of("first", "second\n  its cause", "third").forEach(log::write);
            assertThat(log.latest()).containsSubsequence("third\n", "second\n  its cause\n", "first");
        }
    }

    @Test
    void opensTheFirstRecipe() {
        RecipeRun recipeRun = SavedRecipes.runOf(Path.of("src/test/resources/stored/1/recipe.json"));
        assertThat(recipeRun.files()).hasToString("/data/in/week_*.csv");
        assertThat(recipeRun.target().table()).hasToString("SALES");
        assertThat(recipeRun.choices().edit("ZIP").name()).isEqualTo("POSTCODE");
        assertThat(recipeRun.recipe().columns())
                .flatMap(Recipe.Field::dateFormats)
                .containsExactly("DD/MM/YYYY");
    }

    @Test
    void aNewerPracticeDatabaseIsReportedAndLeftAlone() throws IOException {
        Commands commands = new Commands(Servers.offline(folder));
        Path file = Files.writeString(folder.resolve("a.csv"), "n\n1\n");
        commands.run("load", file, "--table", "t").succeeded();
        Commands.query(home().practiceDatabase(), "UPDATE snowchute_meta.format SET version = 2");

        assertThat(commands.run("load", file, "--table", "u").err()).contains("later Snowchute");
        assertThat(Commands.query(home().practiceDatabase(), "SHOW TABLES")).containsExactly(List.of("T"));
    }

    @Test
    void aDamagedPracticeDatabaseIsReportedAndNeverOverwritten() throws IOException {
        Path damaged = Files.writeString(home().practiceDatabase(), "not a database ".repeat(2000));

        assertThat(new Commands(Servers.offline(folder))
                        .run("load", Files.writeString(folder.resolve("a.csv"), "n\n1\n"), "--table", "t")
                        .status())
                .isOne();
        assertThat(damaged).hasContent("not a database ".repeat(2000));
    }

    @ParameterizedTest
    @CsvSource({
        "'{\"version\": 3}', later Snowchute",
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

    @Test
    void aBucketAccessIsReadBackFromTheSettingsAndFromARecipesLine() {
        Settings settings = new Settings(home(), Keychain.NONE);
        for (BucketAccess bucketAccess : List.of(
                BucketAccess.Stage.parse("raw.\"in box\"", ""),
                new BucketAccess.Integration("lower case"),
                new BucketAccess.PublicBucket(),
                new BucketAccess.AwsKeys(),
                BucketAccess.NOT_ASKED)) {
            settings.setBucketAccess("sales", bucketAccess);
            assertThat(settings.bucketAccess("sales")).contains(bucketAccess);
            assertThat(StoredBucketAccess.ofLine(
                                    StoredBucketAccess.of(bucketAccess).line())
                            .toBucketAccess())
                    .contains(bucketAccess);
        }
    }
}
