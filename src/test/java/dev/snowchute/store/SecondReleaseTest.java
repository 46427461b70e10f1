package dev.snowchute.store;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.Servers;
import dev.snowchute.app.batch.BatchRecipeRun;
import dev.snowchute.app.batch.RecipeTable;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.destination.practice.PracticeDatabase;
import dev.snowchute.model.account.Account;
import dev.snowchute.model.account.AwsAccess;
import dev.snowchute.model.account.AzureAccess;
import dev.snowchute.model.account.Secret;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.ExistingColumn;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.store.journal.Journal;
import dev.snowchute.store.recipe.BatchRecipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.store.recipe.RememberedLoad;
import dev.snowchute.store.recipe.RememberedLoads;
import dev.snowchute.store.secrets.Keychain;
import dev.snowchute.store.settings.Connections;
import dev.snowchute.store.settings.Settings;
import dev.snowchute.store.settings.UiStateStore;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPInputStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Opens what 0.2.0 saved: a table that was created and then updated by key, with a transform, and a wide one. */
class SecondReleaseTest {
    @TempDir
    Path folder;

    private Home home;

    @BeforeEach
    void copyTheHomeFolder() throws IOException {
        FileUtils.copyDirectory(new File("src/test/resources/stored/2"), folder.toFile());
        home = Home.of(Servers.offline(folder));
        try (InputStream packed = new GZIPInputStream(Files.newInputStream(folder.resolve("practice.duckdb.gz")))) {
            Files.copy(packed, home.practiceDatabase());
        }
    }

    @Test
    void opensTheSettingsConnectionsAndDesk() {
        Settings settings = new Settings(home, Keychain.NONE);
        assertThat(settings.dark()).isTrue();
        assertThat(settings.access()).isEqualTo(new AwsAccess(false, "work", null, "eu-west-1", "", false, true));
        assertThat(settings.azureAccess()).isEqualTo(new AzureAccess(AzureAccess.Way.CLI, "acme", Secret.NONE, ""));
        assertThat(settings.bucketAccess("sales")).contains(new BucketAccess.Integration("S3_SALES"));
        assertThat(new Connections(home).all())
                .map(known -> known.account().signIn())
                .containsExactly(Account.SignIn.BROWSER);
        assertThat(new UiStateStore(home).read())
                .isEqualTo(new UiStateStore.Saved(
                        new UiStateStore.Frame(40, 20, 1280, 800, false),
                        List.of("s3://sales/in/"),
                        List.of("s3://sales/"),
                        new UiStateStore.LastTarget("SNOWFLAKE", "work", "LOADER", "LOAD_WH", "ANALYTICS", "RAW"),
                        new UiStateStore.Folded(true, false)));
    }

    @Test
    void opensTheRecipeAndTheRememberedLoads() {
        RecipeRun run = SavedRecipes.runOf(folder.resolve("recipe.json"));
        assertThat(run.files()).hasToString("/data/in/week_*.csv");
        assertThat(run.target().mode()).isEqualTo(Mode.UPDATE);
        assertThat(run.target().writeOptions().keys()).containsExactly("ID");
        assertThat(run.choices().transforms()).singleElement().isInstanceOf(Transform.ReadAs.class);
        assertThat(new RememberedLoads(home).all().values())
                .map(RememberedLoad::fileName)
                .containsExactlyInAnyOrder("week_1.csv", "week_2.csv");
    }

    @Test
    void opensTheJournalAndUndoesTheLoadsOfThePracticeDatabase() {
        Commands commands = new Commands(Servers.offline(folder));
        assertThat(new Journal(home).all().requireAll())
                .hasSize(2)
                .allSatisfy(receipt -> assertThat(commands.run("history", "--receipt", receipt.id())
                                .succeeded()
                                .out())
                        .contains("TREES", "SHARE", "Agrees"));
        assertThat(shares()).containsExactly(List.of("0.10"), List.of("0.30"), List.of("0.05"));
        commands.run("undo", "--table", "trees", "--yes").succeeded();
        assertThat(shares()).containsExactly(List.of("0.10"), List.of("0.25"));
    }

    @Test
    void knowsTheTypesOfAWidePracticeTable() {
        assertThat(new PracticeDatabase(home.practiceDatabase(), false)
                        .state(ObjectName.parse("WIDE"))
                        .columns())
                .hasSize(102)
                .first()
                .extracting(ExistingColumn::type)
                .isEqualTo("TIMESTAMP_TZ");
    }

    private List<List<String>> shares() {
        return Commands.query(home.practiceDatabase(), "SELECT CAST(share AS VARCHAR) FROM trees ORDER BY id");
    }

    @Test
    void opensTheRecipeOfABatchWhole() throws IOException {
        Path file = folder.resolve("batch-recipe.json");
        BatchRecipe recipe = (BatchRecipe) Recipes.read(file);
        assertThat(Recipes.json(recipe)).isEqualToNormalizingNewlines(Files.readString(file));
        assertThat(recipe.leftOut()).containsExactly("scan.csv");
        assertThat(recipe.leftOutParts()).containsExactly("Notes");
        List<RecipeTable> tables = new BatchRecipeRun(file, recipe).tables();
        assertThat(tables).map(RecipeTable::name).containsExactly("COSTS", "LISTS_NAME", "LISTS_CODE", "SALES");
        assertThat(tables).map(RecipeTable::run).allSatisfy(run -> {
            assertThat(run.files()).hasToString("/data/in/*");
            assertThat(run.recipe().practice()).isEqualTo("/data/home/practice.duckdb");
            assertThat(run.target().mode()).isEqualTo(Mode.REPLACE);
        });
        assertThat(tables.get(0).run().choices().edit("SUM").name()).isEqualTo("AMOUNT");
        assertThat(tables.get(2).run().choices().all(CommonOptions.FROM_TABLE)).containsExactly("Code");
        assertThat(tables.get(3).names()).containsExactly("sales_north.csv", "sales_south.csv", "sales_*.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    "table" : "SALES" | "table" : "A.B.SALES" | are in several schemas
    "table" : "SALES" | "role" : "X", "table" : "SALES" | has the key “role”, which holds for all its tables
    "names" | "files" | the key “tables[0].names” is missing
    """)
    void aFaultyEditOfABatchRecipeIsNamed(String text, String edited, String message) throws IOException {
        Path file = folder.resolve("batch-recipe.json");
        Files.writeString(file, Files.readString(file).replace(text, edited));
        assertThat(new Commands(Servers.offline(folder)).run("run", file).err()).contains(message);
    }
}
