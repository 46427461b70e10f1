package dev.snowchute.app.recipe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.snowchute.ArbitraryChoices;
import dev.snowchute.SavedRecipes;
import dev.snowchute.model.format.RowReference;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.option.ReadingOption;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnEdit;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.Staging;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.source.Scratch;
import dev.snowchute.store.Home;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.task.Failure;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RecipeMapperTest {
    private static Recipe recipe(
            String route, Map<String, String> options, List<String> nulls, List<Recipe.Field> columns) {
        return new Recipe(
                "/in/*.csv",
                new Recipe.S3(false, "", "", "", false, false),
                null,
                "work",
                "",
                "",
                "",
                "SALES",
                new Recipe.Write("append", List.of(), ""),
                route,
                options,
                nulls,
                Map.of(),
                false,
                List.of(),
                columns);
    }

    private static Recipe throughAFile(LoadPlan plan, boolean checkHere) {
        Recipe recipe = recipe(
                RecipeMapper.routeOf(plan.target()),
                RecipeMapper.optionsOf(plan, checkHere),
                plan.choices().all(CommonOptions.NULLS),
                RecipeMapper.columnsOf(plan));
        try (Scratch scratch = new Scratch()) {
            Path folder = scratch.folder("home");
            return SavedRecipes.read(
                    new Recipes(new Home(folder, List.of())).save(folder.resolve("recipe.json"), recipe));
        }
    }

    @Provide
    Arbitrary<Choices> options() {
        return ArbitraryChoices.options();
    }

    @Provide
    Arbitrary<Column> columns() {
        return ArbitraryChoices.column("ID");
    }

    @Property(seed = "15", tries = 150, edgeCases = EdgeCasesMode.NONE)
    void choicesAreReadBackFromARecipeFile(
            @ForAll("options") Choices options,
            @ForAll("columns") Column column,
            @ForAll boolean skipBadFiles,
            @ForAll boolean checkHere) {
        Choices choices = options.skippingBadFiles(skipBadFiles);
        Recipe recipe = throughAFile(
                ArbitraryChoices.inspection(choices, List.of(column)).plan(), checkHere);
        ValueFormat format = column.valueFormat();
        ColumnEdit edit = new ColumnEdit(
                column.name(),
                column.type(),
                column.included(),
                column.showsPoint() ? format.number().point() : null,
                format.patterns(),
                format.nulls(),
                column.accepted());
        // A line number means nothing in another file, and these plans have no row whose text could stand for it.
        for (ReadingOption<RowReference> option : CommonOptions.ABOUT_ROWS) {
            choices = choices.withAll(
                    option,
                    choices.all(option).stream()
                            .filter(RowReference.Text.class::isInstance)
                            .toList());
        }
        assertThat(RecipeMapper.choices(recipe)).isEqualTo(choices.editing("ID", none -> edit));
        assertThat(RecipeMapper.checksHere(recipe)).isEqualTo(checkHere);
    }

    @Test
    void choicesThatCouldLoseOrDoubleRowsAreNotSaved() {
        Choices choices = Choices.NONE
                .skippingRejected(true)
                .answering(Question.Kind.NEW_COLUMNS, Choices.SKIP)
                .answering(Question.Kind.UNRELATED_FILES, Choices.SKIP);
        for (Question.Kind kind : Question.Kind.aboutRepeats().toList()) {
            choices = choices.answering(kind, Choices.APPEND);
        }
        assertThat(RecipeMapper.choices(throughAFile(
                        ArbitraryChoices.inspection(choices, List.of()).plan(), false)))
                .isEqualTo(Choices.NONE);
    }

    @Test
    void aColumnThatWasKeptOutOfThePlanStaysOut() {
        String key = ColumnOrigin.SOURCE_FILE.key();
        LoadPlan plan = ArbitraryChoices.inspection(Choices.NONE.editing(key, edit -> edit.including(false)), List.of())
                .plan();
        assertThat(RecipeMapper.choices(throughAFile(plan, false)).edit(key).included())
                .isFalse();
    }

    static Stream<Arguments> stagesAreReadBack() {
        return Stream.of(
                arguments(BucketAccess.NOT_ASKED, Staging.TEMPORARY),
                arguments(BucketAccess.Stage.parse("raw.\"in box\"", ""), Staging.named("", "raw.\"csv.1\"")),
                arguments(new BucketAccess.Integration("lower case"), Staging.named("db.raw.kept", "")));
    }

    @ParameterizedTest
    @MethodSource
    void stagesAreReadBack(BucketAccess access, Staging staging) {
        Recipe recipe = throughAFile(
                ArbitraryChoices.inspection(Choices.NONE, List.of())
                        .plan()
                        .withTarget(Target.NONE.withAccess(access, staging)),
                false);
        assertThat(RecipeMapper.bucketAccess(recipe.route())).contains(access);
        assertThat(RecipeMapper.staging(recipe)).isEqualTo(staging);
    }

    @ParameterizedTest
    @CsvSource({
        "skip-rejected, true, unknown option: skip-rejected",
        "null, NA, unknown option: null",
        "skip-lines, -1, skip-lines is -1",
        "skip-bad-files, yes, skip-bad-files is yes",
        "date-order, dym, date-order is dym",
        "encoding, klingon, not a known encoding"
    })
    void aWrongOptionIsNamed(String key, String value, String problem) {
        assertThatThrownBy(() -> RecipeMapper.choices(recipe("", Map.of(key, value), List.of(), List.of())))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(problem);
    }

    @ParameterizedTest
    @CsvSource({
        "MONEY, ., DD/MM/YYYY, round, MONEY",
        "DATE, ;, DD/MM/YYYY, round, separator: ;",
        "DATE, ., DD/QQ, round, DD/QQ",
        "DATE, ., DD/MM/YYYY, mangle, MANGLE"
    })
    void aWrongColumnSettingIsNamed(String type, String point, String pattern, String accept, String problem) {
        Recipe.Field field =
                new Recipe.Field("ID", "id", "ID", type, true, List.of(pattern), point, "", List.of(), List.of(accept));
        assertThatThrownBy(() -> RecipeMapper.choices(recipe("", Map.of(), List.of(), List.of(field))))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(problem);
    }
}
