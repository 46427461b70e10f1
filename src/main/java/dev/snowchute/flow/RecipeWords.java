package dev.snowchute.flow;

import dev.snowchute.plan.Change;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.FileKind;
import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.Notation;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.Reach;
import dev.snowchute.store.ReachWords;
import dev.snowchute.store.Recipe;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Between a plan's values and the plain words of a recipe, which people may edit. */
final class RecipeWords {
    private RecipeWords() {}

    static String of(Reach reach) {
        return ReachWords.of(reach).line();
    }

    static Optional<Reach> reach(String route) {
        return route.isBlank()
                ? Optional.empty()
                : Optional.of(ReachWords.ofLine(route).reach().orElseThrow(() -> unknown("route", route)));
    }

    static Map<String, String> of(Choices choices) {
        FormatChoices format = choices.format();
        Map<String, String> options = new TreeMap<>();
        BiConsumer<String, @Nullable Object> put =
                (name, value) -> Optional.ofNullable(value).ifPresent(set -> options.put(name, set.toString()));
        put.accept("encoding", format.encoding());
        put.accept("delimiter", format.delimiter());
        put.accept("quote", format.quote());
        put.accept("escape", format.escape());
        put.accept("trim", format.trim());
        put.accept("skip-lines", format.skipLines());
        put.accept("header-rows", format.headerRows());
        put.accept("format", format.kind());
        put.accept("sheet", format.sheet());
        put.accept("pad-short-rows", format.padShortRows() ? true : null);
        put.accept("keep-totals", format.keepTotals() ? true : null);
        put.accept("variant", format.wholeRecords() ? true : null);
        put.accept("century", choices.answers().get(Question.Kind.CENTURY));
        return options;
    }

    static Recipe.Field of(Column column, ColumnEdit edit) {
        Notation notation = column.notation();
        return new Recipe.Field(
                column.key(),
                column.name(),
                column.type().toString(),
                column.included(),
                notation.patterns().stream().map(DatePattern::toString).toList(),
                column.showsPoint() ? String.valueOf(notation.number().point()) : "",
                notation.number().currency(),
                edit.nulls(),
                column.accepted().stream()
                        .map(change -> change.name().toLowerCase(Locale.ROOT))
                        .sorted()
                        .toList());
    }

    static Choices choices(Recipe recipe) {
        try {
            Choices choices = Choices.NONE.withFormat(format -> {
                format.nulls = recipe.nulls();
                recipe.options().forEach((name, value) -> set(format, name, value));
            });
            String century = recipe.options().get("century");
            choices = century == null
                    ? choices
                    : choices.answering(Question.Kind.CENTURY, String.valueOf(Integer.parseInt(century)));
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
                ColumnType.typed(field.type()),
                field.included(),
                field.decimalSeparator().isEmpty()
                        ? null
                        : field.decimalSeparator().charAt(0),
                field.dateFormats().stream().map(DatePattern::of).toList(),
                field.nulls(),
                field.accept().stream()
                        .map(change -> Change.valueOf(change.toUpperCase(Locale.ROOT)))
                        .collect(Collectors.toSet()));
    }

    private static void set(FormatChoices.Draft format, String name, String value) {
        switch (name) {
            case "encoding" -> format.encoding = FormatChoices.charset(value);
            case "delimiter" -> format.delimiter = Dialect.symbol(value);
            case "quote" -> format.quote = Dialect.symbol(value);
            case "escape" -> format.escape = Dialect.symbol(value);
            case "trim" -> format.trim = truth(name, value);
            case "skip-lines" -> format.skipLines = Integer.parseUnsignedInt(value);
            case "header-rows" -> format.headerRows = Integer.parseUnsignedInt(value);
            case "format" -> format.kind = FileKind.valueOf(value.toUpperCase(Locale.ROOT));
            case "sheet" -> format.sheet = value;
            case "pad-short-rows" -> format.padShortRows = truth(name, value);
            case "keep-totals" -> format.keepTotals = truth(name, value);
            case "variant" -> format.wholeRecords = truth(name, value);
            case "century" -> {}
            default -> throw unknown("option", name);
        }
    }

    private static boolean truth(String name, String value) {
        if (!value.matches("(?i)true|false")) {
            throw new Failure("The recipe's " + name + " is " + Words.brief(value) + ".", "Make it true or false.");
        }
        return Boolean.parseBoolean(value);
    }

    private static Failure unknown(String what, String value) {
        return new Failure("The recipe has an unknown " + what + ": " + Words.brief(value) + ".", "Correct it.");
    }
}
