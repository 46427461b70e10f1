package dev.snowchute.infer;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.snowchute.format.OptionTable;
import dev.snowchute.infer.survey.Survey;
import dev.snowchute.model.format.Capability;
import dev.snowchute.model.format.TableOutline;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.option.ReadingOption;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.target.ExistingColumn;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.transform.TransformEffect;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.time.Year;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Makes a plan from a survey, the user's choices and the target. It reads no file, so it can run on every edit. */
public final class Planner {
    private static final String ADD = "add";
    private static final String SKIP = "skip";
    private static final int MOST_NEAR_TYPE_NOTES = 5;

    private final Survey survey;
    private final Choices choices;
    private final Target target;
    private final TypeInference inference;
    private final TableMapping mapping;
    private final OpenQuestions openQuestions = new OpenQuestions();
    private final List<String> notes;
    private final List<Failure> obstacles = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private final Map<String, ColumnType> lossless = new HashMap<>();
    private final Map<String, Integer> scales = new HashMap<>();
    private final Map<String, NearType> nearTypes = new HashMap<>();

    private Planner(Survey survey, Choices choices, Target target, Year now) {
        this.survey = survey;
        this.choices = choices;
        this.target = target;
        this.inference = new TypeInference(survey, choices, now);
        this.mapping = new TableMapping(survey, choices, target);
        this.notes = new ArrayList<>(survey.notes());
    }

    /** Proposes a plan; {@code now} decides which two-digit years are recent. */
    public static Proposal propose(Survey survey, Choices choices, Target target, Year now) {
        return new Planner(survey, choices, target, now).propose();
    }

    private boolean follows(ReadingOption<?> option) {
        return choices.format().has(option) && OptionTable.applies(option, survey.kind());
    }

    private Proposal propose() {
        notes.addAll(survey.differences());
        reviewTransforms();

        noteChosenOptions();
        Set<String> margins = MarginColumns.in(survey);
        List<Column> columns = new ArrayList<>();
        List<Survey.Field> fields =
                survey.fields().stream().filter(this::isWanted).toList();
        fields.forEach(field -> columns.add(column(field, margins.contains(field.key()))));
        noteMargins(columns.stream()
                .filter(column -> margins.contains(column.key())
                        && !column.included()
                        && choices.edit(column.key()).included() == null)
                .map(Column::key)
                .toList());
        noteNearTypes(columns.stream()
                .filter(column -> nearTypes.containsKey(column.key()))
                .toList());
        Set<String> names = columns.stream().map(Column::name).collect(Collectors.toCollection(HashSet::new));
        for (ColumnOrigin origin : ColumnOrigin.values()) {
            added(origin, names).ifPresent(columns::add);
        }
        LoadPlan plan = new LoadPlan(
                narrowed(fields.stream()
                        .filter(field -> !survey.nameKeys().contains(field.key()))
                        .toList()),
                columns,
                target,
                choices);
        review(plan);
        obstacles.addAll(ModeRequirements.unmet(plan));
        return new Proposal(
                plan,
                questions(),
                List.copyOf(notes),
                List.copyOf(obstacles),
                List.copyOf(doubts),
                lossless,
                scales,
                nearTypes,
                paths(),
                survey.transformed().effects());
    }

    private void noteChosenOptions() {
        if (follows(CommonOptions.PAD_SHORT_ROWS)) {
            notes.add("As you chose, fields missing at the end of a row load as NULL.");
        }
        if (follows(CommonOptions.KEEP_TOTALS)) {
            notes.add("As you chose, totals, notes and section headings load as rows.");
        }
        if (follows(CommonOptions.NULLS)) {
            notes.add("As you chose, " + String.join(", ", choices.format().all(CommonOptions.NULLS))
                    + " loads as NULL in every column.");
        }
    }

    /** Returns the survey's question alone if it is still open, and else those about the columns. */
    private List<Question> questions() {
        return Optional.ofNullable(survey.question())
                .filter(question -> question.kind() != Question.Kind.HEADER || !isHeaderKnown())
                .map(List::of)
                .orElseGet(openQuestions::all);
    }

    private List<Proposal.Path> paths() {
        return survey.fields().stream()
                .filter(field -> !field.path().isEmpty())
                .map(field -> new Proposal.Path(
                        field.path(), field.key(), inference.guess(field).type()))
                .toList();
    }

