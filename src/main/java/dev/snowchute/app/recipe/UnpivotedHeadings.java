package dev.snowchute.app.recipe;

import static java.util.stream.Collectors.toSet;

import dev.snowchute.app.mend.guess.Periods;
import dev.snowchute.model.format.FooterRules;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.task.Formats;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the new columns that a recipe's unpivot is meant for, such as another month, from those that it would turn into wrong rows. */
final class UnpivotedHeadings {
    /** The key, among what a recipe expects, of the unpivoted headings that are not periods, a line each. */
    private static final String EXPECTED = "unpivoted besides periods";

    private static final Pattern TOTAL =
            Pattern.compile("(?iU).*\\b(" + FooterRules.TOTAL + ")\\b.*|.*(" + FooterRules.LABEL_SIGNS + ").*");

    private UnpivotedHeadings() {}

    static void record(LoadPlan plan, Map<String, String> expected) {
        if (plan.choices().transforms().stream().anyMatch(Transform.Unpivot.class::isInstance)) {
            expected.put(EXPECTED, String.join("\n", besidesPeriods(plan)));
        }
    }

    /** Returns a sentence for each new heading that names a total, or that is not a period although all the earlier ones were. */
    static List<String> unexpected(LoadPlan plan, Map<String, String> expected) {
        String recorded = expected.get(EXPECTED);
        if (recorded == null) {
            return List.of();
        }
        Set<String> known = recorded.lines().map(Names::comparable).collect(toSet());
        return besidesPeriods(plan).stream()
                .filter(heading -> !known.contains(Names.comparable(heading))
                        && (known.isEmpty() || TOTAL.matcher(heading).matches()))
                .map(heading -> "The column “" + Formats.abbreviate(heading)
                        + "” is new, and unlike the others that become rows.")
                .toList();
    }

    /** Returns the headings, other than periods, of the columns that an unpivot takes and no transform names. */
    private static List<String> besidesPeriods(LoadPlan plan) {
        return plan.files().stream()
                .flatMap(file -> Stream.ofNullable(file.transforms()).flatMap(transforms -> {
                    Set<String> others = new HashSet<>(file.keys());
                    transforms.steps().forEach(step -> others.addAll(step.keys().values()));
                    return transforms.input().stream()
                            .filter(column -> column.isOwn() && !others.contains(column.key()));
                }))
                .map(column -> column.heading().strip().replaceAll("\\s+", " "))
                .distinct()
                .filter(heading -> !Periods.isPeriod(heading))
                .toList();
    }
}
