package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.Servers;
import dev.snowchute.standin.StandIn;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** "Like last time" and Map columns, through the window. */
class LastTimeWindowTest extends WindowTest {
    private static final String FIRST = "id,vendor,due,amount\n1,Acme,03/04/2026,10.50\n2,Bolt,04/04/2026,7.25\n";
    private static final String NEXT = "id,vendor,due,amount\n3,Cog,05/04/2026,8.00\n";
    private static final String RENAMED =
            "id,supplier,due,amount,note,batch\n3,Acme,15/04/2026,8.00,rush,B-7\n4,Bolt,16/04/2026,9.10,,B-8\n";

    private void loadFirst(String name, String table, Object... options) throws IOException {
        servers.commands(home)
                .run(
                        "load",
                        Files.writeString(home.resolve(name), FIRST),
                        "--table",
                        table,
                        "--date-order",
                        "dmy",
                        List.of(options))
                .succeeded();
    }

    @Override
    void start(Map<String, String> environment) throws TimeoutException {
        super.start(environment);
        user.resize(1366, 768);
    }

    private List<String> practiceRows(String query) {
        return Commands.query(home.resolve("practice.duckdb"), query).stream()
                .map(row -> String.join(" ", row))
                .toList();
    }

    private void openNext(String name, String content) throws IOException {
        user.click("#step-files");
        openLocal(name, content);
    }

    private void appendByHand(String table) {
        user.see("Checked every row").click("#next").click("#to-practice");
        ComboBox<?> tables = user.find("#table");
        user.await("the tables", () -> tables.getItems().contains(table));
        user.type("#table", table).click("#next");
    }

    @Test
    void aNewTableIsNamedWithoutTheDateAndNextWeeksFileIsOneClickFromReview() throws Exception {

        start(Servers.offline(home));
        openLocal("sales_2026-03-08.csv", FIRST);
        user.click("#answer-dmy")
                .seeNo("Which date")
                .seeNo("Like last time")
                .click("#next")
                .click("#next")
                .see("Create SALES with 2 rows")
                .clickAfterReading("Load 1 file")
                .see("Loaded 2 rows");

        openNext("sales_2026-03-15.csv", NEXT);
        user.see("Like last time: append to SALES")
                .see("sales_2026-03-08.csv was loaded on 20")
                .see("Your files would get the same reading options and column types as that load.")
                .shoot("last-time-offer")
                .click("#like-last-time")
                .see("Append 1 row to SALES")
                .seeNo("Map columns")
                .click("#applied-settings")
                .see("DUE DATE as DD/MM/YYYY")
                .shoot("last-time-review")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");

        assertThat(practiceRows("SELECT DUE FROM SALES WHERE ID = 3")).containsExactly("2026-04-05");
    }

    @Test
    void oneClickDeclinesItBeforeOrAfterItIsApplied() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("sales_2.csv", NEXT);
        user.click("#start-afresh").seeNo("Like last time").see("Which date is 05/04/2026?");

