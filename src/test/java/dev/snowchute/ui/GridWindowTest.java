package dev.snowchute.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Servers;
import dev.snowchute.format.Sample;
import dev.snowchute.model.transform.Condition;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.standin.LocalS3;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Looks through and edits the rows. A cell's address is cell-LINE-KEY, and a line number's line-LINE. */
class GridWindowTest extends WindowTest {
    @Test
    void theEditorStartsFromTheTextInTheFileAndEscapeCancels() throws Exception {
        start(servers.environment(home));
        openLocal("a.csv", "name,amount\nAda,\"1,200.50\"\nBo,3.25\n");
        user.see("Checked every row").doubleClick("#cell-2-AMOUNT");
        assertThat(user.text("#cell-editor")).isEqualTo("1,200.50");
        user.write("7").press(KeyCode.ESCAPE).press(KeyCode.DOWN).press(KeyCode.ENTER);
        assertThat(user.text("#cell-editor")).isEqualTo("3.25");
        user.press(KeyCode.ESCAPE).write("9");
        assertThat(user.text("#cell-editor")).isEqualTo("9");
    }

    private static final List<String> CITIES =
            List.of("Oslo", "New York", "Lima", "Oslo", "new york", "Oslo", "New  York", "Perth");

    /** Lines 2 to 3,001 hold orders 1 to 3,000. Lines 1,200 and 2,500 have a field too many. */
    private static String orders() {
        return IntStream.rangeClosed(1, 3000)
                .mapToObj(id -> String.join(
                        ",",
                        String.valueOf(id),
                        CITIES.get(id % CITIES.size()),
                        id % 10 == 0 ? "" : (id * id % 97 + id % 31) + ".50",
                        LocalDate.of(2025, 1, 1).plusDays(id % 300).toString(),
                        id == 1199 || id == 2499 ? "a,b" : id == 2777 ? "Needle (rare)" : "note " + id))
                .collect(joining("\n", "id,city,amount,day,note\n", "\n"));
    }

    private void openOrders() throws Exception {
        start(Servers.offline(home));
        user.resize(1366, 768);
        openLocal("orders.csv", orders());
        user.see("Checked every row");
    }

    private void awaitFocus(String address) {
        Node grid = user.find("#grid");
        user.await(
                address,
                () -> grid.queryAccessibleAttribute(AccessibleAttribute.FOCUS_ITEM) instanceof Node cell
                        && address.equals(cell.getUserData()));
    }

    @Test
    void searchesSortsAndFiltersEveryRowWithoutChangingTheLoad() throws Exception {
        openOrders();
        user.press(KeyCode.SHORTCUT, KeyCode.F)
                .write("needle (")
                .see("1 of 3,000 rows")
                .see("Needle (rare)")
                .shoot("explore-search")
                .press(KeyCode.ENTER);
        awaitFocus("cell-2778-NOTE");
        user.click("#clear-query").seeNo("of 3,000 rows").see("note 2778");
        assertThat(user.text("#search")).isEmpty();

        user.click("#menu-ID")
                .click("Sort the highest first")
                .see("Sorted by ID")
                .see("note 3000");
        user.rightClick("#cell-3001-CITY")
                .click("Show only “Oslo”")
                .see("1,124 of 3,000 rows")
                .shoot("explore-filtered");
        user.click("#menu-AMOUNT").click("Show only empty values").see("75 of 3,000 rows");
        user.click("#remove-filter-0").see("300 of 3,000 rows").see("3,000 rows in 5 columns, 2 rejected");
        user.enter("#search", "nowhere").see("No row matches.").shoot("explore-none");
    }

    @Test
    void goesToEachProblemInPlaceOrShowsOnlyThose() throws Exception {
        openOrders();
        user.press(KeyCode.F8).see("note 1198").shoot("explore-problem");
        awaitFocus("line-1200");
        user.press(KeyCode.F8);
        awaitFocus("line-2500");
        user.press(KeyCode.F8);
        awaitFocus("line-1200");

        user.click("#only-problems")
                .see("2 of 3,000 rows")
                .seeNo("note 1198")
                .shoot("explore-only-problems")
                .click("#only-problems");
        user.enter("#search", "Lima")
                .see("375 of 3,000 rows")
                .click("Line 2,500: 2499,Oslo,63.50,2025-04-10,a,b")
                .seeNo("of 3,000 rows");
        awaitFocus("line-2500");
        user.click("#show-raw").see("2500,new york,,2025-04-11,note 2500").shoot("explore-raw");
    }

    @Test
    void thePanelCountsEveryRowAndLeadsToThem() throws Exception {
        openOrders();
        user.click("#menu-CITY")
                .click("#show-values")
                .see("6 distinct values")
                .see("Spellings that differ")
                .shoot("explore-facts-text");
        user.click("#spelling-0-2").see("375 of 3,000 rows").see("CITY is “New  York”");

        user.click("#menu-DAY")
                .click("#only-range")
                .see("2025-01-01 to 2025-10-31")
                .write("soon")
                .press(KeyCode.ENTER)
                .see("is not a value that DAY can have");
        user.click("#clear-query")
                .enter("#range-from", "2025-10-27")
                .see("9 of 3,000 rows")
                .shoot("explore-facts-dates");
        user.press(KeyCode.SHIFT, KeyCode.TAB)
                .press(KeyCode.RIGHT)
                .see("2025-02-01 to 2025-02-28: 280 rows")
                .press(KeyCode.ENTER)
                .see("280 of 3,000 rows");
    }

