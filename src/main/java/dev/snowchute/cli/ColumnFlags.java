package dev.snowchute.cli;

import static java.util.stream.Collectors.joining;

import dev.snowchute.infer.Proposal;
import dev.snowchute.plan.Change;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.Origin;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Which columns are loaded, and how. */
final class ColumnFlags {
    @Option(
            names = "--path",
            paramLabel = "KEY.KEY",
            description = "Load just these paths of JSON records, a column each.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--names", paramLabel = "A,B,C", description = "Name all columns, in order.")
    @Nullable
    String names;

    @Option(
            names = "--rename",
            paramLabel = "COLUMN=NAME",
            description = "Rename a column, or map it to a table's column.")
    List<String> renames = new ArrayList<>();

    @Option(names = "--type", paramLabel = "COLUMN=TYPE", description = "Set a column's Snowflake type.")
    List<String> types = new ArrayList<>();

    @Option(
            names = "--date-format",
            paramLabel = "COLUMN=FORMAT",
            description = "Such as DUE=DD/MM/YYYY. Repeat it for several.")
    List<String> patterns = new ArrayList<>();

    @Option(names = "--decimal-separator", paramLabel = "COLUMN=.|,", description = "For one column.")
    List<String> points = new ArrayList<>();

    @Option(names = "--column-null", paramLabel = "COLUMN=TEXT", description = "A value that is null in one column.")
    List<String> columnNulls = new ArrayList<>();

    @Option(
            names = "--accept",
            paramLabel = "COLUMN=CHANGE",
            description = "Let a type alter values: round, cut, drop_zeros, drop_offset or assume_utc.")
    List<String> accepted = new ArrayList<>();

    @Option(names = "--exclude", paramLabel = "COLUMN", description = "Leave a column out.")
    List<String> excluded = new ArrayList<>();

    @Option(
            names = "--include",
            paramLabel = "COLUMN",
            description = "Load a column that is left out, or add source_file, source_row or loaded_at.")
    List<String> included = new ArrayList<>();

    Choices withPaths(Choices start, Proposal proposal) {
        List<Proposal.Path> found = proposal.paths();
        List<String> known =
                found.stream().map(path -> String.join(".", path.keys())).toList();
        for (String path : paths) {
            if (!known.contains(path)) {
                throw new Failure(
                        "No record has the path " + path + ".",
                        "There are: " + Words.brief(String.join(", ", known), 400) + ".");
            }
        }
        Choices choices = start;
        for (int i = 0; i < found.size() && !paths.isEmpty(); i++) {
            boolean wanted = paths.contains(known.get(i));
            if (wanted || found.get(i).keys().size() == 1) {
                choices = choices.editing(found.get(i).column(), edit -> edit.including(wanted));
            }
        }
        return choices;
    }

    Choices withEdits(Choices start, Proposal proposal) {
        List<Column> columns = proposal.plan().columns();
        Edits flags = new Edits(names == null ? start : start.naming(columns, names), proposal);
        flags.set(renames, (edit, name) -> edit.named(Names.typed(name)));
        flags.set(types, (edit, type) -> edit.typed(ColumnType.typed(type)));
        flags.set(
                patterns,
                (edit, format) ->
                        edit.withPatterns(Stream.concat(edit.patterns().stream(), Stream.of(DatePattern.of(format)))
                                .toList()));
        flags.set(points, (edit, point) -> edit.withPoint(oneOf(point, List.of('.', ','))));
        flags.set(columnNulls, ColumnEdit::withNull);
        flags.set(accepted, (edit, change) -> edit.accepting(oneOf(change, List.of(Change.values()))));
        excluded.forEach(column -> flags.edit(column, edit -> edit.including(false)));
        included.forEach(column -> flags.edit(column, edit -> edit.including(true)));
        return flags.choices;
    }

    private static <T> T oneOf(String typed, List<T> values) {
        return values.stream()
                .filter(value -> value.toString().equalsIgnoreCase(typed))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "\"" + typed + "\" is not one of: "
                                + values.stream()
                                        .map(String::valueOf)
                                        .collect(joining(" "))
                                        .toLowerCase(Locale.ROOT),
                        ""));
    }

    /** Applies flags of the form COLUMN=VALUE. A column goes by its name in the file, or by the one it was given. */
    private static final class Edits {
        private final List<Column> columns;
        private final List<String> keys;
        private final boolean corrections;
        private Choices choices;

        Edits(Choices choices, Proposal proposal) {
            this.choices = choices;
            this.columns = proposal.plan().columns();
            this.keys = Stream.of(
                            columns.stream().map(Column::key),
                            Arrays.stream(Origin.values())
                                    .filter(origin -> origin != Origin.FIELD)
                                    .map(Origin::key),
                            proposal.paths().stream().map(Proposal.Path::column))
                    .flatMap(some -> some)
                    .toList();
            this.corrections = proposal.plan().files().stream()
                    .noneMatch(file ->
                            SourceFile.correctedTag(file.source().name()).isEmpty());
        }

        void set(List<String> pairs, BiFunction<ColumnEdit, String, ColumnEdit> change) {
            for (String pair : pairs) {
                int equals = pair.indexOf('=');
                if (equals < 1) {
                    throw new Failure("\"" + pair + "\" is not of the form COLUMN=VALUE.", "");
                }
                edit(pair.substring(0, equals), edit -> change.apply(edit, pair.substring(equals + 1)));
            }
        }

        void edit(String column, UnaryOperator<ColumnEdit> change) {
            Optional<String> key = keyOf(column);
            if (key.isPresent()) {
                choices = choices.editing(key.get(), change);
            } else if (!corrections) {
                // Corrected rows come with the flags for their whole load, and need not have each of its columns.
                throw new Failure(
                        "There is no column " + column + ".",
                        "There are: "
                                + Words.brief(columns.stream().map(Column::key).collect(joining(", ")), 400) + ".");
            }
        }

        private Optional<String> keyOf(String name) {
            return Stream.<Predicate<String>>of(
                            key -> key.equals(Names.tidy(name)),
                            key -> Names.typed(name).equals(choices.edit(key).name()),
                            key -> Names.loose(key).equals(Names.loose(name)))
                    .flatMap(matches -> keys.stream().filter(matches))
                    .findFirst();
        }
    }
}
