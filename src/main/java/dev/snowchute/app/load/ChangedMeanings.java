package dev.snowchute.app.load;

import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.target.EarlierColumns;
import dev.snowchute.task.Formats;
import java.util.List;
import java.util.stream.Stream;

/** Finds the columns that fit the table, but may not hold what an earlier load put there. */
public final class ChangedMeanings {
    /** A column whose heading has other symbols than before. */
    public record Heading(String column, String before, String now) {}

    private ChangedMeanings() {}

    public static List<Heading> headings(LoadPlan plan, EarlierColumns earlier) {
        if (earlier.byName().isEmpty()) {
            return List.of();
        }
        List<Column> loaded = plan.loaded();
        return plan.headers().stream()
                .flatMap(headings -> loaded.stream().flatMap(column -> {
                    String now = headings.getOrDefault(column.key(), "");
                    return earlier
                            .headingUnlike(column.name(), now)
                            .map(before -> new Heading(column.name(), before, now))
                            .stream();
                }))
                .distinct()
                .toList();
    }

    /** Returns a sentence to confirm for each heading or currency that is unlike that of the table's last load. */
    static List<String> toConfirm(LoadPlan plan) {
        EarlierColumns earlier = plan.target().facts().earlierColumns();
        Stream<String> headings = headings(plan, earlier).stream()
                .map(changed -> "Load “" + Formats.abbreviate(changed.now()) + "” into " + changed.column()
                        + ", although the last load put “" + Formats.abbreviate(changed.before()) + "” there.");
        Stream<String> currencies = plan.loaded().stream().flatMap(column -> {
            String now = column.valueFormat().number().currency();
            return earlier
                    .currencyUnlike(column.name(), now)
                    .map(before ->
                            "Load amounts in " + now + " into " + column.name() + ", although the last load's were in "
                                    + before + ". The table does not keep the currency.")
                    .stream();
        });
        return Stream.concat(headings, currencies).toList();
    }
}
