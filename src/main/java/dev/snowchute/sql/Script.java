package dev.snowchute.sql;

import java.util.List;
import java.util.stream.Stream;

/**
 * The statements of a load. The SQL pane, Copy and the executor all take them from here.
 *
 * @param heading lines of comment above the statements
 * @param parts what the relay route writes
 */
public record Script(List<String> heading, List<Step> steps, List<Part> parts) {
    public String text() {
        StringBuilder text = new StringBuilder();
        heading.forEach(line -> text.append(Sql.comment(line)).append('\n'));
        for (Step step : steps) {
            if (!step.comment().isEmpty()) {
                text.append('\n');
                step.comment()
                        .lines()
                        .forEach(line -> text.append(Sql.comment(line)).append('\n'));
            }
            text.append(step.sql()).append(";\n");
        }
        return text.toString();
    }

    public Script withHeading(String first) {
        return new Script(Stream.concat(Stream.of(first), heading.stream()).toList(), steps, parts);
    }
}
