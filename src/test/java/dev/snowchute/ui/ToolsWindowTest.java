package dev.snowchute.ui;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.standin.StandIn;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

/** What all tool pages and forms have in common, and the export to this computer. */
class ToolsWindowTest extends WindowTest {
    private void startSmall() throws TimeoutException {
        start(servers.environment(home));
        user.resize(1366, 768);
    }

    private void assertCalm(String state, String... blue) {
        user.shoot(state);
        assertThat(user.complaints()).as(state).isEmpty();
        assertThat(user.blueButtons()).as(state).containsExactly(blue);
    }

    @Test
    void aToolThatNeedsAPlanLeadsToTheMissingStep() throws Exception {
        startSmall();
        for (String tool : List.of("pipe", "external", "warehouse")) {
            user.click("#open-" + tool).see("starts from files that have been checked");
            assertCalm("needs-" + tool, "Go to Files");
        }
        user.click("#get-plan");
        openLocal("beans.csv", "id,bean\n1,Huila\n");
        user.see("Checked every row")
                .click("#open-pipe")
                .click("Go to Preview")
                .click("#next")
                .click("#to-practice")
                .click("#next")
                .find("Load 1 file");
        user.click("#open-pipe").see("needs a target in Snowflake");
        assertCalm("needs-snowflake", "Go to Target");
        user.click("#get-plan")
                .click("#to-sql_only")
                .type("#database", "d")
                .type("#schema", "s")
                .click("#next")
                .find("#more");
        user.click("#open-pipe").find("#pipe-refusal");
        assertCalm("pipe-local", "Copy");
        user.click("#open-warehouse").see("serves this load");
        assertCalm("warehouse", "Create a warehouse…");
        user.click("#new-warehouse").find("#warehouse-copy-main");
        assertCalm("warehouse-new", "Copy");
    }

    @Test
    void noFormComplainsBeforeItIsTouched() throws Exception {
        startSmall();
        user.click("#open-bucket").see("Enter the folder").seeNo("not in S3");
        assertCalm("bucket", "Copy");
        user.click("#open-export").find("#sign-in");
        assertCalm("export-sign-in", "Sign in");
        user.click("#export-practice");
        assertCalm("export-empty", "Export");
        user.click("#open-history")
                .seeNo("Reading the history")
                .click("#history-snowflake")
                .find("#sign-in");
        assertCalm("history-sign-in", "Sign in");
        user.click("#leave-tool").click("#s3-access").click("#by-keys").shoot("s3-access");
        assertThat(user.complaints()).isEmpty();
        openLocal("beans.csv", "id,bean\n1,Huila\n");
        user.see("Checked every row").click("#next");
        for (String destination : List.of("snowflake", "sql_only", "practice")) {
            user.click("#to-" + destination).shoot("target-" + destination);
            assertThat(user.complaints()).as(destination).isEmpty();
        }
    }

    @Test
    void aLoadedTableIsExportedToThisComputer() throws Exception {
        startSmall();
        openLocal("beans.csv", "id,bean\n1,Huila\n");
        user.see("Checked every row")
                .click("#next")
                .click("#to-practice")
                .click("#next")
                .clickAfterReading("Load 1 file")
                .see("Loaded 1 row");
        Path file = home.resolve("out.jsonl");
        user.click("#open-export")
                .type("#export-place", file.toString())
                .click("#export-save")
                .see("Exported 1 row to")
                .shoot("export-done");
        assertThat(file).hasContent("{\"ID\":1,\"BEAN\":\"Huila\"}");
        user.click("#export-save").see("exists already").shoot("export-exists");
        user.click("#export-snowflake")
                .enter("#secret", StandIn.PASSWORD)
                .type("#export-source", "SELECT 7 AS N")
                .click("#export-overwrite")
                .click("#export-save")
                .see("Exported 1 row to")
                .shoot("export-snowflake");
        assertThat(file).hasContent("{\"N\":7}");
        user.click("#export-format").click("CSV");
        assertThat(user.text("#export-place")).endsWith("out.csv");
    }

    @Test
    void longNamesEndInAnEllipsisAndPushNothingOut() throws Exception {
        String name = "QUARTERLY_ROASTING_FIGURES_".repeat(8) + "END";
        startSmall();
        Path file = Files.writeString(
                Files.createDirectories(home.resolve(name)).resolve(name + ".csv"), "id," + name + "\n1,Huila\n");
        user.enter("#address", file.toString()).see("1 file selected");
        assertFits("long-files");
        user.click("#next").see("Checked every row");
        assertFits("long-preview");
        user.click("#next");
        signIn();
        user.type("#table", name);
        assertFits("long-target");
        assertThat(user.tooltip(name)).isEqualTo(name);
        assertThat(user.tooltip("#open-export")).isEmpty();
        user.click("#next").find("Load 1 file");
        assertFits("long-review");
        user.clickAfterReading("Load 1 file").see("Loaded 1 row");
        assertFits("long-results");
        user.see(name.substring(0, 60) + "…");
        user.click("#more").click("Save a recipe…").click("#save-recipe").see("snowchute run");
        assertFits("long-recipe");
        user.click("#open-history").seeNo("Reading the history");
        assertFits("long-history");
        user.click("#fold-rail").click("#open-warehouse").see("serves this load");
        assertFits("long-folded");
        user.click("#fold-rail").click("#step-files").click("Start").find("#recipe-0");
        assertFits("long-start");
    }

    private void assertFits(String state) {
        user.find("#theme");
        assertThat(user.shoot(state).pushedOut()).as(state).isEmpty();
    }
}
