package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.standin.LocalS3;
import dev.snowchute.store.transform.TransformsFile;
import dev.snowchute.ui.steps.preview.mend.TransformsPanel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Mends messy files in the window, and follows the transforms through to the receipt. */
class MendWindowTest extends WindowTest {
    private static final String SALES = """
        region,shop,margin,Jan,Feb,Mar
        North,Alder  ,12%,120,80,95
        ,Birch  ,7.5%,30,,41
        ,Test,0%,1,1,1
        South,Cedar  ,half,10,22,31
        ,Dune,9%,240,199,
        """;
    private static final String ORDERS = """
        id,customer,city,qty
        1,Ann Lee,Berln,3
        2,Bo Park,Lyon,5
        3,Cy Diaz,Berln,2
        4,Di Fox, Jr,Graz,1
        5,Ed Orr,Berln,4
        6,Flo Ng,Lyon,6
        """;

    private void open(String name, String content) throws Exception {
        start(servers.environment(home));
        user.resize(1366, 768);
        openLocal(name, content);
        user.see("Checked every row");
    }

    @Test
    void suggestionsAndFixesMendAReportAndTheReceiptAccountsForIt() throws Exception {
        open("sales_2026.csv", SALES);
        user.see("4 suggestions")
                .click("#menu-SHOP")
                .shoot("mend-header-menu")
                .press(KeyCode.ESCAPE)
                .click("#suggested-MARGIN")
                .see("12% becomes 0.12")
                .shoot("mend-suggestions");
        user.click("#suggest-fill")
                .see("Changed 3 cells")
                .clickAfterReading("#suggest-trim")
                .see("Trim the spaces around SHOP");
        user.clickAfterReading("#suggest-PERCENT")
                .see("is not a percentage")
                .seeNo("Make it text")
                .shoot("mend-unreadable");
        user.click("Correct line 5…")
                .see("Would leave the cell as it was")
                .write("50%")
                .see("Would change 1 cell")
                .shoot("mend-correct-form");
        user.press(KeyCode.ENTER).see("Every row fits");
        user.doubleClick("#cell-5-MARGIN");
        assertThat(user.text("#cell-editor"))
                .as("a correction is amended as it was typed")
                .isEqualTo("50%");
        user.press(KeyCode.ESCAPE)
                .rightClick("#cell-4-SHOP")
                .shoot("mend-value-menu")
                .click("Drop the rows with “Test”")
                .see("Dropped 1 row");
        user.click("#show-suggestions")
                .clickAfterReading("#suggest-periods")
                .see("10 rows in 5 columns")
                .see("Added by reshaping")
                .shoot("mend-list");
        user.click("#rows-5")
                .see("Touched by transform 5")
                .see("Test")
                .seeNo("Alder")
                .shoot("mend-inspect");

        user.click("#next")
                .click("#to-practice")
                .click("#next")
                .see("After 6 transforms: 5 rows read + 6 added by reshaping − 1 dropped = 10 to load.")
                .shoot("mend-review");
        user.click("#more")
                .click("Save a recipe…")
                .see("corrections of single cells")
                .see("replace it everywhere")
                .shoot("mend-recipe")
                .click("#leave-tool");
        user.clickAfterReading("#next")
                .see("Loaded 10 rows")
                .click("#tab-receipt-transforms")
                .see("= 10 loaded.")
                .see("Fill REGION down: changed 3 cells.")
                .shoot("mend-receipt");
    }

