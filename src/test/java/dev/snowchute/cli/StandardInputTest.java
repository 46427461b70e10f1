package dev.snowchute.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.SavedRecipes;
import dev.snowchute.Servers;
import dev.snowchute.format.xlsx.WorkbookBuilder;
import dev.snowchute.source.zip.Zips;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Analyst.Into.class)
class StandardInputTest extends AnalystFixture {
    private final InputStream original = System.in;

    @AfterEach
    void restore() {
        System.setIn(original);
    }

    private Analyst piping(byte[] bytes) {
        System.setIn(new ByteArrayInputStream(bytes));
        return user;
    }

    private Analyst piping(String rows) {
        return piping(("id,tree\n" + rows).getBytes(UTF_8));
    }

    @Test
    void eachInputIsAFileOfItsOwnInAnyFormat() throws IOException {
        Path parquet = folder.resolve("trees.parquet");
        piping("5,yew\n").commands().run("inspect", "-", "--save-as", parquet).succeeded();
        piping("1,ash\n").load("-", "--include", "source_file").succeeded();
        piping(Servers.gzip("{\"id\": 2, \"tree\": \"oak\"}\n")).append("-").succeeded();
        piping(Zips.of(Map.of("a.csv", "id,tree\n3,elm\n"))).append("-").succeeded();
        piping(WorkbookBuilder.ofTables("Trees:id,tree/4,fir")).append("-").succeeded();
        piping(Files.readAllBytes(parquet)).append("-").succeeded();
        assertThat(piping("1,ash\n").append("-").err()).contains("stdin was loaded into this table");
        assertThat(user.rows("ID, TREE FROM T")).containsExactly("1 ash", "2 oak", "3 elm", "4 fir", "5 yew");
        assertThat(user.rows("SOURCE_FILE FROM T")).doesNotHaveDuplicates().allMatch(name -> name.startsWith("stdin-"));
    }

    @Test
    void aNameMakesItAVersionOfOneFile() {
        piping("1,ash\n")
                .load("-", "--stdin-name", "trees.csv", "--include", "source_file")
                .succeeded();
        piping("1,elm\n")
                .load("-", "--stdin-name", "trees.csv", "--mode", "replace-files", "--yes")
                .succeeded();
        assertThat(user.rows()).containsExactly("1 elm trees.csv");
    }

    @Test
    void aRecipeReadsStandardInputAgain() {
        Path recipe = folder.resolve("recipe.json");
        piping("1,ash\n").load("-", "--save-recipe", recipe).succeeded();
        assertThat(SavedRecipes.read(recipe).files()).isEqualTo("-");
        piping("2,oak\n").commands().run("run", recipe).succeeded();
        assertThat(piping("2,oak\n").commands().run("run", recipe).succeeded().out())
                .contains("nothing new");
        assertThat(piping(new byte[0]).commands().run("run", recipe).err()).contains("Standard input is empty");
        assertThat(piping(Arrays.copyOf(Servers.gzip("id,tree\n3,elm\n"), 20))
                        .append("-")
                        .err())
                .contains("truncated");
        assertThat(piping("3,elm\n")
                        .append("-", "--delete-source-files", "--yes")
                        .err())
                .contains("deletes no file on standard input");
        assertThat(user.rows()).containsExactly("1 ash", "2 oak");
    }
}
