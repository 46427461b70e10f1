package dev.snowchute;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Public data sets, which the project may not hold. Run with -Dcorpus=FOLDER, a folder of CSV files. */
@EnabledIfSystemProperty(named = "corpus", matches = ".+")
class RealFilesTest {
    @TempDir
    static Path home;

    private static Servers servers;
    private static Commands commands;

    @BeforeAll
    static void start() {
        servers = new Servers();
        servers.s3.createBucket("real", true);
        commands = servers.commands(home);
    }

    @AfterAll
    static void stop() {
        servers.close();
    }

    static List<Path> files() throws IOException {
        try (Stream<Path> files = Files.list(Path.of(System.getProperty("corpus")))) {
            return files.filter(file -> file.toString().endsWith(".csv"))
                    .sorted()
                    .toList();
        }
    }

    /** The first answer to an open question about the encoding. */
    private static List<String> answers(Path file) {
        return commands.run("inspect", file, "--json").each("questions", "kind").contains("encoding")
                ? List.of("--encoding", "windows-1252")
                : List.of();
    }

    @ParameterizedTest
    @MethodSource("files")
    void loadsAsTheCheckPredicted(Path file) throws IOException {
        servers.s3.put("real", file.getFileName().toString(), Files.readAllBytes(file));
        List<String> answers = answers(file);
        Commands.Result report = commands.inspect(file, answers).succeeded();
        servers.assertLoadsEverywhere(
                commands, "s3://real/" + file.getFileName(), answers, report, home.resolve("real.duckdb"));
    }

    @ParameterizedTest
    @MethodSource("files")
    void loadsTheSameRowsFromHeaderlessGzippedParts(Path file) throws IOException {
        Commands.Result whole = commands.inspect(file);
        JsonNode format = whole.json().get("format");
        List<String> lines = whole.status() == 0 ? Files.readAllLines(file) : List.of();
        int head = format.get("skip_lines").asInt() + format.get("header_rows").asInt();
        Assumptions.assumeTrue(
                lines.size() == head + whole.rows().size()
                        && whole.rows().stream()
                                .map(row -> row.get(row.size() - 1))
                                .anyMatch(last -> last != null && !last.isEmpty()),
                "one line per row, and values in the last column");
        for (int part = 0; part < 3; part++) {
            List<String> rows = lines.subList(
                    head + part * whole.rows().size() / 3,
                    head + (part + 1) * whole.rows().size() / 3);
            servers.s3.put(
                    "real",
                    file.getFileName() + "-parts/part" + part + ".gz",
                    Servers.gzip(String.join("\n", rows) + "\n"));
        }
        servers.assertLoadsEverywhere(
                commands, "s3://real/" + file.getFileName() + "-parts/", List.of(), whole, home.resolve("real.duckdb"));
    }
}