    @Test
    void anEditOffersAllLikeItAndABrokenLineIsRetyped() throws Exception {
        open("orders.csv", ORDERS);
        user.rightClick("#name-CITY").find("Rename");
        user.press(KeyCode.ESCAPE)
                .doubleClick("#cell-2-CITY")
                .write("Berlin")
                .press(KeyCode.ENTER)
                .see("Change all 3 like this")
                .shoot("mend-all-like-this");
        user.click("#all-like-this").see("Replace “Berln” with “Berlin” in CITY. Changed 3 cells.");
        user.doubleClick("#line-5").see("rejected as it stands").shoot("mend-retype");
        user.type("#field-line", "4,Di Fox Jr,Graz,1")
                .see("The line fits the table")
                .press(KeyCode.ENTER)
                .see("none rejected");
        user.click("#undo-change").click("Drop line 5").see("5 rows in 4 columns, none rejected");

        user.doubleClick("#cell-3-QTY")
                .write("50")
                .press(KeyCode.ENTER)
                .click("#tab-transforms")
                .see("2 corrections")
                .seeNo("Looking for more")
                .seeNo("like this");
        user.click("#unfold-1")
                .see("Change QTY on line 3 from “5” to “50”")
                .seeNo("of orders.csv")
                .shoot("mend-corrections");
        user.click("#rows-run-1")
                .see("Touched by corrections 1 to 2")
                .see("Di Fox")
                .seeNo("Ann Lee");
        user.doubleClick("#cell-3-QTY").write("5").press(KeyCode.ENTER).seeNo("2 corrections");
    }

    @Test
    void aFormHasDefaultsAnExampleAndFaultsInPlace() throws Exception {
        open("orders.csv", ORDERS.replace(", Jr", ""));
        user.click("#tab-transforms").see("Mend the rows before they load").shoot("mend-empty");
        user.click("#add-transform")
                .shoot("mend-add")
                .click("Split a column…")
                .see("Would change 12 cells in 6 rows")
                .shoot("mend-split");
        user.type("#field-parts", "first, city")
                .see("There is already a column CITY")
                .press(KeyCode.ENTER)
                .shoot("mend-split-refused");
        user.enter("#field-parts", "first, last").see("Split CUSTOMER at “ ” into FIRST and LAST");

        user.click("#add-transform")
                .click("Drop rows…")
                .see("An example from your rows")
                .seeNo("Type a value.");
        user.click("#apply-transform").see("Type a value.").shoot("mend-fault").press(KeyCode.ESCAPE);
        user.click("#add-transform")
                .click("Change the case…")
                .see("Would change 6 cells")
                .shoot("mend-ticks")
                .click("#apply-transform")
                .see("Make FIRST upper case");
        user.enter("#name-FIRST", "given").see("Make GIVEN upper case");

        user.click("#up-2")
                .see("There is no column FIRST")
                .shoot("mend-refused")
                .click("#undo-transform")
                .seeNo("There is no column");
        user.click("#edit-1")
                .see("Would change 12 cells")
                .enter("#field-parts", "first, family")
                .see("into GIVEN and FAMILY");

        TransformsPanel panel = user.find("#transforms-panel");
        Path list = home.resolve("list.json");
        WizardRobot.onUi(() -> {
            panel.save(list);
            return list;
        });
        user.see("Saved").click("#remove-2").click("#remove-1").see("Mend the rows before they load");
        WizardRobot.onUi(() -> {
            panel.open(list);
            return list;
        });
        user.see("Make GIVEN upper case");
        assertThat(TransformsFile.read(list).get(1).columns()).containsExactly("FIRST");
    }

    @Test
    void rejectedRowsOfATransformedLoadAreCorrectedOnPreview() throws Exception {
        open("orders.csv", ORDERS);
        user.doubleClick("#cell-2-QTY")
                .write("30")
                .press(KeyCode.ENTER)
                .see("Change QTY")
                .click("#skip-rejected");
        user.click("#next")
                .click("#to-practice")
                .click("#next")
                .see("− 1 rejected = 5 to load")
                .clickAfterReading("#next");
        user.see("Undo this load, type over their cells")
                .seeNo("Correct the rejected rows")
                .shoot("mend-partial");
    }

