package dev.snowchute.app.mend.offer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.app.inspect.Fix;
import dev.snowchute.app.mend.Mending;
import dev.snowchute.check.Problem;
import dev.snowchute.model.type.ColumnType;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is offered for a value, a column and a problem. In the tables, ⏎ is a line end, ∅ a null and ' a double quote. */
class OffersTest {
    @TempDir
    Path folder;

    private static Stream<Offer> flat(List<List<Offer>> sections) {
        return sections.stream()
                .flatMap(List::stream)
                .flatMap(offer -> offer instanceof Offer.Menu menu ? flat(menu.sections()) : Stream.of(offer));
    }

    private static Offer labelled(Stream<Offer> offers, String label) {
        List<Offer> all = offers.toList();
        assertThat(all).extracting(Offer::label).containsOnlyOnce(label);
        return all.stream()
                .filter(offer -> offer.label().equals(label))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<Offer> ofCell(Mending mending, int row) {
        return flat(new ValueOffers(mending.choices(), mending.inspector.selection())
                .ofCell(mending.row(row), mending.column("V")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        k,v⏎a,x⏎b,y⏎c,x                      | Make every “x” NULL                   | a,∅⏎b,y⏎c,∅
        k,v⏎a,x⏎b,y⏎c,x                      | Drop the rows with “x”                | b,y
        k,v⏎a,x⏎b,y⏎c,x                      | Keep only the rows with “x”           | a,x⏎c,x
        k,v⏎a,x⏎b,y⏎c,x                      | Drop line 2                           | b,y⏎c,x
        k,v⏎a,⏎b,y                           | Drop the rows where it is empty       | b,y
        k;v⏎a;1.200,5⏎b;7,5⏎c;2.000          | Drop the rows with less               | a,1200.5⏎c,2000
        k,v⏎a,15/03/2026⏎b,1/4/2026⏎c,2/1/2026 | Keep only the rows after it         | b,2026-04-01
        """)
    void aValuesOfferDoesWhatItSays(String file, String label, String rows) {
        try (Mending mending = new Mending(folder, file)) {
            assertThat(mending.take(labelled(ofCell(mending, 0), label)).rows()).isEqualTo(rows);
        }
    }

    @Test
    void aCorrectedCellCanBePutBackOrRepeated() {
        try (Mending mending = new Mending(folder, "k,v⏎a,x⏎b,y⏎c,x")) {
            assertThat(ofCell(mending, 0))
                    .extracting(Offer::label)
                    .noneMatch(label -> label.contains("less") || label.contains("back") || label.contains("Retype"));
            mending.type(0, "V", "z");
            assertThat(mending.take(labelled(ofCell(mending, 0), "Put “x” back"))
                            .choices()
                            .transforms())
                    .isEmpty();
            mending.type(0, "V", "z");
            assertThat(mending.take(labelled(ofCell(mending, 0), "Correct every “x” the same way"))
                            .rows())
                    .isEqualTo("a,z⏎b,y⏎c,z");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        k,v⏎a,1⏎b,2                      | Replace a value…; Combine with other columns…; Drop rows…; Keep only some rows…
        k,v⏎a,46096⏎b,46096⏎c,           | Read as Excel day numbers; Fill down; Replace a value…; Combine with other columns…; Drop the rows where it is empty; Drop rows…; Keep only some rows…; Keep the first row of each value
        k,v⏎a, ab-1⏎b,cd-2               | Trim spaces; Make upper case; Replace a value…; Replace text within values…; Split at “-”…; Combine with other columns…; Drop rows…; Keep only some rows…
        k,v⏎a,2026-03-01 10:00           | Read as local times in a zone…; Replace a value…; Combine with other columns…; Drop rows…; Keep only some rows…
        {'v':[1,2]}                      | Replace a value…; Expand into a row for each element; Drop rows…; Keep only some rows…
        """)
    void aColumnIsOfferedOnlyWhatFits(String file, String labels) {
        try (Mending mending = new Mending(folder, file)) {
            assertThat(ColumnOffers.of(mending.column("V"), mending.sample(), mending.choices(), List.of()).stream()
                            .flatMap(List::stream)
                            .flatMap(offer -> offer.label().equals("Whole table")
                                    ? Stream.of(offer)
                                    : flat(List.of(List.of(offer))))
                            .map(Offer::label)
                            .collect(Collectors.joining("; ")))
                    .isEqualTo(labels + "; Whole table");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        k,v⏎a,1⏎b,c,2⏎d,3⏎e,4         | ``       | Retype line 3…            | bc,2 | a,1⏎bc,2⏎d,3⏎e,4
        k,v⏎a,1⏎b,c,2⏎d,3⏎e,4,4⏎f,5⏎g,6 | ``     | Drop these 2 lines        |      | a,1⏎d,3⏎f,5⏎g,6
        k,v⏎a,1⏎b,x⏎c,x               | number   | Correct line 3…           | 2    | a,1⏎b,2⏎!
        k,v⏎a,1⏎b,x⏎c,x               | number   | Replace every “x”…        | 2    | a,1⏎b,2⏎c,2
        k,v⏎a,1⏎b,x⏎c,x               | number   | Drop the rows with “x”    |      | a,1
        k,v⏎a,100%⏎b,200%             | number   | Read as percentages       |      | a,1⏎b,2
        k,v⏎a,1%⏎b,x⏎c,x              | percent  | Correct line 3…           | 2%   | a,0.01⏎b,0.02⏎!
        k,v⏎a,1%⏎b,x⏎c,x              | percent  | Make every “x” NULL       |      | a,0.01⏎b,∅⏎c,∅
        k,v⏎a,1%⏎b,x⏎c,x              | percent  | Replace every “x”…        | 2%   | a,0.01⏎b,0.02⏎c,0.02
        k,v⏎a,1%⏎b,x⏎c,x              | percent  | Drop the rows with “x”    |      | a,0.01
        k,v⏎a,1%⏎b,x                  | combined | Make every “x” NULL       |      | a 0.01⏎b
        k,v⏎a,5⏎b,many                | unloaded | Correct line 3…           | 7    | a⏎b
        k,v⏎a,5⏎b,many                | unloaded | Drop the rows with “many” |      | a
        """)
    void aProblemsOfferClearsIt(String file, String setting, String label, String typed, String rows) {
        try (Mending mending = new Mending(folder, file)) {
            String percent = "{'do':'read_as','column':'V','as':'percent'}";
            switch (setting) {
                case "number" ->
                    mending.edit(choices -> choices.editing("V", edit -> edit.withType(ColumnType.number(0))));
                case "percent" -> mending.transform(percent);
                case "combined" ->
                    mending.transform(percent + ",{'do':'combine','columns':['K','V'],'with':' ','into':'W'}");
                case "unloaded" ->
                    mending.transform("{'do':'keep_rows','column':'V','greater_than':1}")
                            .edit(choices -> choices.editing("V", edit -> edit.including(false)));
                default -> {}
            }
            Problem problem = mending.inspection().findings().problems().get(0);
            if (problem.cause().fault() != null) {
                assertThat(Fix.offer(problem, mending.inspection(), column -> false))
                        .isEmpty();
            }
            Offer offer = labelled(ProblemOffers.of(problem, mending.inspection()).stream(), label);

            assertThat((typed == null ? mending.take(offer) : mending.take(offer, typed)).rows())
                    .isEqualTo(rows);
        }
    }

    @Test
    void aColumnsMenuDoesNotRepeatItsSuggestion() {
        try (Mending mending = new Mending(folder, "k,v⏎a,5%⏎b,6%")) {
            assertThat(flat(ColumnOffers.of(
                            mending.column("V"),
                            mending.sample(),
                            mending.choices(),
                            Suggestions.of(mending.sample()))))
                    .extracting(Offer::label)
                    .contains("Drop rows…")
                    .doesNotContain("Read as percentages");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
    Read as percentages            | a,0.01,0.02⏎b,0.01,0.02
    Combine…                       | a,1% 2%⏎b,1% 2%
    Turn into rows (unpivot)…      | a,x,1%⏎a,y,2%⏎b,x,1%⏎b,y,2%
    Drop the rows that repeat them | a,1%,2%
    """)
    void severalColumnsAreMendedTogether(String label, String rows) {
        try (Mending mending = new Mending(folder, "k,x,y⏎a,1%,2%⏎b,1%,2%")) {
            List<Offer> offers = SeveralColumnOffers.of(
                    List.of(mending.column("X"), mending.column("Y")), mending.sample(), mending.choices());
            assertThat(mending.take(labelled(offers.stream(), label)).rows()).isEqualTo(rows);
        }
    }
}
