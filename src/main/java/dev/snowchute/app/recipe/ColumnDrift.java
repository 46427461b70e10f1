package dev.snowchute.app.recipe;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.ChangedMeanings;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.task.Formats;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the columns that a recipe knows, but whose values no longer mean what they did. */
final class ColumnDrift {
    /** The key, among what a recipe expects, of the columns whose lists or objects load as text, a line each. */
    private static final String NESTED_AS_TEXT = "nested values as text";

    private ColumnDrift() {}

    /** Adds to a new recipe's expectations. */
    static void record(Inspection inspection, Map<String, String> expected) {
        String nested = inspection.plan().loaded().stream()
                .filter(column -> isNestedAsText(column, inspection))
                .map(Column::key)
                .collect(joining("\n"));
        if (!nested.isEmpty()) {
            expected.put(NESTED_AS_TEXT, nested);
        }
    }

    private static boolean isNestedAsText(Column column, Inspection inspection) {
        return column.type().kind() == ColumnType.Kind.VARCHAR
                && inspection
                                .proposal()
                                .lossless()
                                .getOrDefault(column.key(), ColumnType.TEXT)
                                .kind()
                        == ColumnType.Kind.VARIANT;
    }

    /** Returns a sentence for each difference. */
    static List<String> of(Inspection inspection, Recipe recipe) {
        List<String> differences = new ArrayList<>();
        ChangedMeanings.headings(inspection.plan(), recipe.sources())
                .forEach(changed ->
                        differences.add(changed.column() + ": the heading is now “" + Formats.abbreviate(changed.now())
                                + "”, not “" + Formats.abbreviate(changed.before()) + "”."));
        Map<String, Recipe.Field> known = new HashMap<>();
        recipe.columns().forEach(field -> known.put(field.key(), field));
        Set<String> nested =
                recipe.expected().getOrDefault(NESTED_AS_TEXT, "").lines().collect(toSet());
        for (Column column : inspection.plan().loaded()) {
            Recipe.Field field = known.get(column.key());
            if (field == null) {
                continue;
            }
            String currency = column.valueFormat().number().currency();
            if (!currency.isEmpty() && !currency.equals(field.currency())) {
                differences.add(column.name() + ": amounts are now in " + currency
                        + (field.currency().isEmpty() ? "." : ", not " + field.currency() + "."));
            }
            // A recipe without headings does not record nested values either.
            if (!field.heading().isEmpty() && !nested.contains(column.key()) && isNestedAsText(column, inspection)) {
                differences.add(column.name() + ": it now has lists or objects, and its column is text.");
            }
        }
        return differences;
    }
}
