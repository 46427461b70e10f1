package dev.snowchute.app.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.Examples;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.source.Locations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeliveryOrderTest {
    /** Each file is "name" or "name@minutes", by when it was modified. */
    private static List<SourceFile> files(String specs) {
        return Stream.of(specs.split(" +"))
                .map(spec -> (spec + "@0").split("@", -1))
                .map(parts -> Locations.storedFile(
                        "s3://in/" + parts[0], 100, Examples.NOON.plusSeconds(60L * Integer.parseInt(parts[1])), "1"))
                .toList();
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
    dates before times             | a_2025-12-29@90 a_2026-01-05@10
    dates without separators       | a20251229_2359@90 a20260105_0001@10
    months                         | a_202512@90 a_202601@10
    weeks across a year            | a_2025-W52@90 a_2026-W1@50 a_2026-W10@10
    partition folders              | year=2025/month=12/day=31/x@90 year=2026/month=01/day=01/x@10
    day first                      | a_29.12.2025@90 a_05.01.2026@50 a_02.02.2026@10
    month first                    | a_12-29-2025@90 a_01-15-2026@50 a_02-02-2026@10
    months by name                 | a_Dec_2025@90 a_JAN_2026@50 a_April_2026@10
    days of named months           | a_28Dec2025@90 a_7Feb2026@50 a_10Feb2026@10
    named months after the year    | a_2026-März-09@90 a_2026-Mai-01@10
    day first, with a time         | a_28-12-2025_1015@90 a_29-12-2025_0901@10
    day and month cannot be told   | a_05-01-2026@10 a_02-02-2026@90
    a correction on the same date  | a_2026-01-05_v2@10 a_2026-01-05@90
    numbers that arrived together  | week_9@1 week_10@0
    numbers that start again       | week_52@10 week_01@90
    names that say nothing         | mon@0 fri@1
    a file without a date          | a_2026-01-05@0 a_latest@10 a_2025-01-05@20
    """)
    void filesAreSortedAsTheyWereDelivered(String situation, String inOrder) {
        List<SourceFile> reversed = new ArrayList<>(files(inOrder));
        Collections.reverse(reversed);

        assertThat(DeliveryOrder.sort(reversed)).isEqualTo(files(inOrder));
    }

    @ParameterizedTest
    @CsvSource({
        "stock.csv, LATEST_FILE",
        "part-00000-ab12.csv, ALL",
        "data_0_0_0.csv.gz, ALL",
        "2026-01-05/part-00000.csv, LATEST_DATE",
        "north.csv south.csv, ALL",
        "north_2026-01-05.csv south_2026-01-05.csv, LATEST_DATE",
        "a_2026-01.csv a_2026-02.csv, ALL"
    })
    void laterReplacementsAreLikeTheOneThatWasSaved(String saved, Replacement expected) {
        assertThat(Replacement.like(files(saved))).isEqualTo(expected);
    }
}
