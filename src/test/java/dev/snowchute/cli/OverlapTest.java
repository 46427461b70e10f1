package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.fasterxml.jackson.databind.JsonNode;
import dev.snowchute.Commands;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** An append is compared with the rows of its table, in either destination. */
@ParameterizedClass
@EnumSource(Analyst.Into.class)
class OverlapTest extends AnalystFixture {
    private static final String HEADER = "id,day,customer,amount\n";

    private static String order(int id) {
        return id + "," + LocalDate.of(2026, 3, 1).plusDays(id / 10) + ",customer " + id * 7 % 31 + "," + id * 37 % 500
                + ".25\n";
    }

    static String orders(int first, int last) {
        return lines(HEADER, first, last, OverlapTest::order);
    }

    private static String lines(String header, int first, int last, IntFunction<String> line) {
        return IntStream.rangeClosed(first, last).mapToObj(line).collect(Collectors.joining("", header, ""));
    }

    private static String corrected(String orders) {
        return orders.replace(order(7), order(7).replace(".25", ".75"));
    }

    private static String stock(String header, IntFunction<String> line) {
        return lines(header + "\n", 1, 30, n -> line.apply(n) + "\n");
    }

    private static String votes(int seed, int rows) {
        Random random = new Random(seed);
        return lines(
                "colour,size,member\n",
                1,
                rows,
                n -> List.of("red", "blue", "green").get(random.nextInt(3)) + "," + (1 + random.nextInt(4)) + ","
                        + random.nextBoolean() + "\n");
    }

    private static String sales(int seed, int rows) {
        Random random = new Random(seed);
        return lines("item,price,kind\n", 1, rows, n -> {
            int item = random.nextInt(40);
            return "item " + item + "," + (item + 2) + ".50,kind " + item / 2 + "\n";
        });
    }

    private static String payments(int first, int last) {
        return lines(
                "day,payee,amount\n",
                first,
                last,
                n -> LocalDate.of(2026, 3, 1).plusDays(n / 4) + ",shop " + n % 3 + "," + n * 13 % 97 + ".10\n");
    }

    private Commands.Result asks(Commands.Result result, String... words) {
        assertThat(result.status()).as(result.err()).isEqualTo(3);
        assertThat(result.err()).contains("--overlapping-rows skip").contains(words);
        return result;
    }

    private List<String> history() {
        return user.run("history", "--journal", "--json").json().findValuesAsText("outcome");
    }

