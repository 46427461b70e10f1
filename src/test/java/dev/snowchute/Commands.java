package dev.snowchute;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.snowchute.app.Workspace;
import dev.snowchute.cli.Cli;
import dev.snowchute.destination.QueryResults;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs the command line in this process. */
public record Commands(Map<String, String> environment) {
    public record Result(int status, String out, String err) {
        public JsonNode json() {
            try {
                return new ObjectMapper().readTree(out);
            } catch (JsonProcessingException e) {
                throw new AssertionError("Not JSON: " + this, e);
            }
        }

        public Result succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }

        /** The first file that --save-to-correct has made. */
        public Path savedToCorrect() {
            return Path.of(err.replaceFirst("(?s).*?Saved the rows to correct in (\\V*)\\.\\R.*", "$1"));
        }

        /** The flags that --save-to-correct has printed, split as a shell would. */
        public List<String> flagsToCorrect() {
            return Pattern.compile("(?:'[^']*'|\\S)+")
                    .matcher(err.replaceFirst("(?s).*Then load them with: (\\V*).*", "$1"))
                    .results()
                    .map(word -> word.group().replace("'", ""))
                    .toList();
        }

        public List<List<String>> rows() {
            return rowsOf(json().get("rows"));
        }

        /** One field of each element of an array in the report. */
        public List<String> each(String array, String field) {
            return json().get(array)
                    .valueStream()
                    .map(element -> element.get(field).asText())
                    .toList();
        }
    }

    public static List<List<String>> rowsOf(JsonNode rows) {
        return rows.valueStream()
                .map(row -> row.valueStream().map(JsonNode::textValue).toList())
                .toList();
    }

    /** Lists among the arguments are spread. */
    public Result run(Object... arguments) {
        String[] words = spread(List.of(arguments)).toArray(String[]::new);
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        try (Workspace workspace = new Workspace(environment)) {
            int status = Cli.run(words, workspace, new PrintWriter(out), new PrintWriter(err));
            return new Result(status, out.toString(), err.toString());
        }
    }

    public Result inspect(Object files, Object... options) {
        return run("inspect", files, "--json", "--rows", "all", List.of(options));
    }

    /** One spelling for each value, so that 1.50 equals 1.5; text is left alone. */
    public static List<List<String>> comparable(List<List<String>> rows, List<String> families) {
        return rows.stream()
                .map(row -> IntStream.range(0, row.size())
                        .mapToObj(i -> comparable(row.get(i), families.get(i)))
                        .toList())
                .toList();
    }

    /** Reads the practice database as any DuckDB client would. */
    public static List<List<String>> query(Path database, String sql) {
        try (Connection connection = DriverManager.getConnection("jdbc:duckdb:" + database);
                Statement statement = connection.createStatement()) {
            return QueryResults.run(statement, sql).rows();
        } catch (SQLException e) {
            throw new AssertionError(e);
        }
    }

    private static Stream<String> spread(Object argument) {
        return argument instanceof List<?> list
                ? list.stream().flatMap(Commands::spread)
                : Stream.of(argument.toString());
    }

    private static String comparable(String value, String family) {
        if (value == null || value.matches("(?i)-?inf.*|nan")) {
            return value == null || family.equals("text")
                    ? value
                    : value.toLowerCase(Locale.ROOT).replace("infinity", "inf");
        }
        return switch (family) {
            case "integer", "decimal" ->
                new BigDecimal(value).stripTrailingZeros().toPlainString();
            case "float" -> String.valueOf(Double.parseDouble(value) + 0.0);
            case "variant" -> canonical(value);
            case "binary" -> value.replace("\\x", "");
            case "timestamp" -> value.replace(' ', 'T');
            default -> value;
        };
    }

    /** With its keys in order, and each number in one spelling. */
    private static String canonical(String json) {
        JsonMapper mapper = JsonMapper.builder()
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .enable(JsonNodeFeature.WRITE_PROPERTIES_SORTED)
                .build();
        try {
            return mapper.writeValueAsString(mapper.readTree(json));
        } catch (JsonProcessingException e) {
            throw new AssertionError("Not JSON: " + json, e);
        }
    }

    /** Starts the command line as a process of its own, with messages and results in one stream. */
    public Process start(Object... arguments) throws IOException {
        return startMain(Main.class, arguments);
    }

    /** All that such a process says. */
    public String runApart(Object... arguments) {
        try {
            return new String(start(arguments).getInputStream().readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Process startMain(Class<?> main, Object... arguments) throws IOException {
        return process(List.of(), main, arguments).start();
    }

    /** A process that has not been started, with these options for Java. */
    public ProcessBuilder process(List<String> javaOptions, Class<?> main, Object... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(spread(List.of(
                        java,
                        "-XX:TieredStopAtLevel=1",
                        "-XX:+UseSerialGC",
                        javaOptions,
                        "-cp",
                        System.getProperty("java.class.path"),
                        main.getName(),
                        List.of(arguments)))
                .toList());
        builder.environment()
                .keySet()
                .removeIf(name -> name.toLowerCase(Locale.ROOT).endsWith("_proxy"));
        builder.environment().putAll(environment);
        return builder.redirectErrorStream(true);
    }
}