    @Test
    void keepsItsPlaceAndItsFilterThroughEdits() throws Exception {
        openOrders();
        user.click("#cell-2-ID")
                .press(KeyCode.SHORTCUT, KeyCode.G)
                .write("2000")
                .press(KeyCode.ENTER)
                .see("note 1999")
                .click("#cell-2002-CITY");
        user.click("#type-AMOUNT")
                .click("FLOAT")
                .see("Checked every row")
                .click("#tab-format")
                .click("More")
                .click("#trim")
                .see("Checked every row");
        awaitFocus("cell-2002-CITY");

        user.enter("#search", "note 2")
                .see("1,109 of 3,000 rows")
                .click("#include-DAY")
                .see("in 4 columns")
                .see("1,109 of 3,000 rows");
    }

    @Test
    void scrollsThroughFiveThousandColumnsWithTheLineInView() throws Exception {
        start(Servers.offline(home));
        openLocal(
                "wide.csv",
                IntStream.range(0, 5000).mapToObj(i -> "c" + i).collect(joining(",", "", "\n"))
                        + ("1,".repeat(4999) + "last\n").repeat(5));
        user.see("5 rows in 5,000 columns")
                .click("#cell-3-C0")
                .press(KeyCode.END)
                .see("last")
                .find("#line-3");
        user.press(KeyCode.SHIFT, KeyCode.F2).write("z").shoot("explore-wide");
        assertThat(user.text("#name-C4999")).isEqualTo("z");
        Parent grid = user.find("#grid");
        assertThat(WizardRobot.onUi(() -> grid.lookupAll("*").size())).isLessThan(1000);
    }

    @Test
    void namesTheFileOfEachRowAndCopiesASelection() throws Exception {
        Path folder = Files.createDirectory(home.resolve("in"));
        Files.writeString(folder.resolve("north.csv"), "id,tree\n1,ash\n2,oak\n");
        Files.writeString(folder.resolve("south.csv"), "id,tree\n3,elm\n");
        start(Servers.offline(home));
        user.enter("#address", folder + "/*")
                .see("2 files selected")
                .click("#next")
                .see("Checked every row");
        assertThat(user.text("#grid")).contains("north.csv", "south.csv");
        user.click("oak")
                .press(KeyCode.SHIFT, KeyCode.DOWN)
                .press(KeyCode.SHIFT, KeyCode.LEFT)
                .press(KeyCode.SHORTCUT, KeyCode.C)
                .shoot("explore-files");
        assertThat(WizardRobot.onUi(() -> Clipboard.getSystemClipboard().getString()))
                .isEqualTo("2\toak\n3\telm");
        assertThat(user.shown()).doesNotContain("Only problems");
    }

    @Test
    void marksWhatATransformChangedAndStaysOnTheSameLine() throws Exception {
        openOrders();
        user.enter("#go-to-line", "2000")
                .see("note 1999")
                .click("#cell-2002-NOTE")
                .edit(choices -> choices.transforming(new Transform.Replace("CITY", "new york", "New York")));
        Node changed = user.see("Checked every row").find("#cell-2005-CITY");
        user.await(
                "the mark",
                () -> "Was “new york”. Changed by transform 1: Replace “new york” with “New York” in CITY."
                        .equals(changed.getAccessibleHelp()));
        assertThat(user.<Node>find("#cell-2002-CITY").getAccessibleHelp()).isNull();
        user.shoot("explore-changed");

        user.edit(choices -> choices.transforming(
                        new Transform.Filter(false, "CITY", new Condition(Condition.Test.IS, "Lima"))))
                .see("2,625 rows")
                .seeNo("Lima |")
                .see("note 1999");
        user.edit(choices -> choices.transforming(new Transform.Unpivot(List.of("ID", "CITY"), "FIELD", "VALUE")))
                .see("in 4 columns")
                .see("note 1999")
                .shoot("explore-reshaped");
        user.click("#show-raw").enter("#go-to-line", "2000").see("dropped");
        assertThat(user.text("#raw").split("note 1999", -1)).hasSize(2);
        user.click("#show-layout").see("note 2002");
        assertThat(user.text("#layout").split("note 2002", -1)).hasSize(2);
    }

    @Test
    void exploresOnlyTheSampleOfAFileThatIsTooLargeToDownload() throws Exception {
        servers.put("roastery", "large.csv", "zip,town\n" + "10001,Chelsea\n".repeat(60_000) + "10501,Amawalk\n");
        Map<String, String> environment = servers.environment(home);
        environment.put("SNOWCHUTE_DOWNLOAD_LIMIT", "100000");
        start(environment);
        connectToS3(LocalS3.SECRET);
        user.see("roastery")
                .enter("#address", "s3://roastery/large.csv")
                .see("selected ·")
                .click("#next")
                .see("a sample until Review");
        user.enter("#search", "Amawalk")
                .see("rows of the sample")
                .see("No row matches.")
                .click("#clear-query");
        user.click("#menu-TOWN")
                .click("#show-values")
                .see("only estimates")
                .see("1 distinct value")
                .shoot("explore-sample");

        assertThat(servers.s3.bytesServed()).isLessThan(2L * Sample.USUAL_BYTES);
    }

    @Test
    void aCheckThatEndsLeavesANameSelectedForTyping() throws Exception {
        start(Servers.offline(home));
        openLocal("trees.csv", "id,name\n1,oak\n2,elm\n");
        user.see("Checked every row")
                .type("#name-NAME", "")
                .edit(choices -> choices.editing("ID", edit -> edit.withType(ColumnType.number(2))))
                .see("NUMBER(38,2)")
                .write("tree");
        assertThat(user.text("#name-NAME")).isEqualTo("tree");
    }
}