    private void reviewTransforms() {
        survey.transformed()
                .questions()
                .forEach(question ->
                        openQuestions.raise(question.kind(), question.columns().get(0), () -> question));
        List<TransformEffect> effects = survey.transformed().effects();
        for (int i = 0; i < effects.size(); i++) {
            String refusal = effects.get(i).refusal();
            if (refusal != null) {
                obstacles.add(new Failure(
                        "Transform " + (i + 1) + " ("
                                + effects.get(i).transform().describe() + ") cannot apply.",
                        refusal));
            }
        }
    }

    /** Whether a recipe or the table already has the names of the first row, which shows that it is a header. */
    private boolean isHeaderKnown() {
        Set<String> existing = target.existing().stream()
                .map(column -> Names.comparable(column.name()))
                .collect(Collectors.toSet());
        return survey.fields().stream()
                        .allMatch(field -> choices.edit(field.key()).included() != null)
                || survey.fields().stream().anyMatch(field -> existing.contains(Names.comparable(field.key())));
    }

    private void noteMargins(List<String> keys) {
        if (!keys.isEmpty()) {
            notes.add(
                    keys.size() == 1
                            ? "The column " + keys.get(0) + " has neither a name nor values, and is left out."
                            : "The columns " + Formats.abbreviate(String.join(", ", keys), 100)
                                    + " have neither names nor values, and are left out.");
        }
    }

    /** Says why these columns are text: each by itself, or in one note if there are many. */
    private void noteNearTypes(List<Column> columns) {
        if (columns.size() > MOST_NEAR_TYPE_NOTES) {
            notes.add(Formats.count(columns.size(), "column") + " are text only because of a few values: "
                    + Formats.abbreviate(columns.stream().map(Column::name).collect(Collectors.joining(", ")), 100)
                    + ". In the first, " + columns.get(0).reason() + ".");
            return;
        }
        for (Column column : columns) {
            boolean one = requireNonNull(nearTypes.get(column.key())).oddCount() == 1;
            notes.add(column.name() + " is text only because of " + (one ? "a rare value: " : "a few values: ")
                    + column.reason() + ".");
        }
    }

    private boolean isWanted(Survey.Field field) {
        return !field.isNested()
                || requireNonNullElse(choices.edit(field.key()).included(), mapping.of(field.key()) != null);
    }

    /** Returns the files with only those paths that are columns. Keyed records may have thousands. */
    private List<PlannedFile> narrowed(List<Survey.Field> fields) {
        List<String> keys = fields.stream().map(Survey.Field::key).toList();
        List<List<String>> paths = fields.stream().map(Survey.Field::path).toList();
        return survey.files().stream()
                .map(file -> file.format().kind().has(Capability.KEYED_RECORDS) && file.transforms() == null
                        ? new PlannedFile(file.source(), file.format().withPaths(paths), keys, keys, TableOutline.WHOLE)
                        : file)
                .toList();
    }

    private Column column(Survey.Field field, boolean margin) {
        String key = field.key();
        ColumnEdit edit = choices.edit(key);
        ExistingColumn into = mapping.of(key);
        TypeInference.Guess guess = inference.guess(field);
        lossless.put(key, guess.type());
        scales.put(key, inference.scale(field));
        boolean isNew = into == null && !target.existing().isEmpty();
        String answer = choices.answers().get(Question.Kind.NEW_COLUMNS);
        // The name of a folder or sheet does not widen a table unasked, nor stop an append with a question.
        boolean fromName = survey.nameKeys().contains(key);
        boolean skipped = fromName ? !ADD.equals(answer) : SKIP.equals(answer);
        boolean included = requireNonNullElse(edit.included(), !(margin && into == null) && !(isNew && skipped));
        String name = into != null ? into.name() : requireNonNullElse(edit.name(), key);
        TypeInference.Guess typed = into != null ? tablesType(into, included) : chosenType(edit, guess);
        if (!included && edit.included() == null && !margin) {
            notes.add(
                    key + (fromName ? ", from " + namesOf(key) + "," : "") + " is not in the table, and is left out.");
        } else if (included && fromName) {
            notes.add(name + " comes from " + namesOf(key) + ".");
        }
        Column column = new Column(
                key,
                name,
                ColumnOrigin.FIELD,
                typed.type(),
                inference.valueFormat(field, typed.type()),
                edit.accepted(),
                into != null && !into.nullable(),
                included,
                typed.reason());
        if (included) {
            inference.raiseQuestions(field, column, openQuestions);
            if (into != null && typed.type().kind().isNumeric()) {
                inference
                        .cutIdentifier(field)
                        .ifPresent(value -> doubts.add("Load " + name + " as numbers, although " + value
                                + " seems to be an identifier whose last digits a spreadsheet has lost."));
            }
            NearType near = typed.near();
            if (near != null && edit.type() == null) {
                nearTypes.put(key, near);
            }
            if (!edit.nulls().isEmpty()) {
                notes.add("As you chose, " + String.join(", ", edit.nulls()) + " loads as NULL in " + name + ".");
            }
        }
        if (included && isNew && edit.included() == null && answer == null) {
            openQuestions.raise(Question.Kind.NEW_COLUMNS, name, Planner::newColumnsQuestion);
        }
        return column;
    }

