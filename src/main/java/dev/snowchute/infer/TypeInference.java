package dev.snowchute.infer;

import static java.util.Objects.requireNonNull;

import dev.snowchute.format.DeclaredCellType;
import dev.snowchute.infer.meaning.OtherColumns;
import dev.snowchute.infer.meaning.OtherMeanings;
import dev.snowchute.infer.meaning.StrayValues;
import dev.snowchute.infer.survey.Survey;
import dev.snowchute.infer.type.BooleanEvidence;
import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.infer.type.DateEvidence;
import dev.snowchute.infer.type.Evidence;
import dev.snowchute.infer.type.ExampleValue;
import dev.snowchute.infer.type.NumberEvidence;
import dev.snowchute.model.format.FileKind;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.ColumnType.Kind;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.model.type.NumberStyle;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.task.Formats;
import java.time.Year;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a column the type that all of its values survive, and the value format in which to read them as any type. */
final class TypeInference {
    /** Names under which eight digits are a date. Under other names they are a number, which loses nothing either. */
    private static final Pattern DATE_NAME = Pattern.compile(
            "(?!.*(ID|KEY)$).*((?<!UP|CANDI|VALI|MAN)DATE|DATUM|FECHA|TIMESTAMP).*|(.*_)?(DAY|TIME|DT|TS|DOB|ON|AT)_?");

    private static final int ODD_EXAMPLES = 6;

    private final Choices choices;
    private final FileKind format;
    private final DecimalSeparatorInference numbers;
    private final DateInference dates;

    /**
     * A type and why the column has it.
     *
     * @param near the type that it would have but for a few values
     */
    record Guess(ColumnType type, String reason, @Nullable NearType near) {
        Guess(ColumnType type, String reason) {
            this(type, reason, null);
        }
    }

    TypeInference(Survey survey, Choices choices, Year now) {
        this.choices = choices;
        this.format = survey.kind();
        this.numbers = new DecimalSeparatorInference(survey, choices);
        this.dates =
                new DateInference(survey, choices, now, numbers.filesPoint().equals(Optional.of(',')));
    }

    /** Returns the user's edit of a column. Numbers that the format stores as numbers always have a decimal point, so the edit says so. */
    private ColumnEdit editOf(Survey.Field field) {
        ColumnEdit edit = choices.edit(field.key());
        return field.declaredTypes().isPointed() ? edit.withPoint('.') : edit;
    }

    Guess guess(Survey.Field field) {
        return DeclaredTypeInference.guess(field, format, numbers.choose(field.profile(), editOf(field)))
                .orElseGet(() -> fromText(field));
    }

    private Guess fromText(Survey.Field field) {
        ColumnProfile profile = field.profile();
        ExampleValue first = profile.first();
        if (first == null) {
            return new Guess(
                    ColumnType.TEXT,
                    profile.isBlank() ? "It has no values" : "It has only null markers, which stay text");
        }

        List<Evidence> readings = new ArrayList<>(List.of(numbers.choose(profile, editOf(field)), profile.truth()));
        dates.choose(profile)
                .ifPresent(date -> readings.add(DATE_NAME.matcher(field.key()).matches() ? 0 : readings.size(), date));
        if (profile.truth().readsAll()
                && profile.truth().isInWords()
                && profile.markers().stream().anyMatch("none"::equalsIgnoreCase)) {
            return new Guess(ColumnType.TEXT, "None may be a third answer beside " + first.value());
        }
        Optional<ExampleValue> foreign = numbers.readByAnotherFilesRule(profile, editOf(field));
        if (foreign.isPresent()) {
            return new Guess(
                    ColumnType.TEXT,
                    foreign.get() + " could be read two ways, and its file may not write numbers as the others do");
        }
        for (Evidence reading : readings) {
            if (reading.readsAll() && reading.objection().isEmpty()) {
                if (field.declaredTypes().has(DeclaredCellType.STRING) && !(reading instanceof DateEvidence)) {
                    return new Guess(ColumnType.TEXT, first + " is a string in the JSON");
                }
                return otherMeaning(field, reading)
                        .map(why -> new Guess(ColumnType.TEXT, why))
                        .orElseGet(() -> new Guess(reading.type(), reading.reason() + markers(profile)));
            }
        }
        Evidence nearest = Collections.max(readings, Comparator.comparingLong(Evidence::hits));
        boolean words = nearest.hits() == 0 && !first.value().endsWith("%");
        return new Guess(
                ColumnType.TEXT,
                words ? first + " is not a number or a date" : nearest.objection(),
                nearType(field, nearest).orElse(null));
    }

