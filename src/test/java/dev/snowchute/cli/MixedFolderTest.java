package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A folder as people keep one: with notes beside the data, and some files packed. */
class MixedFolderTest {
    @TempDir
    Path folder;

    private Analyst user;

    @BeforeEach
    void start() {
        user = new Analyst(folder, Analyst.Into.PRACTICE);
        user.file("in/a.csv", "id,name\n1,ash\n");
        user.file("in/b.csv", "name,age\nbirch,7\n");
    }

    @AfterEach
    void stop() {
        user.close();
    }

    @Test
    void aFileWithNoColumnInCommonIsAQuestion() {
        user.file("in/c.csv", "age,site\n9,quay\n");
        user.file("in/README.txt", "Notes\nBy month\n");
        user.file("in/empty.csv", "");
        user.file("in/d.csv", "id,name\n2,elm\n");

        Commands.Result asked = user.load(folder.resolve("in"));
        assertThat(asked.status()).isEqualTo(3);
        assertThat(asked.err())
                .contains("README.txt has no column in common", "--unrelated-files")
                .doesNotContain("more file");

        assertThat(user.load(folder.resolve("in"), "--unrelated-files", "skip", "--names", "n,tree,years,place")
                        .succeeded()
                        .err())
                .contains("Left out: README.txt");
        assertThat(user.rows("n, tree, years, place FROM T"))
                .containsExactly("1 ash null null", "2 elm null null", "null birch 7 null", "null null 9 quay");
    }

    @Test
    void itCanBeLoadedAllTheSame() {
        user.file("in/c.csv", "x\n5\n");
        user.load(folder.resolve("in"), "--unrelated-files", "load").succeeded();
        assertThat(user.rows("x FROM T")).containsExactly("5", "null", "null");
    }

    @Test
    void aWildcardNamesThePackedFilesThatItJustMisses() {
        user.file("in/c.csv.gz", "never opened");
        user.file("in/d.json.gz", "never opened");

        assertThat(user.load(folder.resolve("in") + "/*.csv").succeeded().err())
                .contains("Not selected, as the wildcard leaves out their ending: c.csv.gz.");
    }

    @Test
    void theDataIsToldFromALongerNoteAndItsRecipeRuns() {
        user.file("one/day_1.csv", "id,name\n1,ash\n");
        user.file("one/README.txt", "About these files\nThey come each day from the depot\nAsk the depot\n");
        Path recipe = folder.resolve("recipe.json");
        user.load(folder.resolve("one"), "--unrelated-files", "skip", "--save-recipe", recipe)
                .succeeded();
        user.file("one/day_2.csv", "id,name\n2,elm\n");
        user.commands().run("run", recipe).succeeded();
        user.file("one/day_3.csv", "id,name\n3,oak\n");
        user.append(folder.resolve("one"), "--unrelated-files", "skip", "--loaded-files", "skip")
                .succeeded();

        assertThat(user.rows()).containsExactly("1 ash", "2 elm", "3 oak");
    }
}
