package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.Servers;
import dev.snowchute.app.files.UserFiles;
import dev.snowchute.standin.StandIn;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecipesTest {
    @TempDir
    Path folder;

    private Analyst analyst;
    private Path recipe;

    private void begin(Analyst.Into into, String rows, Object... options) {
        analyst = new Analyst(folder, into);
        recipe = folder.resolve("weekly.json");
        analyst.load(analyst.inS3("in/week_01.csv", rows), "--save-recipe", recipe, List.of(options))
                .succeeded();
    }

    /** Creates the table with some rows, and saves the recipe from a load of a local file into it. */
    private void beginInTable(String rows, String mode, String name, String content) {
        analyst = new Analyst(folder, Analyst.Into.PRACTICE);
        recipe = folder.resolve("weekly.json");
        analyst.load(analyst.file("start.csv", rows)).succeeded();
        List<String> key = mode.equals("update") ? List.of("--key", "id") : List.of();
        analyst.load(analyst.file(name, content), "--mode", mode, key, "--save-recipe", recipe)
                .succeeded();
    }

    private Commands.Result run(Object... options) {
        return analyst.commands().run("run", recipe, List.of(options));
    }

    @AfterEach
    void close() {
        analyst.close();
    }

    @ParameterizedTest
    @EnumSource(Analyst.Into.class)
    void runTwiceItLoadsOnce(Analyst.Into into) {
        begin(into, "id,zip,due\n1,00501,03/04/2026\n", "--date-order", "dmy", "--rename", "zip=postcode");
        assertThat(run().succeeded().out()).contains("nothing new");
        analyst.inS3("in/week_02.csv", "due,id,zip\n05/06/2026,2,10001\n");
        analyst.inS3("in/notes.csv", "other\nthing\n");
        run().succeeded();
        assertThat(run().succeeded().out()).contains("nothing new");
        assertThat(analyst.rows("ID, POSTCODE, DUE FROM T"))
                .containsExactly("1 00501 2026-04-03", "2 10001 2026-06-05");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id,due,total,note\\n2,20/01/2026,1.50,x | the column NOTE is new
            id,due\\n2,20/01/2026                   | the column TOTAL is missing
            id;due;total\\n2;20/01/2026;1.50        | the delimiter is
            id,due,total\\n2,01/20/2026,1.50        | 01/20/2026
            id,due,total\\n2,20/01/2026,1.505       | 1.505
            id,due,total\\n2,20/01/2026,$1.50       | $
            """)
    void driftStopsItAndIsNamed(String later, String difference) {
        begin(Analyst.Into.PRACTICE, "id,due,total\n1,13/01/2026,2.25\n");
        analyst.inS3("in/week_02.csv", later.replace("\\n", "\n"));
        Commands.Result result = run();
        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains(difference);
        assertThat(analyst.rows()).hasSize(1);
    }

    @Test
    void aFileThatChangedIsAQuestionAndAnEmptyFolderIsNoFault() throws IOException {
        analyst = new Analyst(folder, Analyst.Into.PRACTICE);
        recipe = folder.resolve("r.json");
        Path file = analyst.file("in/day_1.csv", "id,name\n1,ash\n");
        analyst.load(file, "--save-recipe", recipe).succeeded();
        analyst.file("in/day_1.csv", "id,name\n1,ash\n2,elm\n");
        assertThat(run().status()).isEqualTo(3);
        Files.delete(file);
        assertThat(run().succeeded().out()).contains("nothing new");
    }

    @Test
    void itHoldsNoSecretAndNeverReplacesAnotherFile() {
        begin(Analyst.Into.SNOWFLAKE, "id,name\n1,ash\n");
        assertThat(recipe)
                .content()
                .contains("s3://open/in/week_*.csv", Servers.CONNECTION)
                .doesNotContain(StandIn.PASSWORD);

        Path notes = analyst.file("notes.json", "{\"mine\": 1}");
        analyst.append(analyst.inS3("in/week_02.csv", "id,name\n2,elm\n"), "--save-recipe", notes);
        assertThat(notes).hasContent("{\"mine\": 1}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"trim", "pad-short-rows", "keep-totals", "variant"})
    void aSwitchIsTrueOrFalse(String option) throws IOException {
        begin(Analyst.Into.PRACTICE, "id,name\n1,ash\n", "--trim");
        Files.writeString(
                recipe, Files.readString(recipe).replace("\"trim\" : \"true\"", "\"" + option + "\" : \"yes\""));

        Commands.Result result = run();
        assertThat(result.status()).isOne();
        assertThat(result.err()).contains(option, "true or false");
    }

    @Test
    void itsEncodingSparesALaterFileInUtf8() throws IOException {
        analyst = new Analyst(folder, Analyst.Into.PRACTICE);
        recipe = folder.resolve("r.json");
        Charset western = Charset.forName("windows-1252");
        analyst.load(
                        Files.writeString(folder.resolve("w_1.csv"), "id,name\n1,Müller\n", western),
                        "--encoding",
                        western,
                        "--save-recipe",
                        recipe)
                .succeeded();
        analyst.file("w_2.csv", "id,name\n2,Café\n");
        run().succeeded();
        Files.writeString(folder.resolve("w_3.csv"), "id,name\n3,Søren\n", western);
        run().succeeded();
        assertThat(analyst.rows()).containsExactly("1 Müller", "2 Café", "3 Søren");
    }

    @Test
    void aFilterReadsDatesAsTheirColumnDoes() {
        Path filter = UserFiles.text(folder.resolve("t.json"), """
                [{"do": "drop_rows", "column": "DUE", "less_than": "2026-03-01"}]""");
        begin(Analyst.Into.PRACTICE, "id,due\n1,13/02/2026\n2,14/03/2026\n", "--transforms", filter);

        analyst.inS3("in/week_02.csv", "id,due\n3,04/01/2026\n4,01/04/2026\n");
        run().succeeded();
        analyst.inS3("in/week_03.csv", "id,due\n5,02/13/2026\n6,05/02/2026\n");
        Commands.Result monthFirst = run();

        assertThat(monthFirst.status()).isEqualTo(4);
        assertThat(monthFirst.err()).contains("02/13/2026");
        assertThat(analyst.rows()).containsExactly("2 2026-03-14", "4 2026-04-01");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
json | [{"id": 1}]                          | []                              | append
json | {"data": [{"id": 1}], "more": false} | {"data": [], "more": false}     | append
json | {"data": [{"id": 1}], "more": false} | {"data": [], "more": false}     | update
xml  | <a><row><id>1</id></row><row><id>0</id></row></a> | <a></a>            | append
""")
    void aDeliveryWithoutRecordsIsNoFault(String extension, String first, String empty, String mode) {
        beginInTable("id\n7\n", mode, "in/w_1." + extension, first);
        int rows = analyst.rows().size();

        analyst.file("in/w_2." + extension, empty);
        assertThat(run().succeeded().err()).contains("w_2." + extension + " is empty");
        analyst.file("in/w_3." + extension, first.replace("1", "2").replace("0", "3"));
        run().succeeded();
        assertThat(analyst.rows()).hasSize(2 * rows - 1);

        analyst.file("in/w_4." + extension, "");
        assertThat(run().status()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"replace", "update"})
    void filesThatArriveTogetherInAnUnknownOrderStopIt(String mode) throws IOException {
        beginInTable("id,month\n1,Jan\n", mode, "in/o_01-02-2026.csv", "id,month\n1,Feb\n");
        analyst.file("in/o_08-03-2026.csv", "id,month\n1,March\n");
        analyst.file("in/o_05-04-2026.csv", "id,month\n1,April\n");

        Commands.Result inDoubt = run();
        assertThat(inDoubt.status()).isOne();
        assertThat(inDoubt.err()).contains("o_08-03-2026.csv", "o_05-04-2026.csv", "day or the month");
        assertThat(analyst.rows()).containsExactly("1 Feb");

        analyst.file("in/o_17-05-2026.csv", "id,month\n1,May\n");
        run().succeeded();
        assertThat(analyst.rows()).containsExactly("1 May");
    }

    @ParameterizedTest
    @ValueSource(strings = {"append", "update"})
    void oneTablesDeliveryWithoutRecordsDoesNotHoldUpTheOthers(String mode) {
        analyst = new Analyst(folder, Analyst.Into.PRACTICE);
        recipe = folder.resolve("weekly.json");
        analyst.file("in/people_1.csv", "id,name\n1,Ann\n");
        analyst.file("in/stock_1.json", "[{\"id\": 1, \"count\": 5}]");
        analyst.run("load", folder.resolve("in"), "--each").succeeded();
        List<String> key = mode.equals("update") ? List.of("--key", "id") : List.of("--loaded-files", "skip");
        analyst.run("load", folder.resolve("in"), "--each", "--mode", mode, key, "--save-recipe", recipe)
                .succeeded();

        analyst.file("in/people_2.csv", "id,name\n2,Bob\n");
        analyst.file("in/stock_2.json", "[]");
        run().succeeded();
        assertThat(analyst.rows("* FROM PEOPLE")).containsExactly("1 Ann", "2 Bob");
        assertThat(analyst.rows("* FROM STOCK")).containsExactly("1 5");
    }
}
