package dev.snowchute.app.recipe;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.snowchute.app.inspect.LayoutEdits;
import dev.snowchute.format.OptionTable;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.option.OptionSyntax;
import dev.snowchute.model.option.ReadingOption;
import dev.snowchute.model.overlap.OverlapAnswer;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.NonDataConsent;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.Staging;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.model.type.LossyChange;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.settings.StoredBucketAccess;
import dev.snowchute.store.transform.TransformJson;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Converts between a plan's values and the text of a recipe, which people may edit. */
final class RecipeMapper {
    private static final String KEEP_STAGE = "keep-stage";
    private static final String FILE_FORMAT = "file-format";
    private static final String SKIP_BAD_FILES = "skip-bad-files";
    private static final String SKIP_NON_DATA = "skip-non-data";
    private static final String CHECK_HERE = "check-here";
    private static final String OVERLAPPING_ROWS = "overlapping-rows";
    private static final OptionSyntax<String> SKIP_OR_APPEND =
            OptionSyntax.word("skip|append", "skip|append", "skip or append");

    /** The keys among a recipe's options that are not reading options. */
    private static final Set<String> OTHER_KEYS =
            Set.of(KEEP_STAGE, FILE_FORMAT, SKIP_BAD_FILES, SKIP_NON_DATA, CHECK_HERE, OVERLAPPING_ROWS);

    private RecipeMapper() {}

    /** Returns a recipe's route. It names an internal stage, so that later files are uploaded there too. */
    static String routeOf(Target target) {
        Staging staging = target.staging();
        boolean internal = target.facts().staging().stageExists() && target.bucketAccess() instanceof BucketAccess.None;
        return StoredBucketAccess.of(internal ? new BucketAccess.Stage(staging.stage(), null) : target.bucketAccess())
                .line();
    }

    static Staging staging(Recipe recipe) {
        return Staging.named(
                recipe.options().getOrDefault(KEEP_STAGE, ""), recipe.options().getOrDefault(FILE_FORMAT, ""));
    }

    static boolean checksHere(Recipe recipe) {
        return isSet(recipe, CHECK_HERE);
    }

    private static boolean isSet(Recipe recipe, String option) {
        return parse(option, OptionSyntax.SWITCH, recipe.options().getOrDefault(option, "false"));
    }

    static Optional<BucketAccess> bucketAccess(String route) {
        return route.isBlank()
                ? Optional.empty()
                : Optional.of(
                        StoredBucketAccess.ofLine(route).toBucketAccess().orElseThrow(() -> unknown("route", route)));
    }

    static Map<String, String> optionsOf(LoadPlan plan, boolean checkHere) {
        Choices choices = new LayoutEdits(plan).forOtherFiles();
        Staging staging = plan.target().staging();

        Map<String, String> options = new TreeMap<>();
        BiConsumer<String, @Nullable Object> put =
                (name, value) -> Optional.ofNullable(value).ifPresent(set -> options.put(name, set.toString()));
        OptionTable.all().stream()
                // A recipe has a field of its own for these.
                .filter(option -> !option.equals(CommonOptions.NULLS))
                .forEach(option -> put.accept(option.name(), storedValue(choices, option)));
        plan.files().stream()
                .findFirst()
                .flatMap(file -> file.format().recordsPath())
                .ifPresent(path -> options.putIfAbsent(CommonOptions.FROM_TABLE.name(), path));
        put.accept(SKIP_BAD_FILES, choices.skipBadFiles() ? true : null);
        put.accept(SKIP_NON_DATA, (choices.nonData() == NonDataConsent.ALL || skipsNotesAlone(plan)) ? true : null);
        OverlapAnswer.in(choices)
                .ifPresent(answer -> put.accept(OVERLAPPING_ROWS, answer.given().id()));
        put.accept(CHECK_HERE, checkHere ? true : null);
        put.accept(KEEP_STAGE, staging.namesStage() ? staging.stage() : null);
        put.accept(FILE_FORMAT, staging.namesFormat() ? staging.format() : null);
        return options;
    }

    /** Returns the transforms that suit other files, which corrections of single lines do not. */
    static List<JsonNode> transformsOf(LoadPlan plan) {
        return plan.choices().transforms().stream()
                .filter(transform -> !(transform instanceof Transform.Correction))
                .<JsonNode>map(TransformJson::write)
                .toList();
    }

    /** Returns the plan's columns, then the nested paths and source columns that the user has excluded from the plan. */
    static List<Recipe.Field> columnsOf(LoadPlan plan) {
        Map<String, Recipe.Field> fields = new LinkedHashMap<>();
        Map<String, String> headings = new HashMap<>();
        plan.headers().forEach(header -> header.forEach(headings::putIfAbsent));
        // A margin is not stored, so that it is a new column once a file fills it.
        plan.columns().stream()
                .filter(column -> !plan.isMargin(column))
                .forEach(column ->
                        fields.put(column.key(), fieldOf(column, headings.getOrDefault(column.key(), ""), plan)));
        new TreeMap<>(plan.choices().edits()).forEach((key, edit) -> {
            if (Boolean.FALSE.equals(edit.included())) {
                String name = requireNonNullElse(edit.name(), Names.normalize(key));
                fields.putIfAbsent(
                        key,
                        new Recipe.Field(
                                key,
                                "",
                                name,
                                ColumnType.TEXT.toString(),
                                false,
                                List.of(),
                                "",
                                "",
                                List.of(),
                                List.of()));
            }
        });
        return List.copyOf(fields.values());
    }

