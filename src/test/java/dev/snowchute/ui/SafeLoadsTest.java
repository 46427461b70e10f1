package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.Scripts;
import dev.snowchute.Servers;
import dev.snowchute.app.files.UserFiles;
import dev.snowchute.standin.StandIn;
import dev.snowchute.ui.controls.MultiPicker;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** Modes, repeats, receipts, history and undo in the window. */
class SafeLoadsTest extends WindowTest {
    private static final String JANUARY = "id,name,planted\n1,ash,2026-01-15\n2,birch,2026-01-16\n3,cedar,2026-01-17\n";

    private Commands.Result load(String file, String rows, Object... options) {
        return servers.commands(home)
                .run(
                        "load",
                        UserFiles.text(home.resolve(file), rows),
                        "--table",
                        "trees",
                        "--include",
                        "source_file",
                        List.of(options));
    }

    private void plant() throws TimeoutException {
        load("january.csv", JANUARY, "--connection", Servers.CONNECTION).succeeded();
        start(servers.environment(home));
    }

    private void aimAtTrees(String file, String rows, String mode) throws IOException {
        openLocal(file, rows);
        user.see("Checked every row").click("#next");
        signIn();
        user.type("#table", "trees").click("#mode-" + mode);
    }

    private List<String> names() {
        return servers.snowflake.run("SELECT NAME FROM TREES ORDER BY ID").stream()
                .map(row -> row.get(0))
                .toList();
    }

    @Test
    void anUpdateIsCountedLoadedComparedAndUndone() throws Exception {
        plant();
        aimAtTrees("fixes.csv", "id,name\n2,beech\n4,elm\n", "update");
        MultiPicker keys = user.see("with the same ID").find("#keys");
        WizardRobot.onUi(() -> {
            keys.getCheckModel().clearChecks();
            return keys;
        });
        user.click("#next")
                .see("An update needs a key")
                .click("#keys")
                .click("ID")
                .shoot("target-update")
                .press(KeyCode.ESCAPE)
                .click("#next");
        user.see("1 row will be overwritten, and 1 added.")
                .see("it can be undone for 1 day")
                .shoot("review-update");
        assertThat(names()).containsExactly("ash", "birch", "cedar");

        user.clickAfterReading("Overwrite 1 row and load 1 file")
                .see("1 row overwritten, 1 added.")
                .click("#tab-comparison")
                .shoot("results-comparison");
        assertThat(user.items("#comparison")).asString().contains("NAME, Characters, 8, 8, Agrees");
        assertThat(names()).containsExactly("ash", "beech", "cedar", "elm");

        user.click("#undo").see("Undo the load of 2 rows").shoot("undo");
        String script = user.text("#undo-sql");
        servers.snowflake.forgetStatements();
        user.click("#run-undo")
                .see("What the table held is kept as TREES_BEFORE_UNDO_")
                .shoot("history-undone");
        assertThat(servers.snowflake.statements()).containsSequence(Scripts.sent(script));
        user.click("Return to Results").see("This load has been undone");
        assertThat(names()).containsExactly("ash", "birch", "cedar");

        user.click("#back").clickAfterReading("Look at the target again");
        awaitPickers();
        user.click("#next").clickAfterReading("Overwrite 1 row and load 1 file").see("1 row overwritten, 1 added.");
        assertThat(names()).containsExactly("ash", "beech", "cedar", "elm");
    }

    @Test
    void aRenamedFileSupersedesAnEarlierOne() throws Exception {
        plant();
        aimAtTrees("january_v2.csv", "id,name,planted\n1,alder,2026-01-15\n", "replace-files");
        MultiPicker earlier = user.find("#superseded");
        user.await("the table's files", () -> !earlier.getItems().isEmpty());
        user.click("#superseded")
                .click("january.csv")
                .press(KeyCode.ESCAPE)
                .shoot("target-replace-files")
                .click("#next");
        user.see("3 rows will be removed, and 1 added. Those removed came from january.csv.")
                .click("#tab-script")
                .click("#script-plain")
                .see("The script to keep")
                .click("#script-copy")
                .see("Copied the script");
        assertThat(WizardRobot.onUi(() -> Clipboard.getSystemClipboard().getString()))
                .contains("DELETE FROM")
                .doesNotContain("TRIAL");

        user.clickAfterReading("Remove 3 rows and load 1 file").see("3 rows removed, 1 added.");
        assertThat(names()).containsExactly("alder");
    }