    static Stream<Arguments> deliveries() {
        String counted = "line,name,amount";
        return Stream.of(
                arguments("the next orders", orders(1, 100), orders(101, 200), ""),
                arguments(
                        "exports that overlap",
                        orders(1, 100),
                        orders(51, 150),
                        "already has 50 of the 100 rows of b.csv"),
                arguments(
                        "one row at their boundary", orders(1, 100), orders(100, 200), "already has 1 of the 101 rows"),
                arguments("the same without a key", payments(1, 60), payments(60, 120), "already has 1 of the 61 rows"),
                arguments("the same in tiny files", orders(1, 3), orders(3, 5), "already has 1 of the 3 rows"),
                arguments(
                        "a corrected delivery",
                        orders(1, 20),
                        corrected(orders(1, 20)),
                        "1 is different in AMOUNT, such as ID 7"),
                arguments(
                        "every amount corrected",
                        orders(1, 20),
                        orders(1, 20).replace(".25", ".30"),
                        "20 are different in AMOUNT"),
                arguments(
                        "a few orders that changed in everything",
                        orders(1, 20),
                        HEADER + "5,2026-05-01,other,1.00\n" + order(21) + order(22),
                        "going by ID"),
                arguments(
                        "a key without a telling name",
                        stock("email,points", n -> "u" + n + "@x.org," + n),
                        stock("email,points", n -> "u" + (n + 5) + "@x.org," + (n + 100)),
                        "going by EMAIL"),
                arguments("rows of little variety", votes(1, 200), votes(2, 15), ""),
                arguments("as many again", votes(1, 40), votes(2, 40), ""),
                arguments("a few sales from a menu", sales(1, 400), sales(2, 6), ""),
                arguments("more of them", sales(1, 400), sales(2, 60), ""),
                arguments(
                        "a row that the table repeats",
                        "item,price\ncoffee,3.5\ncoffee,3.5\ntea,2\n",
                        "item,price\ncoffee,3.5\ncake,4\nsoup,6\n",
                        ""),
                arguments(
                        "a row that the file repeats",
                        "item,price\ncoffee,3.5\ntea,2\n",
                        "item,price\ncoffee,3.5\ncoffee,3.5\ncake,4\n",
                        ""),
                arguments(
                        "a row number that restarts",
                        stock(counted, n -> n + ",a" + n + "," + n),
                        stock(counted, n -> n + ",b" + n + ",10" + n),
                        ""),
                arguments(
                        "one that is called ID",
                        stock("id,name,currency", n -> n + ",a" + n + ",EUR"),
                        stock("id,name,currency", n -> n + ",b" + n + ",EUR"),
                        ""),
                arguments(
                        "a measure that happens to be unique",
                        stock("quantity,kind", n -> n * 3 + ",a" + n % 2),
                        stock("quantity,kind", n -> n * 3 + ",b" + n % 2),
                        ""),
                arguments(
                        "a customer who comes back",
                        "order_id,customer_id\n1,70\n2,71\n",
                        "order_id,customer_id\n3,71\n4,75\n",
                        ""),
                arguments(
                        "a snapshot with its date",
                        stock("as_of,sku,qty", n -> "2026-03-01,S" + n + "," + n),
                        stock("as_of,sku,qty", n -> "2026-03-02,S" + n + "," + n),
                        ""),
                arguments(
                        "one with its week",
                        stock("sku,week,qty", n -> "S" + n + ",W9," + n),
                        stock("sku,week,qty", n -> "S" + n + ",W10," + n),
                        ""),
                arguments(
                        "the same days in another shop",
                        stock("day,shop,total", n -> "2026-03-%02d,north,%d".formatted(n, n)),
                        stock("day,shop,total", n -> "2026-03-%02d,south,%d".formatted(n, n * 2)),
                        ""),
                arguments(
                        "rows with empty values",
                        payments(1, 10) + ",nobody,\n",
                        payments(30, 40) + ",nobody,\n",
                        "already has 1 of the 12 rows"),
                arguments("zero is not minus one", "name,n\nash,0\n", "name,n\nash,-1\n", ""));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("deliveries")
    void onlyMoreThanChanceIsAQuestion(String situation, String first, String second, String question) {
        user.load(user.file("a.csv", first)).succeeded();
        long before = first.lines().count() - 1;

        Commands.Result result = user.append(user.file("b.csv", second));

        if (question.isEmpty()) {
            result.succeeded();
        } else {
            asks(result, question);
        }
        assertThat((long) user.rows().size())
                .isEqualTo(question.isEmpty() ? before + second.lines().count() - 1 : before);
    }

    @Test
    void theQuestionChangesNothingAndEachAnswerDoesWhatItSays() {
        user.load(user.inS3("a.csv", orders(1, 100))).succeeded();
        String next = user.inS3("b.csv", orders(51, 150).replace("\n", ",\n").replace("amount,", "amount,note"));

        asks(user.append(next, "--new-columns", "add", "--dry-run"), "Nothing was loaded");
        JsonNode report = asks(user.append(next, "--new-columns", "add", "--json"), "Adds 50 rows")
                .json();
        assertThat(report.get("questions").findValuesAsText("kind")).containsExactly("overlapping_rows");
        assertThat(report.at("/overlap/rows_already_there").asInt()).isEqualTo(50);
        assertThat(report.at("/overlap/examples/1").asText()).startsWith("99, 2026-03-10");
        assertThat(user.sql("SELECT * FROM T")).hasSize(100).allMatch(row -> row.size() == 4);
        assertThat(history()).containsExactly("loaded");

        List<String> skip = List.of("--new-columns", "add", "--overlapping-rows", "skip");
        assertThat(user.append(next, skip, "--dry-run").succeeded().out()).contains("50 added");
        JsonNode receipt = user.append(next, skip, "--json").succeeded().json();
        assertThat(List.of("row_count", "rows_added", "rows_already_there"))
                .allMatch(count -> receipt.get(count).asInt() == 50);
        assertThat(user.rows("ID FROM T")).hasSize(150).doesNotHaveDuplicates();
        assertThat(user.run("history", "--receipt", receipt.get("receipt").asText())
                        .out())
                .contains("50 rows were already there", "Already there");

        user.undo("--yes").succeeded();
        user.append(next, "--overlapping-rows", "append").succeeded();
        assertThat(user.rows()).hasSize(200);
    }

    @Test
    void skippingAddsTheDifferenceOfMultisetsAcrossFiles() {
        user.load(user.file("a.csv", "item,price\ntea,2\ntea,2\ncake,4\n")).succeeded();
        List<Object> files = List.of(
                user.inS3("b.csv", "item,price\ntea,2\ntea,2\ntea,2\nsoup,6\n"),
                user.file("c.csv", "item,price\nsoup,6\nsoup,6\ncake,4\n"));

        assertThat(user.append(files, "--overlapping-rows", "skip").succeeded().out())
                .contains("Loaded 3 rows", "4 rows were already there");
        assertThat(user.rows()).containsExactly("cake 4", "soup 6", "soup 6", "tea 2", "tea 2", "tea 2");
        assertThat(user.append(user.file("d.csv", "item,price\ncake,4\n"), "--overlapping-rows", "skip")
                        .succeeded()
                        .out())
                .contains("nothing new");
    }

    @Test
    void filesOfOneLoadAreComparedWithEachOther() {
        user.load(user.file("a.csv", orders(1, 10))).succeeded();

        asks(
                user.append(List.of(user.file("b.csv", orders(11, 30)), user.file("c.csv", orders(21, 40)))),
                "an earlier file of this load, already has 10 of the 20 rows of c.csv");
    }

    @Test
    void aCorrectedDeliveryIsUpdatedReplacedOrLeftAsTheTableHasIt() {
        user.load(user.file("march.csv", orders(1, 20)), "--include", "source_file")
                .succeeded();
        Path fixed = user.file("march v2.csv", corrected(orders(1, 22)));
        asks(user.append(fixed), "load --mode update --key ID ", "load --mode replace-files --supersedes march.csv ");

        assertThat(user.append(fixed, "--overlapping-rows", "skip", "--delete-source-files", "--yes")
                        .succeeded()
                        .out())
                .contains(
                        "Loaded 2 rows",
                        "19 rows were already there",
                        "1 row differed from the table's row with the same key, and was left as the table has it");
        assertThat(user.rows("AMOUNT FROM T WHERE ID = 7")).containsExactly("259.25");
        assertThat(fixed).exists();

        user.undo("--yes").succeeded();
        user.load(fixed, "--mode", "replace-files", "--supersedes", "march.csv").succeeded();
        assertThat(user.rows("AMOUNT FROM T")).hasSize(22).contains("259.75");
    }

    @Test
    void theKeyOfAnEarlierUpdateCountsEvenIfItHasSeveralColumns() {
        user.load(user.file("a.csv", "shop,line,amount\nn,1,5\nn,2,6\ns,1,7\n")).succeeded();
        user.load(user.file("b.csv", "shop,line,amount\nn,1,8\n"), "--mode", "update", "--key", "shop,line")
                .succeeded();

        asks(user.append(user.file("c.csv", "shop,line,amount\ns,1,9\ns,2,9\n")), "--key SHOP,LINE");
    }

    @Test
    void aRecipeRemembersToSkipButNotOverRowsThatDiffer() {
        Path recipe = folder.resolve("r.json");
        user.load(user.inS3("in/week_1.csv", orders(1, 20)), "--overlapping-rows", "skip", "--save-recipe", recipe)
                .succeeded();
        user.inS3("in/week_2.csv", orders(11, 30));
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("Loaded 10 rows");
        user.inS3("in/week_2.csv", orders(11, 35));
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("Loaded 5 rows");

        user.inS3("in/week_3.csv", corrected(orders(5, 40)));
        asks(user.commands().run("run", recipe), "1 is different in AMOUNT");
        assertThat(user.commands()
                        .run("run", recipe, "--overlapping-rows", "skip")
                        .succeeded()
                        .out())
                .contains("Loaded 5 rows", "1 row differed");
        assertThat(user.rows("ID FROM T")).hasSize(40).doesNotHaveDuplicates();
    }

    @Test
    void aRecipeThatRemembersToAppendStillLoadsNoFileTwice() {
        Path recipe = folder.resolve("r.json");
        user.load(user.file("in/day_1.csv", orders(1, 20)), "--overlapping-rows", "append", "--save-recipe", recipe)
                .succeeded();
        user.file("in/day_2.csv", orders(5, 25));
        user.commands().run("run", recipe).succeeded();

        user.servers.snowflake.passTime(Duration.ofDays(15));
        user.moveTo("fresh");
        assertThat(user.commands().run("run", recipe).status()).isIn(0, 3);
        assertThat(user.rows()).hasSize(41);
    }

    @ParameterizedTest(name = "in S3: {0}, with a source-file column: {1}")
    @CsvSource({"true, false", "false, false", "true, true", "false, true"})
    void aRecipeWithAFreshHomeLoadsOnlyWhatIsNew(boolean inS3, boolean sourceFile) {
        Path recipe = folder.resolve("r.json");
        user.load(
                        deliver(1, inS3),
                        "--save-recipe",
                        recipe,
                        sourceFile ? List.of("--include", "source_file") : List.of())
                .succeeded();

        for (int week = 2; week <= 3; week++) {
            user.servers.snowflake.passTime(Duration.ofDays(15));
            user.moveTo("idle" + week);
            assertThat(user.commands().run("run", recipe).succeeded().out()).contains("nothing new");
            user.moveTo("busy" + week);
            deliver(week, inS3);
            assertThat(user.commands().run("run", recipe).succeeded().out()).contains("Loaded 20 rows");
            assertThat(user.rows("ID FROM T")).hasSize(20 * week).doesNotHaveDuplicates();
        }
        assertSendsNothing(recipe);
    }

    private Object deliver(int week, boolean inS3) {
        String name = "in/week_" + week + ".csv";
        String rows = orders(20 * week - 19, 20 * week);
        return inS3 ? user.inS3(name, rows) : user.file(name, rows);
    }

    private void assertSendsNothing(Path recipe) {
        user.servers.snowflake.forgetStatements();
        List<String> before = history();
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("nothing new");
        assertThat(user.servers.snowflake.statements())
                .noneMatch(sql -> sql.startsWith("PUT") || sql.startsWith("COPY"));
        assertThat(history()).isEqualTo(before);
    }

    @Test
    void aRowDeletedDownstreamStopsNoRecipeAndStaysDeleted() {
        Path recipe = folder.resolve("r.json");
        user.load(user.file("in/week_1.csv", orders(1, 20)), "--save-recipe", recipe)
                .succeeded();
        user.sql("DELETE FROM T WHERE ID = 3");
        assertThat(user.commands().run("run", recipe).succeeded().err()).contains("Of its 20 rows, 1 had been removed");
        assertSendsNothing(recipe);

        user.sql("DELETE FROM T WHERE ID = 4");
        user.file("in/week_2.csv", orders(21, 40));
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("Loaded 20 rows");
        assertThat(user.rows("ID FROM T")).hasSize(38).doesNotContain("3", "4");
        assertSendsNothing(recipe);

        user.sql("DELETE FROM T WHERE ID > 20");
        Commands.Result asked = user.commands().run("run", recipe);
        assertThat(asked.status())
                .as("rows that were deleted do not come back unasked")
                .isEqualTo(3);
        assertThat(asked.err()).contains("week_2.csv", "--uncertain-files");
        user.commands().run("run", recipe, "--uncertain-files", "append").succeeded();
        assertThat(user.rows("ID FROM T")).hasSize(38).doesNotHaveDuplicates();
    }

    @Test
    void rowsThatAreNeitherFoundNorGoneAreAQuestion() {
        Path file = user.file("a.csv", payments(1, 20));
        user.load(file).succeeded();
        user.sql("CREATE TABLE CLEANED AS SELECT DAY, UPPER(PAYEE) AS PAYEE, AMOUNT FROM T WHERE AMOUNT <> 13.10");
        user.sql("DELETE FROM T");
        user.sql("INSERT INTO T SELECT * FROM CLEANED");

        Commands.Result result = user.append(file, "--loaded-files", "skip");
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains("it was loaded before, but they were not all found", "--uncertain-files");
    }

    @Test
    void aCopyIsFoundWhateverItsNameKeyOrderOrHome() {
        String json = "{\"id\": 1, \"tags\": {\"a\": 1, \"b\": [2]}}\n{\"id\": 2, \"tags\": {\"a\": 3, \"b\": []}}\n";
        String reordered =
                "{\"tags\": {\"b\": [2], \"a\": 1}, \"id\": 1}\n{\"tags\": {\"b\": [], \"a\": 3}, \"id\": 2}\n";
        user.load(user.inS3("a.json", json), "--variant").succeeded();
        asks(user.append(user.inS3("b.json", reordered), "--variant"), "already has all 2 rows of b.json");
        user.append(user.inS3("c.json", reordered.replace("\"a\"", "\"c\"")), "--variant")
                .succeeded();

        user.moveTo("fresh");
        Commands.Result copy = user.append(user.inS3("elsewhere/a.json", json), "--variant");
        assertThat(copy.status()).as(copy.err()).isEqualTo(3);
        assertThat(user.rows()).hasSize(4);
    }

    @Test
    void aTwinInACreateIsAQuestion() {
        List<Path> files = List.of(user.file("2026-03.csv", orders(1, 5)), user.file("latest.csv", orders(1, 5)));

        Commands.Result result = user.load(files);
        assertThat(result.status()).isEqualTo(3);
        assertThat(result.err()).contains("latest.csv has the same rows as 2026-03.csv");
        user.load(files, "--loaded-files", "skip").succeeded();
        assertThat(user.rows()).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource({
        "stock_2026-03-0%d.csv, source_file",
        "2026-03-0%d/stock.csv, source_file",
        "day=2026-03-0%d/stock.csv, source_row"
    })
    void snapshotsStayEasyEvenIfNothingHasChanged(String key, String column) {
        String same = stock("sku,since,qty", n -> "S" + n + ",2025-01-%02d,".formatted(n) + n);
        Path recipe = folder.resolve("r.json");
        user.inS3("in/" + key.formatted(1), same);
        user.load("s3://open/in/" + key.replace("%d", "*"), "--include", column, "--save-recipe", recipe)
                .succeeded();

        for (int day = 2; day <= 4; day++) {
            user.inS3(
                    "in/" + key.formatted(day),
                    day < 4 ? same : same.replace(",1", ",7").replace("S1,2025-01-01,7\n", ""));
            assertThat(user.commands().run("run", recipe).succeeded().out()).containsPattern("Loaded (29|30) rows");
        }
        assertSendsNothing(recipe);
        user.servers.snowflake.passTime(Duration.ofDays(15));
        user.moveTo("fresh");
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("nothing new");
        assertThat(user.rows()).hasSize(119);
    }

    @Test
    void aDatedNameDoesNotExcuseAWindowThatMovesOnOrASecondVersion() {
        user.load(user.file("orders_2026-03-01.csv", orders(1, 100)), "--include", "source_file")
                .succeeded();

        asks(user.append(user.file("orders_2026-03-08.csv", orders(11, 110))), "already has 90 of the 100 rows");
        asks(user.append(user.file("orders_2026-03-01 v2.csv", corrected(orders(1, 100)))), "going by ID");
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It keeps no time that a program cannot set back")
    void newContentUnderAnOldNameAndTimeIsNeverSkipped() throws IOException {
        Path file = user.file("export.csv", "name,n\nash,11\nelm,12\n");
        FileTime old = FileTime.from(Instant.parse("2026-01-01T00:00:00Z"));
        Files.setLastModifiedTime(file, old);
        user.load(file, "--include", "source_file").succeeded();
        user.run("history").succeeded();
        Files.writeString(file, "name,n\nfir,13\noak,14\n");
        Files.setLastModifiedTime(file, old);

        for (String home : List.of("home", "fresh")) {
            user.moveTo(home);
            Commands.Result result = user.append(file, "--loaded-files", "skip");
            assertThat(result.status()).as(result.err()).isEqualTo(3);
            assertThat(result.err()).contains("A version of export.csv");
        }
    }

    @Test
    void anAnswerThatAppendsAnywayNeedsNoSecond() {
        Path file = user.file("a.csv", orders(1, 20));
        user.load(file).succeeded();
        user.file("a.csv", orders(1, 30));
        asks(user.append(file, "--changed-files", "compare"), "already has 20 of the 30 rows");
        user.append(file, "--changed-files", "append").succeeded();

        user.servers.snowflake.passTime(Duration.ofDays(15));
        user.moveTo("fresh");
        user.append(user.file("b.csv", orders(1, 30)), "--loaded-files", "append")
                .succeeded();
        assertThat(user.rows()).hasSize(80);
    }

    @Test
    void anExportThatWasSavedAgainIsFoundWithoutItsPaddingAndEmptyTexts() {
        String header = "customer,note,amount\n";
        user.load(user.file(
                        "sent.csv",
                        lines(
                                header,
                                1,
                                30,
                                n -> "\"customer " + n + "  \",\"" + (n == 1 ? "late" : "") + "\",\"" + n + ".25\"\n")))
                .succeeded();
        Path savedAgain = user.file("saved.csv", lines(header, 11, 35, n -> "customer " + n + ",," + n + ".25\n"));

        assertThat(user.append(savedAgain).status()).isEqualTo(3);
        user.append(savedAgain, "--overlapping-rows", "skip").succeeded();
        assertThat(user.rows()).hasSize(35).contains("customer 11    11.25");
    }
}
