package dev.snowchute.store.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.SavedRecipes;
import dev.snowchute.app.files.UserFiles;
import dev.snowchute.store.Home;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RememberedLoadsTest {
    @TempDir
    Path folder;

    private RememberedLoads loads() {
        return new RememberedLoads(new Home(folder, List.of()));
    }

    private void add(int number, String table, String note) {
        Recipe recipe = SavedRecipes.read(UserFiles.text(folder.resolve("recipe.json"), """
                {"version": 1, "files": "/in/*.csv", "s3": {"anonymous": false, "profile": "", "region": "", "endpoint": ""},
                 "connection": "", "practice": "p", "role": "", "warehouse": "", "table": "%s", "route": "", "options": {},
                 "nulls": ["%s"], "expected": {}, "skipTotals": false, "columns": []}""".formatted(table, note)));
        loads().add(new RememberedLoad(
                "L" + number, "p", Instant.ofEpochSecond(number), "a.csv", List.of("A"), List.of("ID"), 0, recipe));
    }

    private List<String> ids() {
        return loads().all().values().stream().map(RememberedLoad::loadId).toList();
    }

    @Test
    void aLoadThatRunsEveryHourDoesNotCrowdOutTheOthers() {
        add(0, "YEARLY", "");
        IntStream.rangeClosed(1, 9).forEach(number -> add(number, "HOURLY", ""));

        assertThat(ids()).containsExactly("L9", "L8", "L7", "L0");
    }

    @Test
    void theOldestAreForgotten() {
        IntStream.rangeClosed(0, RememberedLoads.MOST).forEach(number -> add(number, "T" + number, ""));

        assertThat(ids()).hasSize(RememberedLoads.MOST).doesNotContain("L0");
    }

    @Test
    void theirTotalSizeIsBounded() {
        IntStream.range(0, 3).forEach(number -> add(number, "T" + number, "x".repeat(4_000_000)));

        assertThat(ids()).containsExactly("L2", "L1");
    }

    @Test
    void aDamagedOneIsPassedOver() throws IOException {
        add(1, "A", "");
        add(2, "B", "");
        Files.writeString(loads().all().keySet().iterator().next(), "{");

        assertThat(ids()).containsExactly("L1");
    }
}
