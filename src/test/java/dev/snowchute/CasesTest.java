package dev.snowchute;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The acceptance cases: what inspect reports, and that both routes and the practice database then hold just that. */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/cases");

    @TempDir
    static Path home;

    private static Servers servers;
    private static Commands commands;

    @BeforeAll
    static void start() {
        servers = new Servers();
        servers.s3.createBucket("cases", true);
        commands = servers.commands(home);
    }

    @AfterAll
    static void stop() {
        servers.close();
    }

    static List<String> cases() throws IOException {
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("cases")
    void holds(String name) throws IOException {
        JsonNode expected = new ObjectMapper()
                .readTree(CASES.resolve(name).resolve("expected.json").toFile());
        String files = CASES.resolve(name) + "/input*";
        Commands.Result report = commands.inspect(files);
        List<String> answer = List.of();
        switch (expected.get("outcome").asText()) {
            case "refuse" -> {
                assertThat(report.status()).isEqualTo(1);
                assertThat(report.err().toLowerCase(Locale.ROOT))
                        .contains(expected.get("mentions").get(0).asText());
                return;
            }
            case "ask" -> {
                assertThat(report.status()).isEqualTo(3);
                assertThat(report.each("questions", "kind"))
                        .containsOnly(expected.get("ask").asText());
                answer = List.of(
                        "--" + expected.get("ask").asText().replace('_', '-'),
                        expected.get("answer").asText());
                report = commands.inspect(files, answer);
            }
            default -> {}
        }
        assertReported(report, expected);
        assertLoaded(name, answer, report);
    }

    private static void assertReported(Commands.Result report, JsonNode expected) {
        List<String> rejected = expected.path("rejected_lines")
                .valueStream()
                .map(JsonNode::asText)
                .toList();
        assertThat(report.status()).as(report.err()).isEqualTo(rejected.isEmpty() ? 0 : 4);
        assertThat(report.each("rejected", "line")).isEqualTo(rejected);
        List<String> families = report.each("columns", "family");
        assertThat(families).hasSize(expected.get("columns").size());
        for (int i = 0; i < families.size(); i++) {
            JsonNode column = expected.get("columns").get(i);
            assertThat(report.each("columns", "name").get(i))
                    .isEqualTo(column.get("name").asText());
            assertThat(column.get("type").toString()).contains('"' + families.get(i) + '"');
        }
        List<List<String>> rows = Commands.comparable(report.rows(), families);
        if (expected.has("rows")) {
            assertThat(rows).isEqualTo(Commands.comparable(Commands.rowsOf(expected.get("rows")), families));
        } else {
            assertThat(rows).hasSize(expected.get("row_count").asInt());
            assertThat(rows.get(rows.size() - 1))
                    .isEqualTo(expected.get("last_row")
                            .valueStream()
                            .map(JsonNode::textValue)
                            .toList());
        }
    }

    private static void assertLoaded(String name, List<String> answer, Commands.Result report) throws IOException {
        try (Stream<Path> inputs = Files.list(CASES.resolve(name))) {
            for (Path input : inputs.filter(
                            path -> path.getFileName().toString().startsWith("input"))
                    .toList()) {
                servers.s3.put("cases", name + "/" + input.getFileName(), Files.readAllBytes(input));
            }
        }
        servers.assertLoadsEverywhere(
                commands, "s3://cases/" + name + "/", answer, report, home.resolve("cases.duckdb"));
    }
}
