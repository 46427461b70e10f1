package dev.snowchute.infer;

import static java.util.Objects.requireNonNull;

import dev.snowchute.infer.survey.Survey;
import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.ValueFormat;
import java.time.Year;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How the numbers or dates that a transform reads are written, inferred as it is for a column that is loaded.
 *
 * @param questions what the values do not settle
 */
public record InputFormat(ValueFormat valueFormat, List<Question> questions) {
    /**
     * Infers the format of one column's values.
     *
     * @param survey the files as they are, whose other columns are evidence too
     * @param edit its type is a number or a time, whichever the transform reads
     */
    public static InputFormat infer(
            Survey survey,
            String key,
            ColumnProfile values,
            ColumnEdit edit,
            Map<Question.Kind, String> answers,
            Year now) {
        Survey.Field field = new Survey.Field(key, true, values, new DeclaredTypes(), List.of());
        ColumnType type = requireNonNull(edit.type());
        Choices choices = Choices.NONE.editing(key, any -> edit);
        for (Map.Entry<Question.Kind, String> answer : answers.entrySet()) {
            choices = choices.answering(answer.getKey(), answer.getValue());
        }
        TypeInference inference = new TypeInference(
                survey.withFields(Stream.concat(
                                survey.fields().stream()
                                        .filter(other -> !other.key().equals(key)),
                                Stream.of(field))
                        .toList()),
                choices,
                now);
        ValueFormat format = inference.valueFormat(field, type);
        OpenQuestions open = new OpenQuestions();
        inference.raiseQuestions(
                field, new Column(key, key, ColumnOrigin.FIELD, type, format, Set.of(), false, true, ""), open);
        return new InputFormat(format, open.all());
    }
}