    /** Whether the user has agreed to leave out notes or headings in a file without totals, which the recipe's field for totals would not cover. */
    private static boolean skipsNotesAlone(LoadPlan plan) {
        return plan.choices().skipRejected()
                && plan.files().stream()
                        .map(file -> file.outline().marks().values())
                        .anyMatch(kinds ->
                                kinds.stream().anyMatch(RecordKind::isHeldBack) && !kinds.contains(RecordKind.TOTALS));
    }

    private static Recipe.Field fieldOf(Column column, String heading, LoadPlan plan) {
        ValueFormat valueFormat = column.valueFormat();
        return new Recipe.Field(
                column.key(),
                heading,
                column.name(),
                column.type().toString(),
                column.included(),
                valueFormat.patterns().stream().map(DatePattern::toString).toList(),
                Objects.toString(plan.pointOf(column), ""),
                valueFormat.number().currency(),
                plan.choices().edit(column.key()).nulls(),
                column.accepted().stream()
                        .map(change -> change.name().toLowerCase(Locale.ROOT))
                        .sorted()
                        .toList());
    }

    static Choices choices(Recipe recipe) {
        try {
            Choices choices = Choices.NONE
                    .withTransforms(TransformJson.read(recipe.transforms(), "the recipe"))
                    .withAll(CommonOptions.NULLS, recipe.nulls())
                    .skippingBadFiles(isSet(recipe, SKIP_BAD_FILES))
                    .skippingNonData(
                            isSet(recipe, SKIP_NON_DATA)
                                    ? NonDataConsent.ALL
                                    : recipe.skipTotals() ? NonDataConsent.WITH_TOTALS : NonDataConsent.NONE);
            for (Map.Entry<String, String> stored : recipe.options().entrySet()) {
                if (!OTHER_KEYS.contains(stored.getKey())) {
                    ReadingOption<?> option = OptionTable.named(stored.getKey())
                            .filter(known -> !known.equals(CommonOptions.NULLS))
                            .orElseThrow(() -> unknown("option", stored.getKey()));
                    choices = restore(choices, option, stored.getValue());
                }
            }
            String overlapping = recipe.options().get(OVERLAPPING_ROWS);
            if (overlapping != null) {
                choices = OverlapAnswer.valueOf(parse(OVERLAPPING_ROWS, SKIP_OR_APPEND, overlapping)
                                .toUpperCase(Locale.ROOT))
                        .remembered()
                        .addTo(choices);
            }
            for (Recipe.Field field : recipe.columns()) {
                choices = choices.editing(field.key(), any -> editOf(field));
            }
            return choices;
        } catch (IllegalArgumentException e) {
            throw new Failure("The recipe has a value that cannot be read: " + e.getMessage() + ".", "Correct it.", e);
        }
    }

    private static ColumnEdit editOf(Recipe.Field field) {
        if (!field.decimalSeparator().matches("[.,]?")) {
            throw unknown("decimal separator", field.decimalSeparator());
        }
        return new ColumnEdit(
                field.name(),
                ColumnType.parseOrFail(field.type()),
                field.included(),
                field.decimalSeparator().isEmpty()
                        ? null
                        : field.decimalSeparator().charAt(0),
                field.dateFormats().stream().map(DatePattern::of).toList(),
                field.nulls(),
                field.accept().stream()
                        .map(change -> LossyChange.valueOf(change.toUpperCase(Locale.ROOT)))
                        .collect(Collectors.toSet()));
    }

    /** Returns an option's value as a recipe stores it, or null if it is not set. Repeated values get a line each. */
    private static <T> @Nullable String storedValue(Choices choices, ReadingOption<T> option) {
        List<String> values =
                choices.all(option).stream().map(option.recipeSyntax()::print).toList();
        return values.isEmpty() ? null : String.join("\n", values);
    }

    private static <T> Choices restore(Choices choices, ReadingOption<T> option, String stored) {
        Stream<String> values =
                option.syntax().form() == OptionSyntax.Form.REPEATED ? stored.lines() : Stream.of(stored);
        return choices.withAll(
                option,
                values.map(value -> parse(option.name(), option.recipeSyntax(), value))
                        .toList());
    }

    private static <T> T parse(String key, OptionSyntax<T> syntax, String stored) {
        return syntax.parse(stored)
                .orElseThrow(() -> new Failure(
                        "The recipe's " + key + " is " + Formats.abbreviate(stored) + ".",
                        "Make it " + syntax.expected() + "."));
    }

    private static Failure unknown(String what, String value) {
        return new Failure("The recipe has an unknown " + what + ": " + Formats.abbreviate(value) + ".", "Correct it.");
    }
}
