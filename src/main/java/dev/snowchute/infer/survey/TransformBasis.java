package dev.snowchute.infer.survey;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.transform.Transform;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The choices that the survey of transformed rows depends on, besides those of the files' own survey.
 *
 * @param renamed the key of each renamed column, by its new name, where a transform might use that name
 * @param answers to the questions on how numbers and dates are written
 * @param spellings by key, the decimal separator and date formats that are set for columns which filters read as they load
 */
public record TransformBasis(
        List<Transform> transforms,
        Map<String, String> renamed,
        Map<Question.Kind, String> answers,
        Map<String, ColumnEdit> spellings) {
    public static TransformBasis of(Choices choices) {
        Set<String> used = choices.transforms().stream()
                .flatMap(transform -> transform.columns().stream())
                .map(Names::comparable)
                .collect(toSet());
        Map<String, String> renamed = new HashMap<>();
        choices.edits().forEach((key, edit) -> {
            String name = edit.name();
            if (name != null && !name.equals(key) && used.contains(Names.comparable(name))) {
                renamed.put(name, key);
            }
        });
        Map<Question.Kind, String> answers = new HashMap<>(choices.answers());
        answers.keySet()
                .retainAll(Set.of(Question.Kind.DATE_ORDER, Question.Kind.CENTURY, Question.Kind.NUMBER_FORMAT));
        return new TransformBasis(choices.transforms(), renamed, answers, spellingsOf(choices));
    }

    private static Map<String, ColumnEdit> spellingsOf(Choices choices) {
        Set<String> compared = new HashSet<>();
        Set<String> changed = new HashSet<>();
        for (Transform transform : choices.transforms()) {
            if (transform instanceof Transform.Filter filter
                    && filter.condition().bound().isPresent()) {
                transform.columns().forEach(name -> compared.add(Names.comparable(name)));
            } else if (!compared.isEmpty() && !transform.changesRows()) {
                transform.columns().forEach(name -> changed.add(Names.comparable(name)));
            }
        }
        // A column that is changed after its filter may load in another spelling than the filter sees.
        compared.removeAll(changed);
        Map<String, ColumnEdit> spellings = new HashMap<>();
        choices.edits().forEach((key, edit) -> {
            ColumnEdit spelling = ColumnEdit.NONE.withPoint(edit.point()).withPatterns(edit.patterns());
            if (!spelling.equals(ColumnEdit.NONE)
                    && (compared.contains(Names.comparable(key))
                            || compared.contains(Names.comparable(requireNonNullElse(edit.name(), key))))) {
                spellings.put(key, spelling);
            }
        });
        return spellings;
    }
}
