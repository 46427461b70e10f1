package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.Servers;
import dev.snowchute.format.xlsx.WorkbookBuilder;
import dev.snowchute.model.target.Mode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Loading several tables at once from the window's list. */
class TablesWindowTest extends WindowTest {
    private Path deliver(String folder, String... namesAndContents) throws IOException {
        Path delivery = Files.createDirectories(home.resolve(folder));
        for (int i = 0; i < namesAndContents.length; i += 2) {
            Files.writeString(delivery.resolve(namesAndContents[i]), namesAndContents[i + 1]);
        }
        return delivery;
    }

    private void select(Path delivery) {
        user.enter("#address", delivery + "/*").see("selected").click("#next");
    }

    private List<List<String>> practice(String query) {
        return Commands.query(home.resolve("practice.duckdb"), query);
    }

    @Test
    void eachTableIsSettledInTheListOrInPreviewAndTheNextDeliveryGoesLikeLastTime() throws Exception {
        start(Servers.offline(home));
        user.resize(1366, 768);
        select(deliver(
                "march",
                "customers.csv",
                "id,name\n1,Ann\n2,Bob\n",
                "orders_2026-03-01.csv",
                "order_id,qty\n1,5\n",
                "orders_2026-03-02.csv",
                "order_id,qty\n2,7\n",
                "stock.csv",
                "sku,qty\na,1\nb,2\nc,3,4\nd,5\n",
                "visits.csv",
                "id,day\n1,03/04/2026\n2,05/06/2026\n",
                "README.md",
                "# March"));
        user.see("holds 4 tables: CUSTOMERS, ORDERS, STOCK and VISITS")
                .shoot("tables-offer")
                .click("#list-tables")
                .see("2 tables are not ready");
        user.enter("#table-name", "clients").see("Create CLIENTS with 2 rows");
        user.click("VISITS").find("#answer-dmy");
        user.shoot("tables-question").click("#answer-dmy").see("1 table is not ready");
        user.click("Load 3 tables")
                .see("Loaded 3 of 4 tables, with 6 rows.")
                .see("Not loaded: STOCK.")
                .click("STOCK")
                .shoot("tables-some-loaded");

        user.press(KeyCode.ENTER)
                .see("STOCK is table 3 of 4")
                .click("#skip-rejected")
                .click("#next")
                .see("1 row is left out.");
        // The consent was for one row, and the file now rejects two.
        Files.writeString(home.resolve("march/stock.csv"), "sku,qty\na,1\nb,2\nc,3,4\nd,5\ne,6,7\nf,0\ng,0\n");
        user.click("#check-tables-again")
                .see("2 rows would be rejected.")
                .click("#open-table")
                .see("Skip 2 rejected rows")
                .click("#skip-rejected")
                .shoot("tables-preview")
                .click("#next")
                .see("2 rows are left out.");
        user.clickAfterReading("Load 1 table")
                .see("Loaded 4 tables, with 11 rows.")
                .see("Loaded without some rows or files: STOCK.")
                .shoot("tables-loaded");
        assertThat(
                        practice(
                                "SELECT min(day), (SELECT count(*) FROM clients), (SELECT sum(qty) FROM orders), (SELECT sum(qty) FROM stock) FROM visits"))
                .containsExactly(List.of("2026-04-03", "2", "12", "8"));

        user.click("#leave-tool").see("Your list of 4 tables is kept");
        select(deliver("april", "customers.csv", "id,name\n3,Cy\n", "visits.csv", "id,day\n3,07/08/2026\n"));
        user.click("#list-tables")
                .see("2 tables were loaded from files like these")
                .shoot("tables-last-time")
                .click("#repeat-last-time")
                .click("Load 2 tables")
                .see("Loaded 2 tables");
        assertThat(practice("SELECT max(day), (SELECT count(*) FROM clients) FROM visits"))
                .containsExactly(List.of("2026-08-07", "3"));
    }

    @Test
    void aWorkbookThatLosesItsConnectionAtTheThirdTableIsFinishedWithoutDoubling() throws Exception {
        servers.snowflake.run("CREATE TABLE ANALYTICS.PUBLIC.BEES AS SELECT 7 AS ID, 'old' AS NAME");
        Path workbook = Files.write(
                home.resolve("zoo.xlsx"),
                WorkbookBuilder.ofTables(
                        "Ants:Id,Name/1,ant", "Bees:Id,Name/2,bee", "Cats:Id,Name/3,cat", "Dogs:Id,Name/4,dog"));
        start(servers.environment(home));
        user.resize(1366, 768)
                .enter("#address", workbook.toString())
                .see("1 file selected")
                .click("#next")
                .see("holds 4 tables")
                .shoot("tables-offer-workbook")
                .click("#list-tables");
        user.see("Sign in and choose a schema").shoot("tables-sign-in");
        signIn();
        user.see("1 table exists already")
                .click("BEES")
                .shoot("tables-exists")
                .click("#table-mode")
                .click("Replace all rows")
                .see("1 row will be removed")
                .shoot("tables-replace");

        servers.snowflake.disconnectNext("RENAME TO ANALYTICS.PUBLIC.CATS", true);
        user.click("Replace 1 row and load 4 tables")
                .see("Loaded: ANTS and BEES. May or may not be loaded: CATS. Not loaded: DOGS.")
                .shoot("tables-failed");
        user.click("#sign-in").click("Load 1 table").see("Loaded 4 tables, with 4 rows.");
        for (String table : List.of("ANT", "BEE", "CAT", "DOG")) {
            assertThat(servers.snowflake.run("SELECT UPPER(NAME) FROM ANALYTICS.PUBLIC." + table + "S"))
                    .containsExactly(List.of(table));
        }
    }

