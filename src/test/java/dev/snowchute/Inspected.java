package dev.snowchute;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.snowchute.source.Scratch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Inspects text as a file, for tests of reading and typing. */
public final class Inspected {
    private Inspected() {}

    public static Commands.Result text(String content, Object... options) {
        return files(List.of(content.getBytes(UTF_8)), options);
    }

    public static Commands.Result texts(List<String> contents, Object... options) {
        return files(contents.stream().map(content -> content.getBytes(UTF_8)).toList(), options);
    }

    /** The files are named 1.csv, 2.csv and so on. */
    public static Commands.Result files(List<byte[]> contents, Object... options) {
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder("input");
            for (int i = 0; i < contents.size(); i++) {
                Files.write(folder.resolve((i + 1) + ".csv"), contents.get(i));
            }
            return new Commands(Servers.offline(scratch.folder("home"))).inspect(folder, options);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The column names, then each row, with ~ for null: "A|B / 1|~". */
    public static String table(Commands.Result report) {
        assertThat(report.out()).as(report.err()).isNotEmpty();
        return Stream.concat(Stream.of(report.each("columns", "name")), report.rows().stream())
                .map(row -> row.stream().map(cell -> cell == null ? "~" : cell).collect(joining("|")))
                .collect(joining(" / "));
    }
}