        openNext("sales_3.csv", NEXT);
        user.tabTo("#like-last-time")
                .press(KeyCode.SPACE)
                .see("Append 1 row to SALES")
                .click("#start-afresh")
                .see("Which date is 05/04/2026?")
                .seeNo("ike last time")
                .click("#answer-mdy")
                .seeNo("Which date")
                .click("#next")
                .click("#to-practice")
                .click("#next")
                .see("Create SALES_2 with 1 row");
    }

    @Test
    void anotherTableCanBePickedAndDifferencesAreNamed() throws Exception {
        loadFirst("south_1.csv", "south");
        loadFirst("north_1.csv", "north");
        start(Servers.offline(home));
        openLocal("export.csv", "id;vendor;due;amount\n3;Cog;04/15/2026;8.00\n");

        user.see("Like last time: append to NORTH")
                .see("the delimiter is semicolon, not comma")
                .see("DUE is now written as MM/DD/YYYY, not as DD/MM/YYYY")
                .shoot("last-time-differences")
                .click("#other-loads")
                .press(KeyCode.DOWN)
                .press(KeyCode.ENTER)
                .see("Like last time: append to SOUTH")
                .click("#like-last-time")
                .see("Append 1 row to SOUTH")
                .see("DUE is now written");
    }

    @Test
    void rejectedRowsStopItAtPreviewThoughTheyWereSkippedLastTime() throws Exception {
        servers.commands(home)
                .run(
                        "load",
                        Files.writeString(home.resolve("trees_1.csv"), "id,name\n1,ash\n2\n3,oak\n"),
                        "--table",
                        "trees",
                        "--skip-rejected")
                .succeeded();
        start(Servers.offline(home));
        openLocal("trees_2.csv", "id,name\n4,elm\n5\n6,fir\n");

        user.click("#like-last-time")
                .see("Read like last time")
                .shoot("last-time-stopped")
                .click("#skip-rejected")
                .click("#next")
                .click("#next")
                .see("Append 2 rows to TREES");
    }

    @Test
    void itAsksOnlyForAMissingPasswordAndKeepsTheMode() throws Exception {
        loadFirst("sales_1.csv", "sales", "--connection", Servers.CONNECTION);
        loadFirst(
                "sales_2.csv", "sales", "--connection", Servers.CONNECTION, "--mode", "update", "--key", "id", "--yes");
        start(Servers.offline(home));
        openLocal("sales_3.csv", NEXT);

        user.see("Like last time: update ANALYTICS.PUBLIC.SALES by ID")
                .click("#like-last-time")
                .find("#secret");
        assertThat(user.shown()).doesNotContain("is missing");
        user.enter("#secret", StandIn.PASSWORD).see("Update ANALYTICS.PUBLIC.SALES by key with 1 row");
    }

    @Test
    void aFileInS3AndThenALocalOneEachTakeTheirOwnRoute() throws Exception {
        servers.put("roastery", "in/trees_1.csv", "id,name\n1,ash\n");
        servers.put("roastery", "in/trees_2.csv", "id,name\n2,elm\n");
        start(servers.environment(home));
        openInS3("s3://roastery/in/trees_1.csv");
        user.click("#next");
        signIn();
        user.click("#next").clickAfterReading("Load 1 file").see("Loaded 1 row");

        user.click("#step-files")
                .enter("#address", "s3://roastery/in/trees_2.csv")
                .see("1 file selected")
                .click("#next")
                .click("#like-last-time")
                .see("Append 1 row")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");
        openNext("trees_3.csv", "id,name\n3,oak\n");
        user.click("#like-last-time")
                .see("Append 1 row")
                .seeNo("has no effect")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");

        assertThat(servers.snowflake.run("SELECT NAME FROM TREES ORDER BY ID"))
                .flatMap(row -> row)
                .containsExactly("ash", "elm", "oak");
    }

    @Test
    void itSignsInByItselfAndMapsColumnsWithoutExamples() throws Exception {
        loadFirst("sales_1.csv", "sales", "--connection", Servers.CONNECTION);
        servers.snowflake.deny("LEFT(TO_VARCHAR");
        start(servers.commands(home).environment());
        openLocal("sales_2.csv", NEXT.replace("vendor", "supplier"));

        user.click("#like-last-time")
                .see("The table's examples could not be read")
                .see("Is SUPPLIER the old VENDOR?")
                .shoot("mapping-no-examples")
                .click("#rename-SUPPLIER")
                .see("Every column is decided")
                .click("#next")
                .see("Loads SUPPLIER into VENDOR.")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");

        assertThat(servers.snowflake.run("SELECT VENDOR FROM SALES WHERE ID = 3"))
                .containsExactly(List.of("Cog"));
        try (Stream<Path> remembered = Files.list(home.resolve("remembered"))) {
            assertThat(remembered)
                    .hasSize(2)
                    .allSatisfy(file -> assertThat(file).content().doesNotContain(StandIn.PASSWORD));
        }
    }

    @Test
    void eachNewColumnIsDecidedOnItsOwnAndNeverAskedAboutAgain() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("delivery_2.csv", RENAMED);
        appendByHand("SALES");

        user.see("3 columns are still to be decided")
                .see("They have a similar name, the same position and the same values.")
                .shoot("mapping")
                .click("#next")
                .see("Should they be added?")
                .shoot("mapping-review-open")
                .click("#map-columns")
                .click("#rename-SUPPLIER")
                .see("2 columns are still")
                .click("#map-NOTE")
                .click("Leave it out")
                .see("1 column is still")
                .tabTo("#map-BATCH")
                .press(KeyCode.DOWN)
                .press(KeyCode.DOWN)
                .press(KeyCode.ENTER)
                .see("Every column is decided")
                .shoot("mapping-decided")
                .click("#next")
                .see("Loads SUPPLIER into VENDOR.")
                .clickAfterReading("Load 1 file")
                .see("Loaded 2 rows");
        assertThat(practiceRows("SELECT * FROM SALES WHERE ID = 3")).containsExactly("3 Acme 2026-04-15 8.00 B-7");

        openNext("delivery_3.csv", RENAMED.replace("\n3,", "\n5,").replace("\n4,", "\n6,"));
        user.click("#like-last-time")
                .see("Append 2 rows to SALES")
                .clickAfterReading("Load 1 file")
                .see("Loaded 2 rows");

        openNext("other.csv", "supplier,note,id\nDyn,late,7\n");
        appendByHand("SALES");
        user.see("Your earlier answers for this table are applied.")
                .shoot("mapping-as-before")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");
        assertThat(practiceRows("SELECT ID, VENDOR FROM SALES WHERE ID > 4 ORDER BY ID"))
                .containsExactly("5 Acme", "6 Bolt", "7 Dyn");
    }

    @Test
    void aColumnThatTakesAnothersPlaceLeavesThatOneOut() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("other.csv", "id,amount,gross,memo,tag\n3,8.00,9.60,soon,x\n");
        appendByHand("SALES");

        user.click("#map-MEMO")
                .click("Load into DUE")
                .see("1 value does not fit")
                .shoot("mapping-misfit")
                .click("#map-MEMO")
                .click("Leave it out")
                .seeNo("does not fit")
                .click("#map-GROSS")
                .click("Load into AMOUNT")
                .see("1 column is still")
                .click("#map-TAG")
                .click("Add it to the table")
                .see("Every column is decided")
                .click("#next")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");

        assertThat(practiceRows("SELECT AMOUNT, TAG FROM SALES WHERE ID = 3")).containsExactly("9.60 x");
    }

    @Test
    void manyNewColumnsAreDecidedAtOnce() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal(
                "wide.csv",
                IntStream.range(0, 60).mapToObj(n -> ",extra" + n).collect(Collectors.joining("", "id", "\n3"))
                        + ",x".repeat(60) + "\n");
        appendByHand("SALES");

        user.see("60 columns are still to be decided")
                .see("Show more columns")
                .click("#leave-undecided")
                .see("Every column is decided")
                .click("#next")
                .see("1 column.");
    }

    private static String trees(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(id -> id + ",tree " + id + "\n")
                .collect(Collectors.joining("", "id,name\n", ""));
    }

    @Test
    void theAnswerAboutOverlappingRowsIsRememberedAndShown() throws Exception {
        Commands commands = servers.commands(home);
        commands.run("load", Files.writeString(home.resolve("trees_1.csv"), trees(1, 100)), "--table", "trees")
                .succeeded();
        commands.run(
                        "load",
                        Files.writeString(home.resolve("trees_2.csv"), trees(51, 150)),
                        "--table",
                        "trees",
                        "--mode",
                        "append",
                        "--overlapping-rows",
                        "skip")
                .succeeded();
        start(Servers.offline(home));
        openLocal("trees_3.csv", trees(101, 200));

        user.click("#applied-settings")
                .see("overlapping rows: skip")
                .click("#like-last-time")
                .see("to TREES")
                .clickAfterReading("Load 1 file")
                .see("Loaded 50 rows");

        assertThat(practiceRows("SELECT COUNT(*), COUNT(DISTINCT ID) FROM TREES"))
                .containsExactly("200 200");
    }

    @Test
    void editsMadeBeforeItIsAppliedStayAndUndoTakesBackAFreshStart() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("sales_2.csv", "id,supplier,due,amount\n3,Cog,05/04/2026,800.00\n");
        user.see("Like last time: append to SALES")
                .click("#answer-mdy")
                .seeNo("Which date")
                .enter("#name-SUPPLIER", "vendor")
                .doubleClick("#cell-2-AMOUNT")
                .type("#cell-editor", "8.00")
                .press(KeyCode.ENTER)
                .see("8.00")
                .click("#like-last-time")
                .see("Append 1 row to SALES")
                .see("DUE is now written as MM/DD/YYYY");

        user.click("#start-afresh").see("Which date is 05/04/2026?").see("800.00");
        user.click("#cell-2-ID")
                .press(KeyCode.SHORTCUT, KeyCode.Z)
                .seeNo("Which date")
                .seeNo("800.00");
        appendByHand("SALES");
        user.clickAfterReading("Load 1 file").see("Loaded 1 row");

        assertThat(practiceRows("SELECT VENDOR, DUE, AMOUNT FROM SALES WHERE ID = 3"))
                .containsExactly("Cog 2026-05-04 8.00");
    }

    @Test
    void noFixChangesATypeThatTheTableDecides() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("sales_2.csv", NEXT.replace("8.00", "8.125"));
        user.click("#like-last-time").see("Round them").shoot("last-time-misfit");
        assertThat(user.shown()).doesNotContain("Widen to", "Make it text", "decimal point");

        Node rounded = user.click("Round them").see("8.13").find("#cell-2-AMOUNT");
        assertThat(WizardRobot.onUi(rounded::getAccessibleHelp)).contains("“8.125”");
    }

    @Test
    void theDeliveryToReplaceIsStillChosenAtTarget() throws Exception {
        loadFirst("sales_1.csv", "sales");
        start(Servers.offline(home));
        openLocal("sales_corrected.csv", FIRST.replace("7.25", "9.25"));
        user.click("#like-last-time")
                .clickAfterReading("Load 1 file")
                .click("#answer-replace")
                .see("Remove 2 rows and load 1 file")
                .resize(1078, 615)
                .see("1 changed")
                .shoot("review-changes-small")
                .click("#step-target")
                .see("sales_1.csv")
                .click("#next")
                .see("Remove 2 rows and load 1 file");
    }

    @Test
    void aHeadingWithAnotherSymbolNeedsConfirming() throws Exception {
        servers.commands(home)
                .run(
                        "load",
                        Files.writeString(home.resolve("sales_1.csv"), "day,Sales $,Sales %\nMon,100.5,1.5\n"),
                        "--table",
                        "sales")
                .succeeded();
        start(Servers.offline(home));
        openLocal("sales_2.csv", "day,Sales %,Sales $\nTue,1.6,200.1\n");

        user.see("SALES: the heading is now “Sales %”, not “Sales $”.")
                .click("#like-last-time")
                .see("Load “Sales %” into SALES, although the last load put “Sales $” there.")
                .shoot("review-changed-heading");
        assertThat(practiceRows("SELECT day FROM SALES")).containsExactly("Mon");
    }
}