    @Test
    void aTotalsRowIsLeftOutFromTheList() throws Exception {
        start(Servers.offline(home));
        Path delivery = deliver(
                "reports",
                "stock_report.csv",
                "depot,units\nAyr,10\nBath,20\nCork,40\nTotal,70\n",
                "visits.csv",
                "id,who\n1,Ann\n");
        user.resize(1366, 768)
                .enter("#address", delivery.toString())
                .see("visits.csv")
                .click("#next")
                .see("or press “Select the whole folder”");
        user.click("Select the whole folder")
                .see("2 files selected")
                .click("#next")
                .click("#list-tables")
                .see("1 table is not ready");
        user.see("Has extra rows")
                .see("Line 5: Total,70")
                .shoot("tables-totals")
                .click("#skip-non-data")
                .see("1 row is left out.");
        user.clickAfterReading("Load 2 tables")
                .see("Loaded 2 tables, with 4 rows.")
                .shoot("tables-query-offer");
        user.click("#query-tables")
                .see("Cork")
                .shoot("tables-query")
                .click("Back to the tables")
                .seeNo("Cork")
                .see("VISITS");
        assertThat(practice("SELECT sum(units) FROM stock_report")).containsExactly(List.of("70"));
    }

    @Test
    void filesOfOneSeriesGetNoOffer() throws Exception {
        start(Servers.offline(home));
        select(deliver("weeks", "orders_w1.csv", "id,qty\n1,5\n", "orders_w2.csv", "id,qty\n2,7\n"));
        user.see("Checked every row").click("#next").click("#next").find("Load 2 files");
        assertThat(user.click("#step-preview").see("Checked every row").shown()).doesNotContain("Load each as a table");
    }

    @Test
    void aBatchIsSavedAsARecipeThatTheNextDeliveryFollows() throws Exception {
        Commands commands = new Commands(Servers.offline(home));
        Path earlier = deliver("earlier", "prices.csv", "sku,price\na,1\nb,2\n", "visits.csv", "id,who\n1,Ann\n");
        commands.run("load", earlier, "--each").succeeded();
        Path delivery = deliver(
                "weekly",
                "prices_1.csv",
                "sku,price\nb,3\nc,4\n",
                "visits_1.csv",
                "id,who\n2,Bob\n",
                "shops_1.json",
                "[{\"shop\":\"Ayr\"}]");
        start(Servers.offline(home));
        user.resize(1366, 768);
        select(delivery);
        user.see("holds 3 tables").see("Or make one table:").shoot("tables-offer-mixed");
        assertThat(user.blueButtons()).containsExactly("Load each as a table…");
        user.click("#list-tables").see("2 tables exist already");
        assertThat(user.<Node>find("#step-target").getPseudoClassStates())
                .contains(PseudoClass.getPseudoClass("current"));
        user.click("#table-mode").click(Mode.UPDATE.label()).see("1 table exists already");
        assertThat(user.text("#table-key")).isEqualTo("SKU");
        user.click("#append-to-existing").see("Every table has passed").shoot("tables-update");
        user.clickAfterReading("Replace 1 row and load 3 tables")
                .see("Loaded 3 tables, with 4 rows.")
                .shoot("tables-save");
        user.click("#save-as-recipe")
                .see("PRICES: each run updates the table by SKU")
                .click("Save the recipe")
                .see("Saved.")
                .shoot("tables-recipe");
        user.click("#leave-tool").see("History has each table");

        deliver("weekly", "prices_2.csv", "sku,price\nc,5\n", "visits_2.csv", "id\n3\n", "vans_2.csv", "van\nV1\n");
        user.click("#leave-tool")
                .click("Start")
                .see("3 tables: PRICES, SHOPS, VISITS")
                .shoot("tables-recipe-card")
                .click("#recipe-0")
                .see("not loaded: vans_2.csv")
                .see("1 table is not ready");
        user.click("VISITS")
                .see("the column WHO is missing")
                .shoot("tables-recipe-drift")
                .click("#confirm-table")
                .see("Every table has passed");
        user.clickAfterReading("Replace 1 row and load 2 tables")
                .see("Loaded: PRICES and VISITS. Nothing new: SHOPS.")
                .shoot("tables-recipe-run");
        user.click("#save-as-recipe")
                .see("each run appends")
                .see("Each run leaves out vans_2.csv.")
                .shoot("tables-recipe-again")
                .click("Replace that recipe")
                .see("Saved.");

        deliver("weekly", "visits_3.csv", "id\n4\n", "shops_3.json", "[{\"shop\":\"Bath\"}]");
        assertThat(commands.run("run", home.resolve("recipes/weekly.json"))
                        .succeeded()
                        .out())
                .contains("Loaded: SHOPS and VISITS. Nothing new: PRICES.");
        assertThat(
                        practice(
                                "SELECT string_agg(sku || price, ' ' ORDER BY sku), (SELECT sum(id) FROM visits), (SELECT count(*) FROM shops) FROM prices"))
                .containsExactly(List.of("a1 b3 c5", "10", "2"));
    }