    /** Returns the reading's type, if only a few stray values keep the column from having it. */
    private Optional<NearType> nearType(Survey.Field field, Evidence reading) {
        ColumnProfile profile = field.profile();
        long misses = profile.misses(reading).orElse(0);
        boolean textAnyway = reading instanceof DateEvidence
                ? dates.isAnsweredAsText(profile)
                : field.declaredTypes().has(DeclaredCellType.STRING);
        if (misses == 0 || misses > reading.hits() || textAnyway) {
            return Optional.empty();
        }
        NearType near = new NearType(
                reading.type(),
                valueFormat(field, reading.type()),
                reading instanceof BooleanEvidence truth ? truth.pair() : List.of(),
                misses,
                List.of());
        Map<Boolean, List<String>> first =
                profile.firstValues().stream().collect(Collectors.partitioningBy(near::isOdd));
        List<String> odd = Stream.concat(
                        requireNonNull(first.get(true)).stream().map(Formats::abbreviate),
                        reading.firstMisses().stream())
                .distinct()
                .limit(ODD_EXAMPLES)
                .toList();
        return new StrayValues(field.key(), reading, requireNonNull(first.get(false)), odd, misses)
                        .areLikely(columnsBeside(field))
                ? Optional.of(near.withExamples(odd))
                : Optional.empty();
    }

    private OtherColumns columnsBeside(Survey.Field field) {
        return new OtherColumns(numbers.pointsBeside(field), dates.showsFullYears());
    }

    /** Returns why the column stays text although every value fits this reading. */
    private Optional<String> otherMeaning(Survey.Field field, Evidence reading) {
        if (reading instanceof DateEvidence && dates.isAnsweredAsText(field.profile())) {
            return Optional.of("You chose that these are not dates");
        }
        return OtherMeanings.find(field.key(), field.profile(), reading, columnsBeside(field));
    }

    /** Returns a value such as 1.23457E+11, if the column seems to hold identifiers that a spreadsheet has cut short. */
    Optional<ExampleValue> cutIdentifier(Survey.Field field) {
        NumberEvidence evidence = numbers.choose(field.profile(), editOf(field));
        return Optional.ofNullable(evidence.cut())
                .filter(cut -> !field.declaredTypes().has(DeclaredCellType.NUMBER)
                        && OtherMeanings.areCutIdentifiers(field.key(), field.profile(), evidence));
    }

    private static String markers(ColumnProfile profile) {
        List<String> markers =
                profile.markers().stream().filter(marker -> !marker.isEmpty()).toList();
        return markers.isEmpty()
                ? ""
                : "; " + String.join(", ", markers) + (markers.size() == 1 ? " is" : " are") + " null";
    }

    /** The scale that fits most of the column, for a user who has asked only for a NUMBER. */
    int scale(Survey.Field field) {
        int scale = numbers.choose(field.profile(), editOf(field)).scale();
        return Math.min(scale, ColumnType.MAX_DIGITS - 1);
    }

    ValueFormat valueFormat(Survey.Field field, ColumnType type) {
        ColumnProfile profile = field.profile();
        ColumnEdit edit = editOf(field);
        Set<String> nulls = new LinkedHashSet<>(choices.format().all(CommonOptions.NULLS));
        nulls.addAll(edit.nulls());
        boolean declared = isDeclared(field, type);
        if (declared && type.kind().isTemporal()) {
            return new ValueFormat(
                    NumberStyle.PLAIN,
                    DeclaredTypeInference.patternsOf(
                            field.declaredTypes().declared().orElseThrow().kind()),
                    0,
                    List.copyOf(nulls),
                    false);
        }
        if (declared || type.kind() == Kind.VARCHAR || type.kind().isOpaque()) {
            return new ValueFormat(NumberStyle.PLAIN, List.of(), 0, List.copyOf(nulls), false);
        }
        nulls.addAll(profile.markers());
        NumberStyle style =
                type.kind().isNumeric() ? numbers.choose(profile, edit).style() : NumberStyle.PLAIN;
        List<DatePattern> patterns = List.of();
        if (type.kind().isTemporal()) {
            patterns = !edit.patterns().isEmpty()
                    ? edit.patterns()
                    : dates.choose(profile).map(DateEvidence::patterns).orElse(List.of());
        }
        return new ValueFormat(style, patterns, dates.century(), List.copyOf(nulls), profile.padded());
    }

    /** Whether the values are of a declared type like this one, and so have one spelling and no markers for null. */
    private static boolean isDeclared(Survey.Field field, ColumnType type) {
        return field.declaredTypes()
                .declared()
                .map(ColumnType::kind)
                .filter(own -> own == type.kind()
                        || (own.isNumeric() && type.kind().isNumeric())
                        || (own.isTemporal() && type.kind().isTemporal()))
                .isPresent();
    }

    /** Raises a question for each ambiguity in reading the field as this column. */
    void raiseQuestions(Survey.Field field, Column column, OpenQuestions openQuestions) {
        if (column.type().kind().isNumeric()) {
            numbers.raiseQuestions(field.profile(), editOf(field), column.name(), openQuestions);
        } else if (column.type().kind().isTemporal() && !isDeclared(field, column.type())) {
            dates.raiseQuestions(field.profile(), editOf(field), column.name(), openQuestions);
        }
    }
}