    @Test
    void aRebuildAndDeletingFilesAreEachConfirmed() throws Exception {
        plant();
        aimAtTrees("codes.csv", "id,name\n007,yew\n", "rebuild");
        user.click("#delete-sources")
                .click("#next")
                .clickAfterReading("Remove 3 rows and load 1 file")
                .see("Tick the box")
                .shoot("review-rebuild");
        user.click("#confirm-0").clickAfterReading("#next");
        assertThat(home.resolve("codes.csv")).exists();

        user.click("#confirm-1").clickAfterReading("#next").see("Deleted 1 source file");
        assertThat(servers.snowflake.run("SELECT ID FROM TREES")).containsExactly(List.of("007"));
        assertThat(home.resolve("codes.csv")).doesNotExist();
    }

    @Test
    void theBrowserMarksFilesAndAppendingOneAgainIsAQuestion() throws Exception {
        load("in/january.csv", JANUARY).succeeded();
        load("in/february.csv", "id,name\n4,elm\n", "--mode", "append").succeeded();
        UserFiles.text(home.resolve("in/february.csv"), "id,name\n4,elm\n5,fir\n");
        UserFiles.text(home.resolve("in/march.csv"), "id,name\n6,oak\n");
        UserFiles.text(home.resolve("in/page.csv"), "<!doctype html><html></html>");
        start(Servers.offline(home));
        user.enter("#address", home.resolve("in").toString())
                .see("Changed")
                .click("#select-new")
                .see("2 files selected")
                .shoot("files-standing");
        assertThat(user.shown()).containsPattern("february.csv \\| Changed.*january.csv \\| Loaded.*march.csv \\| New");

        user.click("#whole-folder")
                .see("4 files selected")
                .click("#next")
                .see("page.csv is an HTML page")
                .click("#skip-unreadable")
                .see("Checked every row");
        user.click("#next")
                .see("Sign in with")
                .click("#to-practice")
                .type("#table", "trees")
                .click("#mode-append")
                .click("#next");
        user.see("january.csv was loaded into this table")
                .shoot("review-repeat")
                .click("#answer-skip")
                .see("A version of february.csv")
                .click("#answer-skip");
        user.see("Append 1 row to TREES")
                .clickAfterReading("Load 1 file")
                .see("and left out 1 bad file")
                .click("#tab-by-file")
                .shoot("results-files");
        assertThat(Commands.query(home.resolve("practice.duckdb"), "SELECT count(*) FROM trees"))
                .containsExactly(List.of("5"));
    }

    @Test
    void aLostCommitIsUnknownUntilTheUserSignsInAgain() throws Exception {
        plant();
        aimAtTrees("more.csv", "id,name\n4,elm\n", "append");
        user.click("#next").see("it can be undone");
        servers.snowflake.disconnectNext("COMMIT", true);
        user.clickAfterReading("Load 1 file")
                .see("may or may not have gone through")
                .shoot("results-unknown");

        user.click("Sign in again and find out").see("Loaded 1 row into");
        assertThat(names()).hasSize(4);
    }

    @Test
    void historyIsReachableFromTheStartAndFiltersBothRecords() throws Exception {
        plant();
        servers.snowflake.failNext("COMMIT", "003001", "Insufficient privileges");
        load("more.csv", "id,name\n4,elm\n", "--mode", "append", "--connection", Servers.CONNECTION);
        load(
                        "ragged.csv",
                        "id,name\n5,fir\n6\n",
                        "--mode",
                        "append",
                        "--skip-rejected",
                        "--connection",
                        Servers.CONNECTION)
                .succeeded();
        servers.snowflake.run("INSERT INTO TREES (ID) VALUES (9)");

        user.click("#open-history")
                .see("There are no loads here yet")
                .shoot("history-empty")
                .click("#history-snowflake")
                .see("january.csv")
                .shoot("history-signed-out");
        user.enter("#secret", StandIn.PASSWORD)
                .enter("#history-table", "trees")
                .seeNo("Reading the history")
                .click("#tab-recorded")
                .see("COPY_HISTORY")
                .shoot("history");
        user.click("#history-undo").see("The table has changed since that load").click("#history-problems");
        assertThat(user.items("#loads")).hasSize(2);
        user.type("#history-search", "privileges")
                .see("The load into ANALYTICS.PUBLIC.TREES failed.")
                .click("#tab-sql")
                .shoot("history-failed");
        assertThat(user.text("#history-sql")).contains("Append 1 row from 1 file");
        user.click("Return to Files").see("Or try a sample");
    }
}