    @Test
    void aRecipeOnOfferIsCancelledAtItsSecondTableAndThenFinished() throws Exception {
        Function<Integer, byte[]> zoo =
                week -> WorkbookBuilder.ofTables("Ants:Id/" + week, "Bees:Id/" + week, "Cats:Id/" + week);
        servers.commands(home)
                .run(
                        "load",
                        Files.write(home.resolve("zoo_1.xlsx"), zoo.apply(1)),
                        "--each",
                        "--connection",
                        Servers.CONNECTION,
                        "--save-recipe",
                        home.resolve("zoo.json"))
                .succeeded();
        start(servers.environment(home));
        user.resize(1366, 768)
                .enter(
                        "#address",
                        Files.write(home.resolve("zoo_2.xlsx"), zoo.apply(2)).toString())
                .see("1 file selected")
                .click("#next");
        user.see("The recipe zoo.json loads files like these.")
                .shoot("tables-recipe-offer")
                .click("#use-batch-recipe");
        signIn();
        user.see("Every table has passed");
        servers.snowflake.forgetStatements();
        servers.snowflake.holdNext("INTO ANALYTICS.PUBLIC.BEES");
        user.clickAfterReading("Load 3 tables");
        user.await(
                "the second table",
                () -> servers.snowflake.statements().stream()
                        .anyMatch(sql -> sql.contains("INTO ANALYTICS.PUBLIC.BEES")));
        user.click("Cancel")
                .see("Loaded 1 of 3 tables, with 1 row.")
                .see("Loaded: ANTS. Cancelled: BEES. Not loaded: CATS.")
                .shoot("tables-cancelled");
        assertThat(servers.snowflake.run("SELECT ID FROM ANALYTICS.PUBLIC.BEES"))
                .containsExactly(List.of("1"));
        user.click("#check-tables-again").clickAfterReading("Load 2 tables").see("Loaded 3 tables, with 3 rows.");
        for (String table : List.of("ANTS", "BEES", "CATS")) {
            assertThat(servers.snowflake.run("SELECT ID FROM ANALYTICS.PUBLIC." + table + " ORDER BY ID"))
                    .containsExactly(List.of("1"), List.of("2"));
        }
    }

    @Test
    void aRecipeOpensForItsOwnPracticeDatabaseAndKeepsWhatPreviewSettles() throws Exception {
        Path database = home.resolve("mine.duckdb");
        new Commands(Servers.offline(home))
                .run(
                        "load",
                        deliver("in", "ants_1.csv", "id\n1\n", "bees_1.csv", "n,kind\n1,a\n"),
                        "--each",
                        "--practice",
                        database,
                        "--save-recipe",
                        home.resolve("r.json"))
                .succeeded();
        deliver("in", "ants_2.csv", "id\n2\nmany\n");
        start(Servers.offline(home));
        user.click("#recipe-0")
                .see("mine.duckdb")
                .see("1 row would be rejected.")
                .click("#open-table")
                .see("ANTS is table 1 of 2")
                .click("#skip-rejected")
                .click("#next");
        user.see("1 row is left out.").clickAfterReading("Load 1 table").see("Nothing new: BEES.");
        assertThat(Commands.query(database, "SELECT sum(id) FROM ants")).containsExactly(List.of("3"));
    }

    @Test
    void aTableWhoseLoadIsUndoneCanBeLoadedAgain() throws Exception {
        start(Servers.offline(home));
        select(deliver("zoo", "ants.csv", "id,legs\n1,6\n", "bees.csv", "hive,wings\nA,4\n"));
        user.click("#list-tables").clickAfterReading("Load 2 tables").see("Loaded 2 tables");

        user.click("#open-history")
                .click("#history-undo")
                .clickAfterReading("#run-undo")
                .see("is kept as BEES_BEFORE_UNDO_");
        user.click("Return to Files")
                .click("Back to the tables")
                .clickAfterReading("Load 1 table")
                .see("Loaded 2 tables");

        assertThat(practice("SELECT HIVE FROM BEES")).containsExactly(List.of("A"));
    }
}
