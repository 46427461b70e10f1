package dev.snowchute.cli;

import static dev.snowchute.source.link.WebServer.file;
import static dev.snowchute.source.link.WebServer.status;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.format.xlsx.WorkbookBuilder;
import dev.snowchute.source.link.WebServer;
import dev.snowchute.source.zip.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Analyst.Into.class)
class LinksTest extends AnalystFixture {
    private static final String TOKEN = "hush4711";
    private final WebServer web = new WebServer();
    private final List<Commands.Result> results = new ArrayList<>();

    private Commands.Result noted(Commands.Result result) {
        results.add(result);
        return result;
    }

    /** Whatever a test has done, the token is in no output and in no file. */
    @AfterEach
    void theTokenIsNowhere() throws IOException {
        web.close();
        assertThat(results.toString()).doesNotContain(TOKEN);
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(Files.readString(file, ISO_8859_1).contains(TOKEN))
                        .as(file.toString())
                        .isFalse();
            }
        }
    }

    private String export(int id, String rows) {
        return web.serve(
                        "/export?id=" + id + "&key=" + TOKEN,
                        file("id,tree\n" + rows, "Content-Disposition: attachment; filename=trees.csv"))
                .replace("//", "//me:" + TOKEN + "@");
    }

    @Test
    void linksThatDifferInTheirQueryAreDifferentFiles() {
        String first = export(1, "1,ash\n");
        noted(user.load(first, "--include", "source_file", "--json", "--save-receipt", folder.resolve("receipt.txt")))
                .succeeded();
        assertThat(web.requests)
                .as("one download serves the check and the load")
                .hasSize(1);
        noted(user.append(export(2, "2,oak\n"))).succeeded();
        assertThat(noted(user.append(first)).err()).contains("trees.csv was loaded into this table");

        noted(user.load(export(1, "1,elm\n"), "--mode", "replace-files", "--yes"))
                .succeeded();
        assertThat(user.rows("ID, TREE FROM T")).containsExactly("1 elm", "2 oak");
        assertThat(user.rows("SOURCE_FILE FROM T"))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("127.0.0.1:\\d+/export\\?hidden-[a-z]+#named:trees.csv"));
        noted(user.run("history", "--json")).succeeded();
        noted(user.commands().run("sql", first, "--table", "a.b.c")).succeeded();
        noted(user.commands().inspect(first)).succeeded();
        assertThat(noted(user.commands().run("run", first)).status()).isEqualTo(Cli.FAILED);
        assertThat(noted(user.commands().run("lode", first)).err()).contains("/export?hidden-");
    }

    @Test
    void aRecipeAsksForALinkThatItCouldNotKeep() {
        Path recipe = folder.resolve("recipe.json");
        assertThat(noted(user.load(export(1, "1,ash\n"), "--save-recipe", recipe))
                        .succeeded()
                        .err())
                .contains("--file");
        assertThat(noted(user.commands().run("run", recipe)).err())
                .contains("does not store the whole of", "--file LINK");
        assertThat(web.requests).hasSize(1);
        noted(user.commands().run("run", recipe, "--file", export(2, "2,oak\n")))
                .succeeded();
        assertThat(user.rows()).containsExactly("1 ash", "2 oak");
    }

    @Test
    void aRecipeFollowsAPlainLinkToEachNewDelivery() {
        Path recipe = folder.resolve("recipe.json");
        web.serve("/week_1.csv", file("id,tree\n1,ash\n"));
        web.serve("/week_2.csv", file("id,tree\n2,oak\n"));
        user.load(web.serve("/latest/", status(302, "Location: /week_1.csv")), "--save-recipe", recipe)
                .succeeded();
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("nothing new");
        web.serve("/latest/", status(302, "Location: /week_2.csv"));
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("week_2.csv");
        assertThat(user.rows()).containsExactly("1 ash", "2 oak");
    }

    @Test
    void zipsAndWorkbooksNeedNoNameAndASignInPageLoadsNothing() {
        String zip =
                web.serve("/get", file(Zips.of(Map.of("in/a.csv", "id,tree\n1,ash\n", "in/b.csv", "id,tree\n2,oak\n"))))
                        + "?key=" + TOKEN;
        noted(user.load(zip)).succeeded();
        assertThat(noted(user.append(zip)).status()).isEqualTo(Cli.ASKS);
        noted(user.append(web.serve("/book", file(WorkbookBuilder.ofTables("Trees:id,tree/3,elm")))))
                .succeeded();
        String page = web.serve(
                "/private", file("<html><table><tr><th>id<th>tree<tr><td>4<td><input type=password></table>"));
        assertThat(noted(user.append(page + "?key=" + TOKEN)).err()).contains("leads to a sign-in page");
        assertThat(user.rows()).containsExactly("1 ash", "2 oak", "3 elm");
    }

    @Test
    void otherSpellingsOfAnS3AddressAreReadThroughS3() {
        Path recipe = folder.resolve("recipe.json");
        user.inS3("in/my trees.csv", "id,tree\n1,ash\n");

        user.load("arn:aws:s3:::open/in/", "--save-recipe", recipe).succeeded();
        assertThat(SavedRecipes.read(recipe).files()).isEqualTo("s3://open/in/*");
        assertThat(user.append("s3a://open/in/my trees.csv").err()).contains("my trees.csv was loaded");
    }

    @Test
    void aRecipeReplacesTheTableOnlyWhenTheLinkHasOtherRows() {
        Path recipe = folder.resolve("recipe.json");
        String link = web.serve("/trees.csv", file("id,tree\n1,ash\n"));
        user.load(link).succeeded();
        user.load(link, "--mode", "replace", "--yes", "--save-recipe", recipe).succeeded();
        assertThat(user.commands().run("run", recipe).succeeded().out()).contains("nothing new");
        web.serve("/trees.csv", file("id,tree\n2,oak\n"));
        user.commands().run("run", recipe).succeeded();
        assertThat(user.rows()).containsExactly("2 oak");
    }
}