    @Test
    void aLargeRemoteFileSaysWhatItDownloadsAndAPipeRefuses() throws Exception {
        servers.put("roastery", "big/rates.csv", "id,rate\n" + "1001,12.5%\n".repeat(40_000));
        Map<String, String> environment = new HashMap<>(servers.environment(home));
        environment.put("SNOWCHUTE_DOWNLOAD_LIMIT", "100000");
        start(environment);
        user.resize(1366, 768);
        connectToS3(LocalS3.SECRET);
        user.see("roastery")
                .enter("#address", "s3://roastery/big/rates.csv")
                .see("selected ·")
                .click("#next")
                .see("Too large to download");
        user.click("#show-suggestions")
                .click("#suggest-PERCENT")
                .see("the load downloads 440.0 KB")
                .see("In the first rows: changed")
                .seeNo("Rows read")
                .shoot("mend-download");

        user.click("#next");
        signIn();
        user.click("#next")
                .see("the load downloads 440.0 KB")
                .shoot("mend-download-review")
                .click("#next")
                .see("40,000 rows read = 40,000 to load")
                .see("440.0 KB of rates.csv is downloaded");
        user.click("#more")
                .click("Snowpipe…")
                .see("A pipe cannot apply transforms")
                .shoot("mend-pipe")
                .click("#leave-tool");
        user.click("#more").click("External table…").see("An external table cannot apply transforms");
    }

    @Test
    void theKeyboardReachesTheOfferTheMenusAndTheForms() throws Exception {
        open("orders.csv", ORDERS.replace(", Jr", ""));
        user.click("#tab-column")
                .click("#cell-2-CITY")
                .write("B")
                .write("erlin")
                .press(KeyCode.ENTER)
                .see("Change all 3 like this");
        user.press(KeyCode.SHORTCUT, KeyCode.ENTER).see("Changed 3 cells");
        user.press(KeyCode.DOWN).press(KeyCode.SHORTCUT, KeyCode.T).find("Drop the rows with “Lyon”");
        user.press(KeyCode.ESCAPE);

        user.click("#column-nulls")
                .press(KeyCode.SHIFT, KeyCode.TAB)
                .press(KeyCode.SHIFT, KeyCode.TAB)
                .press(KeyCode.SHIFT, KeyCode.TAB)
                .press(KeyCode.SPACE)
                .find("Make upper case");
        user.shoot("mend-column-panel").press(KeyCode.DOWN).press(KeyCode.ENTER).see("Make CITY");

        user.click("#tab-transforms")
                .tabTo("#add-transform")
                .press(KeyCode.SPACE)
                .click("Combine columns…")
                .see("Would change");
        user.press(KeyCode.DOWN)
                .press(KeyCode.SPACE)
                .shoot("mend-combine")
                .press(KeyCode.ENTER)
                .see("Combine CITY, QTY and");
        user.tabTo("#up-2")
                .press(KeyCode.SPACE)
                .tabTo("#remove-1")
                .press(KeyCode.SPACE)
                .see("Removed: Make CITY")
                .press(KeyCode.SPACE)
                .see("Make CITY")
                .see("Choose the target");
    }

    @Test
    void theListStaysEditableWhenTheCheckFails() throws Exception {
        open("long.csv", "id,city\n" + "1001,Lyon\n".repeat(40_000));
        user.click("#tab-transforms")
                .click("#add-transform")
                .click("Change the case…")
                .see("In the first rows: would change")
                .press(KeyCode.ENTER)
                .see("Changed 40,000 cells");
        Files.delete(home.resolve("long.csv"));
        user.click("#add-transform")
                .click("Drop duplicates…")
                .see("would drop")
                .press(KeyCode.ENTER)
                .see("Try again")
                .see("Drop duplicate rows")
                .seeNo("Rows read")
                .shoot("mend-check-failed");
        user.click("#edit-1")
                .see("UPPER CASE")
                .click("#cancel-transform")
                .click("#remove-2")
                .see("Removed: Drop duplicate rows");
    }
}
