package dev.snowchute.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Commands;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A later file whose columns fit the table, but do not hold what the earlier ones did. */
class ChangedMeaningsTest {
    @TempDir
    Path folder;

    private Analyst user;
    private Path recipe;

    @BeforeEach
    void start() {
        user = new Analyst(folder, Analyst.Into.PRACTICE);
        recipe = folder.resolve("weekly.json");
    }

    @AfterEach
    void stop() {
        user.close();
    }

    private Path week(int number, String lines) {
        return user.file("in/week_" + number + ".csv", lines.replace(" / ", "\n") + "\n");
    }

    private Commands.Result run(Object... options) {
        return user.commands().run("run", recipe, List.of(options));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
day,Sales $,Sales % / Mon,100.5,1.5 | day,Sales %,Sales $ / Tue,1.6,200.1 | “Sales %”
day,Orders,% Orders / Mon,180,55    | day,% Orders,Orders / Tue,60,190    | “% Orders”
day,Orders,Orders # / Mon,180,7     | day,Orders #,Orders / Tue,8,190     | “Orders #”
day,Price $ / Mon,1.5               | day,Price € / Tue,2.5               | “Price €”
day,Margin / Mon,150                | day,Margin % / Tue,12               | “Margin %”
day,price / Mon,$1.50               | day,price / Tue,€3.50               | in €
day,order_id / Mon,123456789012     | day,order_id / Tue,1.23457E+11      | 1.23457E+11
""")
    void stopsARunAndNeedsConfirmingInALoad(String first, String second, String named) {
        user.load(week(1, first), "--save-recipe", recipe).succeeded();
        Path later = week(2, second);

        Commands.Result unattended = run();
        assertThat(unattended.status()).isIn(1, 3);
        assertThat(unattended.err()).contains(named);
        for (Commands.Result byHand :
                List.of(user.append(later), user.load(later, "--mode", "update", "--key", "day"))) {
            assertThat(byHand.status()).isEqualTo(3);
            assertThat(byHand.err()).contains("Needs --yes", named);
        }
        assertThat(user.rows()).hasSize(1);

        user.append(later, "--yes").succeeded();
        assertThat(user.rows()).hasSize(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
day,Sales $,Sales % / Mon,100.5,1.5 | Sales $,SALES (%),day / 200.1,1.6,Tue
day,Order,Price / Mon,7,1.5         | day,Order #,Price $ / Tue,8,2.5
day,price / Mon,$1.50               | day,price / Tue,3.50
day,Margin % / Mon,15               | DAY,MARGIN / Tue,12
day,revenue / Mon,123456789012      | day,revenue / Tue,1.5E+11
day,count / Mon,99999               | day,count / Tue,1e+05
""")
    void anotherSpellingOfTheSameLoads(String first, String second) {
        user.load(week(1, first), "--save-recipe", recipe).succeeded();
        user.append(week(2, second)).succeeded();
        user.undo("--yes").succeeded();
        run().succeeded();
        assertThat(user.rows()).hasSize(2);
    }

    @Test
    void swappedColumnsLoadOnceTheyAreMapped() {
        user.load(week(1, "day,Sales $,Sales % / Mon,100.5,1.5")).succeeded();
        user.append(
                        week(2, "day,Sales %,Sales $ / Tue,1.6,200.1"),
                        "--rename",
                        "SALES=SALES_2",
                        "--rename",
                        "SALES_2=SALES")
                .succeeded();
        assertThat(user.rows()).containsExactly("Mon 100.5 1.5", "Tue 200.1 1.6");
    }

    @Test
    void aRecipeIsNotHeldAgainstAnotherLoadOfItsTable() {
        user.load(week(1, "day,price / Mon,$1.50"), "--save-recipe", recipe).succeeded();
        user.append(user.file("paris.csv", "day,price\nTue,€3.50\n"), "--yes").succeeded();
        week(2, "day,price / Wed,$2.50");
        run().succeeded();
        assertThat(user.rows()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
item,Jan,Feb / a,1,2    | item,Mar,2026-04,Q3 / a,3,4,5     |
item,Jan,Feb / a,1,2    | item,Mar,Apr,Total / a,3,4,7      | Total
item,Jan,Feb / a,1,2    | item,Mar,Cost centre / a,3,4100   | Cost centre
item,East,West / a,1,2  | item,East,West,North / b,3,4,5    |
item,East,West / a,1,2  | item,East,Grand total / b,3,3     | Grand total
item,East,Total / a,1,2 | item,East,West,TOTAL / b,3,4,7    |
""")
    void anUnpivotTakesOnlyNewColumnsLikeItsOthers(String first, String second, String unlike) {
        Path transforms = user.file("t.json", """
                [{"do": "unpivot", "keep": ["ITEM"], "names_into": "K", "values_into": "V"}]""");
        user.load(week(1, first), "--transforms", transforms, "--save-recipe", recipe)
                .succeeded();
        week(2, second);

        Commands.Result result = run();
        assertThat(result.status()).as(result.err()).isEqualTo(unlike == null ? 0 : 1);
        assertThat(user.rows()).hasSize(unlike == null ? 5 : 2);
        if (unlike != null) {
            assertThat(result.err()).contains("“" + unlike + "” is new");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anElementThatNowRepeatsStopsARunUnlessListsWereTextBefore(boolean before) {
        String rows = "<orders><order><id>%d</id><tag>a</tag>%s</order><order><id>%d</id><tag>c</tag></order></orders>";
        user.load(
                        user.file("in/week_1.xml", rows.formatted(1, before ? "<tag>b</tag>" : "", 2)),
                        "--type",
                        "TAG=VARCHAR",
                        "--save-recipe",
                        recipe)
                .succeeded();
        user.file("in/week_2.xml", rows.formatted(3, "<tag>d</tag>", 4));

        Commands.Result result = run();
        assertThat(result.status()).isEqualTo(before ? 0 : 1);
        assertThat(result.err().contains("TAG: it now has lists")).isEqualTo(!before);
        assertThat(user.rows()).hasSize(before ? 4 : 2);
    }
}
