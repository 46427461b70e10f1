package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.snowchute.Commands;
import dev.snowchute.Servers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command line's contract, with files on this computer and the practice database. */
class CommandLineTest {
    @TempDir
    Path home;

    private Commands commands;
    private Path database;

    @BeforeEach
    void start() {
        commands = new Commands(Servers.offline(home));
        database = home.resolve("my.duckdb");
    }

    private Path file(String name, String text) throws IOException {
        Files.createDirectories(home.resolve(name).getParent());
        return Files.writeString(home.resolve(name), text);
    }

    private Commands.Result load(Path file, Object... options) {
        return commands.run("load", file, "--table", "t", "--practice", database, List.of(options));
    }

    @Test
    void inspectPrintsTheDocumentedReport() throws IOException {
        Commands.Result report =
                commands.run("inspect", file("a.csv", "zip;n\n00501;1\n;2\n1;2;3\n"), "--json", "--rows", "1");
        assertThat(report.status()).isEqualTo(4);
        assertThat(report.json().get("format").toString())
                .contains("\"delimiter\":\";\"", "\"encoding\":\"UTF-8\"", "\"header\":true");
        assertThat(report.json().at("/columns/0").toString())
                .contains(
                        "\"name\":\"ZIP\",\"family\":\"text\",\"type\":\"VARCHAR\",\"reason\":\"00501 on line 2 starts with a zero\"");
        assertThat(report.json().at("/rejected/0").toString())
                .contains("\"file\":\"a.csv\"", "\"line\":4,\"reason\":\"3 fields, expected 2\"");
        assertThat(report.json().get("row_count").asInt()).isEqualTo(2);
        assertThat(report.rows()).containsExactly(List.of("00501", "1"));
        assertThat(commands.run("inspect", home.resolve("a.csv")).out())
                .contains("2 rows to load", "00501  1", "NULL   2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "--rows many",
                "--date-order ydm",
                "--century 58",
                "--encoding klingon",
                "--type a=BLOB",
                "--type c=DATE",
                "--names x",
                "--date-format a=QQ",
                "--skip-lines -1",
                "--frobnicate"
            })
    void wrongUsageIsStatusTwo(String flags) throws IOException {
        Commands.Result result = commands.run("inspect", file("a.csv", "a,b\n1,2\n"), List.of(flags.split(" ")));
        assertThat(result.status()).as(result.err()).isEqualTo(2);
        assertThat(result.err()).contains("--help");
    }

    @Test
    void foldersAndWildcardsSelectWhatTheySay() throws IOException {
        for (String name : List.of("d/a.csv", "d/b.txt", "d/[c].csv", "d/.hidden.csv", "d/_SUCCESS", "d/sub/e.csv")) {
            file(name, "n\n1\n");
        }
        String folder = home.resolve("d").toString();
        assertThat(commands.inspect(folder).each("files", "file")).containsExactly("[c].csv", "a.csv", "b.txt");
        assertThat(commands.inspect(folder).json().get("notes").toString()).contains("_SUCCESS");
        assertThat(commands.inspect(folder + "/*.csv", "--recursive").each("files", "file"))
                .containsExactly("[c].csv", "a.csv", "e.csv");
        assertThat(commands.inspect(List.of(folder + "/*/?.csv", folder + "/[c]*", folder + "/sub"))
                        .each("files", "file"))
                .containsExactly("e.csv", "[c].csv");
        assertThat(commands.inspect(folder + "/*.json").err()).contains("No file was found");
    }

    @Test
    void savesLeftOutLinesWithFormulasAsText() throws IOException {
        Path input = file("a.csv", "Title\na,b\n1,2\n=SUM(A1:A9)\n3,4\n");
        commands.inspect(input, "--save-rejected", home.resolve("left.csv"));
        assertThat(CSVParser.parse(Files.readString(home.resolve("left.csv")), CSVFormat.RFC4180).stream()
                        .map(record -> record.toList().subList(1, 5)))
                .containsExactly(
                        List.of("line", "outcome", "reason", "text"),
                        List.of("1", "skipped", "title line", "Title"),
                        List.of("4", "rejected", "1 field, expected 2", "'=SUM(A1:A9)"));
        assertThat(commands.inspect(input, "--save-rejected", input).err()).contains("is one of the files");
        assertThat(input).content().startsWith("Title");
    }

    @Test
    void thePracticeDatabaseAppendsAndKeepsAHistory() throws IOException {
        load(file("a.csv", "id,at,exact\n1,2024-03-09T14:05:00+02:00,2024-03-09 14:05:00.5\n"))
                .succeeded();
        assertThat(load(home.resolve("a.csv")).err()).contains("already exists");
        Path next = file(
                "b.csv",
                "exact,ID,at,note\n2024-03-10 00:00:00,2,2024-03-10 01:00:00Z,new\n2024-03-10 00:00:00.123456789,3,,\n");
        assertThat(load(next, "--mode", "append", "--new-columns", "add").err())
                .contains("EXACT: the value would be cut short");
        load(next, "--mode", "append", "--new-columns", "add", "--skip-rejected")
                .succeeded();

        assertThat(Commands.query(database, "SELECT id, \"at\", note FROM t"))
                .containsExactly(
                        Arrays.asList("1", "2024-03-09T14:05:00+02:00", null),
                        List.of("2", "2024-03-10T01:00:00+00:00", "new"));
        JsonNode history = commands.run("history", "--practice", database, "--json")
                .succeeded()
                .json();
        assertThat(history.findValuesAsText("status")).containsExactly("PARTIALLY LOADED", "LOADED");
        assertThat(history.at("/0/first_error_line_number").asInt()).isEqualTo(3);
    }

    @Test
    void aFailedPracticeLoadLeavesTheTableAsItWas() throws IOException {
        Commands.query(database, "CREATE TABLE t (id INTEGER PRIMARY KEY)");
        Commands.Result result =
                load(file("a.csv", "id,extra\n1,x\n1,y\n"), "--mode", "append", "--new-columns", "add");
        assertThat(result.err()).contains("Nothing was changed");
        assertThat(Commands.query(database, "DESCRIBE t")).hasSize(1);
        assertThat(commands.run("history", "--practice", database, "--json").json())
                .isEmpty();
    }

    @Test
    void undoPutsBackATableWithAGeneratedColumn() throws IOException {
        Commands.query(database, "CREATE TABLE t (n INTEGER, twice AS (2 * n)); INSERT INTO t VALUES (1)");
        load(file("a.csv", "n\n2\n"), "--mode", "replace").succeeded();
        commands.run("undo", "--table", "t", "--practice", database, "--yes").succeeded();

        assertThat(Commands.query(database, "FROM t")).containsExactly(List.of("1", "2"));
    }

    @Test
    void aDataFileIsNotTakenForAPracticeDatabase() throws IOException {
        database = file("a.csv", "a,b\n1,2\n");
        assertThat(load(database).status()).isEqualTo(1);
        assertThat(database).hasContent("a,b\n1,2\n");
    }
}
