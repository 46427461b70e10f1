package dev.snowchute.app.memory;

import static java.util.Objects.requireNonNull;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.check.ColumnStats;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.task.Formats;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Compares how dates and numbers were written last time with how the open files write them. */
final class RememberedFormats {
    private RememberedFormats() {}

    /** Returns how a column's dates or numbers are read, in words that complete "written"; empty if nothing shows that. */
    static Optional<String> of(LoadPlan plan, Column column) {
        return inWords(
                column.valueFormat().patterns().stream()
                        .map(DatePattern::toString)
                        .toList(),
                Objects.toString(plan.pointOf(column), ""));
    }

    private static Optional<String> inWords(List<String> dateFormats, String point) {
        if (!dateFormats.isEmpty()) {
            return Optional.of("as " + dateFormats.stream().sorted().collect(Collectors.joining(" or ")));
        }
        return point.isEmpty()
                ? Optional.empty()
                : Optional.of(point.equals(",") ? "with a decimal comma" : "with a decimal point");
    }

    /** Returns the columns that detection, with no question about them, reads otherwise than the trial does. */
    static List<Column> disputed(Inspection detected, Inspection trial) {
        Set<String> open = detected.proposal().questions().stream()
                .flatMap(question -> question.columns().stream())
                .collect(Collectors.toSet());
        Map<String, Column> settled = detected.plan().loaded().stream()
                .filter(column -> !open.contains(column.name()))
                .collect(Collectors.toMap(Column::key, column -> column));
        return trial.plan().loaded().stream()
                .filter(column -> settled.containsKey(column.key())
                        && conflict(column, requireNonNull(settled.get(column.key())), trial.plan()))
                .toList();
    }

    private static boolean conflict(Column remembered, Column detected, LoadPlan trial) {
        if (remembered.type().kind().isTemporal()) {
            return !remembered
                    .valueFormat()
                    .patterns()
                    .containsAll(detected.valueFormat().patterns());
        }
        Character point = trial.pointOf(remembered);
        return point != null
                && detected.showsPoint()
                && point != detected.valueFormat().number().point();
    }

    /**
     * Returns the trial's choices without the spellings that the files' values contradict. One column that does so puts the
     * others in doubt, whose values may read either way.
     */
    static Choices withoutContradicted(Inspection detected, Inspection trial) {
        Choices choices = trial.plan().choices();
        for (Column contradicted : disputed(detected, trial)) {
            if (misfits(trial, contradicted) == 0) {
                continue;
            }
            boolean dates = contradicted.type().kind().isTemporal();
            choices = choices.withoutAnswer(dates ? Question.Kind.DATE_ORDER : Question.Kind.NUMBER_FORMAT);
            for (Column column : trial.plan().loaded()) {
                if (!dates) {
                    choices = choices.editing(column.key(), edit -> edit.withPoint(null));
                } else if (column.equals(contradicted)
                        || column.valueFormat().patterns().stream().anyMatch(DatePattern::isSwappable)) {
                    choices = choices.editing(column.key(), edit -> edit.withPatterns(List.of()));
                }
            }
        }
        return choices;
    }

    /** Returns a sentence for each column that keeps last time's spelling against what detection suggests. */
    static List<String> overruling(Inspection detected, Inspection trial) {
        return disputed(detected, trial).stream()
                .flatMap(column -> of(trial.plan(), column).stream()
                        .map(spelling -> column.name() + " is read " + spelling
                                + " like last time, although the file alone suggests otherwise."))
                .toList();
    }

    /** Returns a sentence for each column that is read otherwise than in the recipe, or whose values do not all fit. */
    static List<String> differences(Inspection inspection, Recipe recipe) {
        Map<String, Recipe.Field> fields = recipe.columns().stream()
                .collect(Collectors.toMap(Recipe.Field::key, field -> field, (first, second) -> first));
        List<String> sentences = new ArrayList<>();
        for (Column column : inspection.plan().loaded()) {
            Recipe.Field field = fields.get(column.key());
            if (field == null) {
                continue;
            }
            Optional<String> before = inWords(field.dateFormats(), field.decimalSeparator());
            Optional<String> now = of(inspection.plan(), column);
            long misfits = misfits(inspection, column);
            if (before.isPresent() && now.isPresent() && !before.equals(now)) {
                sentences.add(column.name() + " is now written " + now.get() + ", not " + before.get() + ".");
            } else if (misfits > 0) {
                sentences.add(column.name() + " has " + Formats.count(misfits, "value") + " that cannot load as "
                        + field.type()
                        + before.filter(any -> column.type().kind().isTemporal())
                                .map(spelling -> ", written " + spelling)
                                .orElse("")
                        + ".");
            }
        }
        return sentences;
    }

    private static long misfits(Inspection inspection, Column column) {
        ColumnStats stats = inspection.findings().columns().get(column.key());
        return stats == null ? 0 : stats.failing();
    }
}