    private String namesOf(String key) {
        return survey.isSheetColumn(key) ? "the sheets' names" : "the folders' names";
    }

    private static TypeInference.Guess chosenType(ColumnEdit edit, TypeInference.Guess guess) {
        ColumnType type = edit.type();
        if (type == null && !edit.patterns().isEmpty()) {
            type = ColumnType.of(edit.patterns().stream()
                    .map(DatePattern::kind)
                    .max(Comparator.naturalOrder())
                    .orElseThrow());
        }
        return type == null || (type.equals(guess.type()) && edit.patterns().isEmpty())
                ? guess
                : new TypeInference.Guess(type, "You chose this type");
    }

    private TypeInference.Guess tablesType(ExistingColumn into, boolean included) {
        Optional<ColumnType> type = ColumnType.parse(into.type());
        if (type.isEmpty() && included) {
            obstacles.add(new Failure(
                    "The table's column " + into.name() + " is " + into.type() + ", which Snowchute cannot check.",
                    "Leave that column out."));
        }
        return new TypeInference.Guess(type.orElse(ColumnType.TEXT), "The table's column has this type");
    }

    private static Question newColumnsQuestion() {
        return new Question(
                Question.Kind.NEW_COLUMNS,
                List.of(),
                "The files have columns that the table lacks. Should they be added?",
                List.of(
                        new Question.Option(ADD, "Add them to the table", "Its earlier rows get NULL"),
                        new Question.Option(SKIP, "Leave them out", "Their values are not loaded")));
    }

    /** A column about the load itself: added on request, and filled unasked where the table already has it. */
    private Optional<Column> added(ColumnOrigin origin, Set<String> names) {
        ColumnEdit edit = choices.edit(origin.key());
        ExistingColumn into = mapping.of(origin.key());
        boolean fits = into != null && ColumnType.parse(into.type()).equals(Optional.of(origin.type()));
        boolean needed = origin == ColumnOrigin.SOURCE_FILE
                && target.mode() == Mode.REPLACE_FILES
                && target.writeOptions().range() == null
                && (into != null || !target.state().exists());
        if (origin == ColumnOrigin.FIELD || !requireNonNullElse(edit.included(), fits || needed)) {
            return Optional.empty();
        }
        if (into != null && !fits) {
            obstacles.add(new Failure(
                    "The table's column " + into.name() + " is " + into.type() + ", not " + origin.type() + ".",
                    "Leave it out or rename it."));
        }
        String name = into != null
                ? into.name()
                : edit.name() != null ? edit.name() : Names.claimUnique(origin.name(), names);
        return Optional.of(new Column(
                origin.key(),
                name,
                origin,
                origin.type(),
                ValueFormat.PLAIN,
                Set.of(),
                false,
                true,
                origin.description()));
    }

    private void review(LoadPlan plan) {
        if (!plan.loads(ColumnOrigin.FIELD)) {
            obstacles.add(new Failure("Every column is left out.", "Include at least one."));
        }
        Set<String> names = new HashSet<>();
        for (Column column : plan.loaded()) {
            if (!names.add(column.name())) {
                obstacles.add(
                        new Failure("Two columns are named " + column.name() + ".", "Rename one, or leave it out."));
            }
        }
        for (ExistingColumn column : target.existing()) {
            if (names.contains(column.name())) {
                continue;
            }
            if (column.nullable() || column.filled()) {
                notes.add("The table's column " + column.name() + " is not in the files, and gets "
                        + (column.filled() ? "its default" : "NULL")
                        + (target.mode() == Mode.UPDATE ? " in new rows. Updated rows keep their value." : "."));
            } else if (target.mode() == Mode.UPDATE) {
                notes.add("The table's column " + column.name()
                        + " is NOT NULL and not in the files, so the load fails if a key is new.");
            } else {
                obstacles.add(new Failure(
                        "The table's column " + column.name() + " is NOT NULL, and nothing is loaded into it.",
                        "Give a column of the files that name."));
            }
        }
    }
}
