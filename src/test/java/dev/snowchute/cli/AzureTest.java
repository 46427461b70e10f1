package dev.snowchute.cli;

import static dev.snowchute.standin.LocalAzure.ROOT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.model.account.Sas;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.standin.LocalAzure;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.standin.StandIn;
import dev.snowchute.standin.storage.BlobAccount;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Azure Blob Storage at the command line. */
class AzureTest {
    private static final String FOLDER = ROOT + "lake/in/";

    @TempDir
    Path folder;

    private final LocalAzure azure = new LocalAzure();
    private Analyst user;
    private StandIn snowflake;
    private String sas;

    private void start(Analyst.Into into) {
        user = new Analyst(folder, into);
        snowflake = user.servers.snowflake;
        snowflake.azure(azure.blobs);
        user.commands().environment().put("AZURE_STORAGE_CONNECTION_STRING", azure.connectionString());
        azure.blobs.put("lake", "in/day_1.csv", "id,zip\n1,00501\n");
        azure.blobs.put("lake", "in/day_2.csv", "id,zip\n2,10001\n".getBytes(UTF_8), BlobAccount.Kind.IN_BLOCKS);
        sas = azure.blobs.sas("lake", "rl");
    }

    @AfterEach
    void close() {
        user.close();
        azure.close();
    }

    private void allowThroughIntegration() {
        snowflake.run(
                "CREATE STORAGE INTEGRATION AZ TYPE = EXTERNAL_STAGE STORAGE_PROVIDER = 'AZURE' ENABLED = TRUE AZURE_TENANT_ID = 'tenant' STORAGE_ALLOWED_LOCATIONS = ('"
                        + ROOT + "lake/')");
        azure.blobs.addReader("tenant");
    }

    private void assertNoSecretIsKept(Commands.Result... results) throws IOException {
        List<String> texts =
                new ArrayList<>(Stream.of(results).map(Object::toString).toList());
        try (Stream<Path> kept = Files.walk(folder)) {
            for (Path file : kept.filter(Files::isRegularFile).toList()) {
                texts.add(Files.readString(file, StandardCharsets.ISO_8859_1));
            }
        }
        assertThat(texts).noneMatch(text -> text.matches("(?s).*Secret\\d.*") || text.contains(LocalAzure.KEY));
    }

    @ParameterizedTest
    @EnumSource
    void aSasUrlIsLoadedAndItsRecipeTakesTheNextFile(Analyst.Into into) throws IOException {
        start(into);
        user.commands().environment().remove("AZURE_STORAGE_CONNECTION_STRING");
        Path recipe = folder.resolve("recipe.json");
        Commands.Result first = user.load(
                        "https://firm.blob.core.windows.net/lake/in/?" + sas,
                        "--blob-endpoint",
                        azure.endpoint(),
                        "--save-recipe",
                        recipe,
                        "--json")
                .succeeded();
        assertThat(user.rows()).containsExactly("1 00501", "2 10001");
        assertThat(Files.readString(recipe)).contains(FOLDER + "*", azure.endpoint());

        azure.blobs.put("lake", "in/day_3.csv", "id,zip\n3,02134\n");
        assertThat(user.commands().run("run", recipe).err()).contains("is not public", "AZURE_STORAGE_SAS_TOKEN");
        user.commands().environment().put("AZURE_STORAGE_SAS_TOKEN", sas);
        Commands.Result next = user.commands().run("run", recipe).succeeded();
        assertThat(user.rows()).containsExactly("1 00501", "2 10001", "3 02134");
        assertThat(snowflake.statements()).noneMatch(sql -> sql.contains("sig="));
        assertNoSecretIsKept(first, next);
    }

    @Test
    void snowflakeReadsThroughWhatItHasAndElseTheRowsAreRelayed() {
        start(Analyst.Into.SNOWFLAKE);
        snowflake.addIntegration("ANY_S3", LocalS3.KEY_ID, LocalS3.SECRET, "*");
        assertThat(user.load(FOLDER).succeeded().err())
                .contains("uploaded from this computer, because Snowflake cannot read " + FOLDER)
                .doesNotContain("could not be tried");
        azure.blobs.makePublic("lake");
        assertReplacesDirectly("as the container is public");
        allowThroughIntegration();
        assertReplacesDirectly("through the storage integration AZ");
        snowflake.run("CREATE STAGE LAKE URL = '" + ROOT + "lake' STORAGE_INTEGRATION = AZ");
        assertReplacesDirectly("through the stage ANALYTICS.PUBLIC.LAKE");
        assertThat(snowflake.statements()).noneMatch(sql -> sql.contains("CREDENTIALS"));
    }

