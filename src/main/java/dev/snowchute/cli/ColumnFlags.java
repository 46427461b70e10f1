package dev.snowchute.cli;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.Origin;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Applies flags of the form COLUMN=VALUE. A column goes by its name in the file, or by the one it was given. */
final class ColumnFlags {
    private final List<Column> columns;
    private Choices choices;

    ColumnFlags(Choices choices, List<Column> columns) {
        this.choices = choices;
        this.columns = columns;
    }

    Choices choices() {
        return choices;
    }

    void set(List<String> pairs, BiFunction<ColumnEdit, String, ColumnEdit> change) {
        for (String pair : pairs) {
            int equals = pair.indexOf('=');
            if (equals < 1) {
                throw new Failure("\"" + pair + "\" is not of the form COLUMN=VALUE.", "");
            }
            edit(pair.substring(0, equals), edit -> change.apply(edit, pair.substring(equals + 1)));
        }
    }

    void edit(String column, UnaryOperator<ColumnEdit> change) {
        choices = choices.editing(keyOf(column), change);
    }

    private String keyOf(String name) {
        List<String> keys = Stream.concat(
                        columns.stream().map(Column::key),
                        Arrays.stream(Origin.values())
                                .filter(origin -> origin != Origin.FIELD)
                                .map(Origin::key))
                .toList();
        return Stream.<Predicate<String>>of(
                        key -> key.equals(Names.tidy(name)),
                        key -> Names.typed(name).equals(choices.edit(key).name()),
                        key -> Names.loose(key).equals(Names.loose(name)))
                .flatMap(matches -> keys.stream().filter(matches))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "There is no column " + name + ".",
                        "There are: "
                                + Words.brief(columns.stream().map(Column::key).collect(joining(", ")), 400) + "."));
    }

    static <T> T oneOf(String typed, List<T> values) {
        return values.stream()
                .filter(value -> value.toString().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "\"" + typed + "\" is not one of: "
                                + values.stream()
                                        .map(String::valueOf)
                                        .collect(joining(" "))
                                        .toLowerCase(Locale.ROOT),
                        ""));
    }
}
