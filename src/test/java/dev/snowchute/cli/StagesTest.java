package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.Servers;
import dev.snowchute.Worksheet;
import dev.snowchute.source.zip.Zips;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.standin.StandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files in Snowflake's own stages, with nothing but a Snowflake sign-in. */
class StagesTest {
    private static final String ROWS = "id,zip,note\r\n1,00501,a\\\r\n2,10001,\r\n";

    @TempDir
    Path folder;

    private Analyst user;
    private StandIn snowflake;

    @BeforeEach
    void start() {
        user = new Analyst(folder, Analyst.Into.SNOWFLAKE);
        snowflake = user.servers.snowflake;
        user.servers.s3.createBucket("lake", false);
        snowflake.addIntegration("LAKE", LocalS3.KEY_ID, LocalS3.SECRET, "*");
    }

    @AfterEach
    void stop() {
        user.close();
    }

    private void put(String stage, Path file) throws SQLException {
        try (Worksheet worksheet = user.servers.worksheet(folder)) {
            worksheet.run("PUT 'file://" + file.toString().replace('\\', '/') + "' '" + stage
                    + "' AUTO_COMPRESS = FALSE OVERWRITE = TRUE");
        }
    }

    private void assertLoadsDirectly(String address, String recorded) {
        snowflake.forgetStatements();
        assertThat(user.load(address, "--include", "source_file").succeeded().err())
                .contains("straight from the stage");
        assertThat(snowflake.statements()).noneMatch(sql -> sql.startsWith("PUT"));
        assertThat(user.rows()).containsExactly("1 00501 a\\ " + recorded, "2 10001 null " + recorded);
    }

    @ParameterizedTest
    @ValueSource(strings = {"@analytics.public.inbox", "@~", "@analytics.public.\"in box\""})
    void internalStagesAreListedFetchedAndLoadedFrom(String stage) throws SQLException {
        Stream.of("CREATE STAGE INBOX", "CREATE STAGE \"in box\"").forEach(snowflake::run);
        put(stage + "/2026/", user.file("a.csv", ROWS));
        put(stage + "/2026/", user.file("a.csv.bak", "id,zip,note\n9,9,stale\n"));

        assertThat(user.run("inspect", stage + "/2026/a.csv", "--json")
                        .succeeded()
                        .rows())
                .hasSize(2);
        assertLoadsDirectly(stage + "/*/*.csv", "2026/a.csv");
        assertThat(user.append(stage + "/2026/a.csv").status()).isEqualTo(3);
        assertThat(user.run("history", "--journal", "--json").json().findValuesAsText("recorded_in"))
                .containsExactly("Journal, LOAD_HISTORY");
    }

    @ParameterizedTest
    @CsvSource({
        "s3://lake/in/, true",
        "s3://lake/in, true",
        "azure://firm.blob.core.windows.net/lake/in/, true",
        "gcs://lake/in/, false",
        "s3://lake/in, false"
    })
    void externalStagesAreReadByPresignedUrlOrElseByLines(String url, boolean presigns) {
        snowflake.run("CREATE STAGE LAKE URL = '" + url + "' STORAGE_INTEGRATION = LAKE");
        user.servers.s3.put("lake", "in/2026/a.csv.gz", Servers.gzip(ROWS));
        user.servers.put("lake", "in/2026/a.csv.gz.bak", "stale");
        user.servers.put("lake", "inbox/other.csv", "other");
        if (!presigns) {
            snowflake.forbidPresignedUrls();
        }

        Commands.Result seen = user.run("inspect", "@lake/**.gz", "--json").succeeded();
        assertThat(seen.rows()).containsExactly(List.of("1", "00501", "a\\"), Arrays.asList("2", "10001", null));
        assertThat(seen.json().get("notes").toString().contains("through a warehouse"))
                .isEqualTo(!presigns);
        assertLoadsDirectly("@lake/2026/a.csv.gz", "2026/a.csv.gz");
        assertThat(snowflake.statements().stream().anyMatch(sql -> sql.contains("SNOWCHUTE_TEXT")))
                .isEqualTo(!presigns);
    }

    @Test
    void whatOnlyLinesCannotServeIsSaid() throws IOException {
        snowflake.run("CREATE STAGE LAKE URL = 's3://lake/' STORAGE_INTEGRATION = LAKE");
        snowflake.forbidPresignedUrls();
        user.servers.s3.put(
                "lake", "a.parquet", Files.readAllBytes(Path.of("src/test/resources/formats/fine.parquet")));
        user.servers.put("lake", "late.csv", "n,m\n" + "1,2\n".repeat(3000) + "007,2\n");

        assertThat(user.load("@lake/a.parquet").err()).contains("cannot be previewed", "regular CSV files in UTF-8");
        Commands.Result late = user.load("@lake/late.csv");
        assertThat(late.status()).isEqualTo(4);
        assertThat(late.err()).contains("line 3002: 007");
        assertThat(user.load("@lake/late.csv", "--skip-rejected").err()).contains("cannot be read on this computer");
        user.load("@lake/late.csv", "--type", "n=VARCHAR").succeeded();
    }

    @Test
    void otherFormatsComeFromAStageIntoEitherWarehouse() throws Exception {
        snowflake.run("CREATE STAGE INBOX");
        put(
                "@analytics.public.inbox",
                Path.of("src/test/resources/workbooks/sales.xlsx").toAbsolutePath());
        put(
                "@analytics.public.inbox",
                Files.write(folder.resolve("trees.zip"), Zips.of(Map.of("a.json", "{\"id\": 1}"))));

        assertThat(user.load("@inbox/sales.xlsx", "--sheet", "Staff list")
                        .succeeded()
                        .err())
                .contains("does not read workbooks");
        assertThat(user.rows()).containsExactly("Ada 37.5", "Bo 20.0");
        assertThat(user.commands()
                        .run("load", "@inbox/trees.zip", "--table", "t")
                        .err())
                .contains("--stage-connection");
        assertThat(user.commands()
                        .run("load", "@inbox/trees.zip", "--table", "t", "--stage-connection", Servers.CONNECTION)
                        .succeeded()
                        .out())
                .contains("Loaded 1 row");
    }

    @Test
    void aTablesOwnStageIsFetchedAndRelayed() throws SQLException {
        snowflake.run("CREATE TABLE OLD (N NUMBER)");
        put("@analytics.public.%old", user.file("a.csv", ROWS));

        assertThat(user.load("@%old/").succeeded().err()).contains("serves no other table");
        assertThat(user.rows()).hasSize(2);
    }

    @Test
    void theScriptForAStageRunsInAWorksheet() throws SQLException {
        snowflake.run("CREATE STAGE INBOX");
        put("@analytics.public.inbox", user.file("a.json", "[{\"id\": 1}, {\"id\": 2}]"));

        user.servers.replay(
                user.run("sql", "@inbox", "--table", "analytics.public.t")
                        .succeeded()
                        .out(),
                folder);
        assertThat(user.rows()).containsExactly("1", "2");
        assertThat(user.load("@nowhere/a.csv").err()).contains("sees no stage ANALYTICS.PUBLIC.NOWHERE");
    }
}