    private void assertReplacesDirectly(String how) {
        assertThat(user.load("abfss://lake@firm.dfs.core.windows.net/in/*.csv", "--mode", "replace", "--yes")
                        .succeeded()
                        .err())
                .contains("straight from Azure, " + how);
        assertThat(user.rows()).containsExactly("1 00501", "2 10001");
    }

    @ParameterizedTest
    @EnumSource
    void aZipIsReadWithItsOwnSasAndMended(Analyst.Into into) throws IOException {
        start(into);
        ByteArrayOutputStream zip = new ByteArrayOutputStream();
        try (ZipOutputStream out = new ZipOutputStream(zip)) {
            out.putNextEntry(new ZipEntry("a.csv"));
            out.write("id,tree\n1,ahs\n".getBytes(UTF_8));
        }
        azure.blobs.put("lake", "a b.zip", zip.toByteArray(), BlobAccount.Kind.PLAIN);
        user.commands().environment().put("AZURE_STORAGE_CONNECTION_STRING", "BlobEndpoint=" + azure.endpoint());
        Path transforms = user.file("t.json", """
[{"do": "set_cell", "file": "a.csv", "line": 2, "column": "TREE", "was": "ahs", "value": "ash"}]""");
        Commands.Result loaded = user.load(
                        "https://firm.blob.core.windows.net/lake/a%20b.zip?" + azure.blobs.sas("lake/a b.zip", "r"),
                        "--transforms",
                        transforms)
                .succeeded();
        assertThat(user.rows()).containsExactly("1 ash");
        assertNoSecretIsKept(loaded);
    }

    @Test
    void filesPastTheDownloadLimitAreCheckedInSnowflakeWithTheSas() {
        start(Analyst.Into.SNOWFLAKE);
        user.commands().environment().put("SNOWCHUTE_DOWNLOAD_LIMIT", "1");
        assertThat(user.load(FOLDER + "?" + sas, "--access", "sas").succeeded().err())
                .contains("straight from Azure");
        assertThat(snowflake.statements()).anyMatch(sql -> sql.contains("SNOWCHUTE_TEXT"));
        assertThat(user.rows()).containsExactly("1 00501", "2 10001");
    }

    @Test
    void loadHistoryKnowsABlobAtAnotherComputer() {
        start(Analyst.Into.SNOWFLAKE);
        allowThroughIntegration();
        assertThat(user.load(FOLDER + "day_1.csv").succeeded().err()).contains("straight from Azure");
        user.moveTo("elsewhere");
        user.commands().environment().put("AZURE_STORAGE_CONNECTION_STRING", azure.connectionString());
        azure.blobs.put("lake", "in/day_1.csv", "id,zip\n7,00507\n");
        assertThat(user.append(FOLDER).err()).contains("day_1.csv was loaded");
        assertThat(user.rows()).containsExactly("1 00501");
    }

