package dev.snowchute.sql;

import java.util.List;

/**
 * The statements of a load. The SQL pane, Copy and the executor all take them from here.
 *
 * @param remarks what the reader should know before running it
 * @param parts what the relay route writes
 */
public record Script(String title, List<String> remarks, List<Step> steps, List<Part> parts) {
    static Script ofOne(String title, String sql) {
        return new Script(title, List.of(), List.of(Step.of(Step.Kind.DEFINE, "", sql)), List.of());
    }

    public String text() {
        StringBuilder text = new StringBuilder(Sql.comment(title)).append('\n');
        remarks.forEach(line -> text.append(Sql.comment(line)).append('\n'));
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

    public Script asDraft(String why) {
        return new Script("DRAFT. " + why + " " + title, remarks, steps, parts);
    }

    public Script only(Step.Kind... kinds) {
        return new Script(
                title,
                remarks,
                steps.stream()
                        .filter(step -> List.of(kinds).contains(step.kind()))
                        .toList(),
                parts);
    }
}
