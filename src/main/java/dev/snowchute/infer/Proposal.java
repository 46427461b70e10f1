package dev.snowchute.infer;

import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.transform.TransformEffect;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.task.Failure;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A plan and what stands between it and a load.
 *
 * @param notes what the user should know about how the files and columns are taken
 * @param obstacles what the user must change
 * @param doubts what the user must confirm, as values fit the table but may be wrong
 * @param lossless per column key, the type that all of its values survive
 * @param numberScales per column key, the most decimals that any of its numbers has
 * @param nearTypes per key of a loaded column that is text because of a few values, the type that the others fit. A column whose
 *     type the user or the table has set has none
 * @param effects what each transform did to the rows that were read
 */
public record Proposal(
        LoadPlan plan,
        List<Question> questions,
        List<String> notes,
        List<Failure> obstacles,
        List<String> doubts,
        Map<String, ColumnType> lossless,
        Map<String, Integer> numberScales,
        Map<String, NearType> nearTypes,
        List<Path> paths,
        List<TransformEffect> effects) {
    /** A path in JSON records, with the key and the type of the column that it gives. */
    public record Path(List<String> keys, String column, ColumnType type) {}

    /** Whether the plan's format is only the first of several, until the user has chosen one. */
    public boolean asksFormat() {
        return questions.stream().anyMatch(question -> question.kind() == Question.Kind.FORMAT);
    }

    public Proposal withNotes(List<String> first) {
        return new Proposal(
                plan,
                questions,
                Stream.concat(first.stream(), notes.stream()).toList(),
                obstacles,
                doubts,
                lossless,
                numberScales,
                nearTypes,
                paths,
                effects);
    }

    public Proposal withPlan(LoadPlan other) {
        return new Proposal(
                other, questions, notes, obstacles, doubts, lossless, numberScales, nearTypes, paths, effects);
    }
}