    @Test
    void theSasReachesSnowflakeOnlyOnRequestAndOnlyInATemporaryStage() throws IOException {
        start(Analyst.Into.SNOWFLAKE);
        String pasted = FOLDER + "?" + sas;
        assertThat(user.load(FOLDER, "--access", "sas").err()).contains("Snowflake needs a SAS");
        assertThat(user.load(pasted, "--access", "sas", "--keep-stage", "kept").err())
                .contains("only ever goes into a temporary stage");
        assertThat(user.load(pasted, "--access", "keys", "--dry-run").err()).contains("AWS keys do not open Azure");
        assertThat(snowflake.statements()).noneMatch(sql -> sql.contains("CREDENTIALS"));

        snowflake.failNext(
                "AZURE_SAS_TOKEN",
                "091003",
                "Bad token ?" + Sas.parse(sas).orElseThrow().token().revealed());
        Commands.Result refused = user.load(pasted, "--access", "sas", "--dry-run");
        assertThat(refused.err()).contains("Bad token ?sv=", "&sig=•••");
        Path recipe = folder.resolve("recipe.json");
        Commands.Result loaded =
                user.load(pasted, "--access", "sas", "--save-recipe", recipe).succeeded();
        assertThat(loaded.err()).contains("straight from Azure, with your SAS");
        assertThat(user.rows()).containsExactly("1 00501", "2 10001");
        assertThat(snowflake.statements().stream().filter(sql -> sql.contains("sig=")))
                .isNotEmpty()
                .allMatch(sql -> sql.contains("CREATE TEMPORARY STAGE"));
        assertThat(SavedRecipes.runOf(recipe).bucketAccess()).contains(new BucketAccess.AzureSas());
        assertNoSecretIsKept(refused, loaded);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aCopiedScriptRunsOnceItsSasIsFilledIn(boolean plain) throws IOException {
        start(Analyst.Into.SNOWFLAKE);
        Commands.Result script = user.commands()
                .run(
                        "sql",
                        FOLDER + "?" + sas,
                        "--table",
                        "ANALYTICS.PUBLIC.T",
                        "--access",
                        "sas",
                        plain ? List.of("--short") : List.of())
                .succeeded();
        assertThat(script.out()).contains("Put in a SAS", "URL = '" + FOLDER + "'");
        assertNoSecretIsKept(script);
        user.servers.replay(script.out().replace("<SAS token>", "?" + sas), folder);
        assertThat(user.rows()).containsExactly("1 00501", "2 10001");
    }

    @Test
    void eachToolWorksOrRefusesAzureByName() {
        start(Analyst.Into.SNOWFLAKE);
        allowThroughIntegration();
        user.run("external", FOLDER, "--table", "outside", "--yes").succeeded();
        assertThat(user.rows("ID, ZIP FROM OUTSIDE")).containsExactly("1 00501", "2 10001");
        assertThat(user.commands()
                        .run("pipe", "create", FOLDER, "--table", "t", user.where())
                        .err())
                .contains("no pipe on Azure");
        assertThat(user.commands()
                        .run("connect-bucket", FOLDER, "--aws-role", "none", "--grant-to", "loader")
                        .err())
                .contains("not for Azure");
        assertThat(user.run("export", "outside", FOLDER).err()).contains("to Azure only through a stage");

        user.load(FOLDER, "--delete-source-files", "--yes").succeeded();
        assertThat(user.rows()).hasSize(2);
        assertThat(azure.blobs.containers().get("lake")).isEmpty();
    }

    @Test
    void aBatchAndItsRecipeReadThroughTheSasWithoutKeepingIt() throws IOException {
        start(Analyst.Into.SNOWFLAKE);
        user.commands().environment().remove("AZURE_STORAGE_CONNECTION_STRING");
        azure.blobs.put("lake", "in/shops_1.csv", "shop\nAyr\n");
        Path recipe = folder.resolve("recipe.json");
        Commands.Result first = user.run(
                        "load",
                        "https://firm.blob.core.windows.net/lake/in/?" + sas,
                        "--blob-endpoint",
                        azure.endpoint(),
                        "--each",
                        "--access",
                        "sas",
                        "--save-recipe",
                        recipe,
                        "--save-receipt",
                        folder.resolve("receipts.txt"),
                        "--json")
                .succeeded();
        azure.blobs.put("lake", "in/shops_2.csv", "shop\nBath\n");
        user.commands().environment().put("AZURE_STORAGE_SAS_TOKEN", sas);
        Commands.Result next = user.commands().run("run", recipe).succeeded();
        assertThat(List.of(first.err(), next.err()))
                .allMatch(said -> said.contains("straight from Azure, with your SAS"));
        assertThat(user.rows("* FROM DAY")).containsExactly("1 00501", "2 10001");
        assertThat(user.rows("* FROM SHOPS")).containsExactly("Ayr", "Bath");
        assertThat(snowflake.statements().stream().filter(sql -> sql.contains("sig=")))
                .isNotEmpty()
                .allMatch(sql -> sql.contains("CREATE TEMPORARY STAGE"));
        assertNoSecretIsKept(first, next);
    }
}
