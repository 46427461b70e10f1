package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Servers;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.TimeoutException;
import javafx.scene.control.Button;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What Results shows of a load that has committed. */
class ResultsWindowTest extends WindowTest {
    private void load(String name, String content) throws IOException {
        openLocal(name, content);
        user.see("Checked every row")
                .click("#next")
                .type("#table", "trees")
                .click("#next")
                .clickAfterReading("Load 1 file")
                .see("Loaded ");
    }

    private static String clipboard() {
        return WizardRobot.onUi(() -> Clipboard.getSystemClipboard().getString());
    }

    @Test
    void anAppendShowsItsOwnRowsAndSaysWhereTheyAreFrom() throws Exception {
        start(Servers.offline(home));
        load("north.csv", "id,tree,height\n1,oak,20.5\n2,elm,14\n");
        assertThat(user.see("All of them, read back from the table.")
                        .shoot("results-practice")
                        .items("#loaded"))
                .hasSize(2);

        user.click("Load other files");
        load("south.csv", "id,tree,height\n3,fig,4\n");
        user.see("They are not read back, as they lie among the table's other rows.")
                .shoot("results-append");
        assertThat(user.items("#loaded")).map(Object::toString).containsExactly("[3, fig, 4.0]");
        assertThat(user.items("#history")).singleElement().asString().startsWith("[south.csv, LOADED, 1,");
        user.click("#copy-query").see("Copied a query for the table's first rows.");
        assertThat(clipboard()).isEqualTo("SELECT * FROM \"TREES\" LIMIT 100;");
    }

    @Test
    void aRelayedFileKeepsItsNameAndSnowsightIsOffered() throws Exception {
        start(servers.environment(home));
        openLocal("north trees.csv", "id,tree\n1,oak\n2,elm\n");
        user.see("Checked every row").click("#next");
        signIn();
        user.click("#next")
                .clickAfterReading("Load 1 file")
                .see("Loaded 2 rows")
                .shoot("results-snowflake");

        assertThat(user.items("#history"))
                .singleElement()
                .asString()
                .startsWith("[north trees.csv, LOADED, 2,")
                .doesNotContain(".csv.zst");
        Button snowsight = user.find("#open-snowsight");
        assertThat(snowsight.getTooltip().getText()).startsWith("https://").contains("snowflake");
        assertThat(user.shown()).doesNotContain("Query the table");
        user.click("#copy-query").see("Copied a query for this load's rows.");
        assertThat(servers.snowflake.run(clipboard().replace(";", ""))).hasSize(2);
    }

    @Test
    void theQueryBoxAnswersRefusesAndCancels() throws Exception {
        start(Servers.offline(home));
        load("north.csv", "id,tree,height\n1,oak,20.5\n2,elm,14\n");
        assertThat(user.click("#open-query").items("#query-rows")).hasSize(2);

        user.type("#query", "SELECT sum(height) AS total FROM trees")
                .press(KeyCode.SHORTCUT, KeyCode.ENTER)
                .see("34.5")
                .shoot("results-query");
        user.type("#query", "SELECT hieght FROM trees")
                .tabTo("#run-query")
                .press(KeyCode.SPACE)
                .see("\"hieght\" not found")
                .shoot("results-query-error");
        user.type("#query", "SELECT sum(range) FROM range(1000000000000)")
                .click("#run-query")
                .see("Running the query")
                .click("Cancel")
                .see("Cancelled.");
        user.type("#query", "FROM range(5000)").click("#run-query").see("Only the first 1,000 rows are shown.");
    }

    @Override
    void start(Map<String, String> environment) throws TimeoutException {
        super.start(environment);
        user.resize(1366, 768);
    }
}
