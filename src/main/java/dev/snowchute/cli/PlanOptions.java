package dev.snowchute.cli;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.infer.Proposal;
import dev.snowchute.plan.Change;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.FileKind;
import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import dev.snowchute.work.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** All that the wizard's Preview can set, as flags. */
final class PlanOptions {
    @Spec(Spec.Target.MIXEE)
    @Nullable
    CommandSpec command;

    @Option(
            names = "--format",
            paramLabel = "csv|json|parquet|excel",
            description = "Of a mixed selection, load only these files.")
    @Nullable
    FileKind kind;

    @Option(names = "--sheet", paramLabel = "NAME", description = "The sheet of a workbook.")
    @Nullable
    String sheet;

    @Option(names = "--variant", description = "Load each JSON record whole, into one VARIANT column.")
    boolean wholeRecords;

    @Option(
            names = "--path",
            paramLabel = "KEY.KEY",
            description = "Load just these paths of JSON records, a column each.")
    List<String> paths = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "CHARSET", description = "For files without a byte-order mark.")
    @Nullable
    String encoding;

    @Option(names = "--date-order", paramLabel = "dmy|mdy|ymd", description = "For dates that the files leave open.")
    @Nullable
    String dateOrder;

    @Option(
            names = "--century",
            paramLabel = "YEAR",
            description = "The first of the hundred years in which two-digit years fall.")
    @Nullable
    String century;

    @Option(
            names = "--number-format",
            paramLabel = "FORMAT",
            description = "decimal_point or decimal_comma, for numbers such as 1,250.")
    @Nullable
    String numberFormat;

    @Option(names = "--new-columns", paramLabel = "add|skip", description = "For columns that an existing table lacks.")
    @Nullable
    String newColumns;

    @Mixin
    RepeatOptions repeats = new RepeatOptions();

    @Option(names = "--delimiter", paramLabel = "TEXT", description = "The delimiter, or tab, space or none.")
    @Nullable
    String delimiter;

    @Option(names = "--quote", paramLabel = "CHAR", description = "The quote, or none.")
    @Nullable
    String quote;

    @Option(names = "--escape", paramLabel = "CHAR", description = "The escape, or none.")
    @Nullable
    String escape;

    @Option(names = "--skip-lines", paramLabel = "N", description = "Lines above the header.")
    @Nullable
    Integer skipLines;

    @Option(names = "--header-rows", paramLabel = "N", description = "Rows of column names; 0 for none.")
    @Nullable
    Integer headerRows;

    @Option(names = "--trim", negatable = true, description = "Remove spaces around fields.")
    @Nullable
    Boolean trim;

    @Option(names = "--null", paramLabel = "TEXT", description = "A value that is null in every column.")
    List<String> nulls = new ArrayList<>();

    @Option(names = "--pad-short-rows", description = "Take fields missing at the end of a row as null.")
    boolean padShortRows;

    @Option(names = "--keep-totals", description = "Load a closing totals row as data.")
    boolean keepTotals;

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

    @Option(
            names = "--save-rejected",
            paramLabel = "FILE",
            description = "Save rejected and skipped lines, with reasons, as CSV.")
    @Nullable
    Path report;

    @Option(
            names = "--save-to-correct",
            paramLabel = "FOLDER",
            description = "Save the rejected rows as files that can be corrected and loaded on their own.")
    @Nullable
    Path corrections;

    /** Checks every row under these options. Large files are checked in {@code remote} or, without it, only sampled. */
    Inspection check(
            Inspector inspector,
            Target target,
            UnaryOperator<Choices> consent,
            @Nullable Snowflake remote,
            Progress progress) {
        Choices choices = consent.apply(asUsage(this::formatAndAnswers));
        Proposal first = inspector.propose(choices, target, progress);
        Choices picked = asUsage(() -> withPaths(choices, first.paths()));
        List<Column> columns = (paths.isEmpty() ? first : inspector.propose(picked, target, progress))
                .plan()
                .columns();
        Choices edited = asUsage(() -> withColumns(picked, columns));
        Inspection inspection = Checks.everyRow(inspector, edited, target, remote, progress);
        if (report != null) {
            inspector.saveLeftOut(inspection.plan(), report, progress);
        }
        if (corrections != null) {
            explainCorrections(inspector.saveToCorrect(inspection, corrections, progress), inspection.plan());
        }
        return inspection;
    }

    /** A few rows do not show how dates and numbers are written, so the flags that say it go with them. */
    private void explainCorrections(List<Path> saved, LoadPlan plan) {
        PrintWriter err = requireNonNull(command).commandLine().getErr();
        saved.forEach(file -> err.println("Saved the rows to correct in " + file + "."));
        Stream<String> flags = Choices.toReadLike(plan).edits().entrySet().stream()
                .sorted(Map.Entry.comparingByKey())
                .flatMap(edit -> flagsFor(edit.getKey(), edit.getValue()));
        if (!saved.isEmpty()) {
            err.println("Then load them with: --mode " + (plan.target().mode() == Mode.UPDATE ? "update" : "append")
                    + flags.map(flag -> " " + flag).collect(joining()));
        }
    }

    private static Stream<String> flagsFor(String column, ColumnEdit edit) {
        return Stream.of(
                        edit.patterns().stream().map(pattern -> "--date-format '" + column + "=" + pattern + "'"),
                        Stream.ofNullable(edit.point()).map(point -> "--decimal-separator " + column + "=" + point),
                        edit.nulls().stream()
                                .map(marker -> "--column-null '" + column + "=" + marker.replace("'", "'\\''") + "'"),
                        edit.accepted().stream()
                                .map(change -> "--accept " + column + "="
                                        + change.name().toLowerCase(Locale.ROOT)),
                        Stream.ofNullable(edit.included()).map(left -> "--exclude " + column))
                .flatMap(some -> some);
    }

    /** A value that the plan refuses is wrong usage here. */
    <T> T asUsage(Supplier<T> reading) {
        try {
            return reading.get();
        } catch (Failure e) {
            throw new ParameterException(requireNonNull(command).commandLine(), e.explanation());
        }
    }

    private Choices formatAndAnswers() {
        if (requireNonNullElse(skipLines, 0) < 0 || requireNonNullElse(headerRows, 0) < 0) {
            throw new Failure("--skip-lines and --header-rows cannot be negative.", "");
        }
        Choices choices = Choices.NONE.withFormat(format -> {
            format.encoding = encoding == null ? null : FormatChoices.charset(encoding);
            format.delimiter = delimiter == null ? null : Dialect.symbol(delimiter);
            format.quote = quote == null ? null : Dialect.symbol(quote);
            format.escape = escape == null ? null : Dialect.symbol(escape);
            format.trim = trim;
            format.skipLines = skipLines;
            format.headerRows = headerRows;
            format.padShortRows = padShortRows;
            format.keepTotals = keepTotals;
            format.nulls = nulls;
            format.kind = kind;
            format.sheet = sheet;
            format.wholeRecords = wholeRecords;
        });
        choices = answer(choices, Question.Kind.DATE_ORDER, dateOrder, "dmy|mdy|ymd", "dmy, mdy or ymd");
        choices = answer(choices, Question.Kind.CENTURY, century, "(19|20)\\d\\d|2100", "a year from 1900 to 2100");
        choices = answer(
                choices,
                Question.Kind.NUMBER_FORMAT,
                numberFormat,
                "decimal_(point|comma)",
                "decimal_point or decimal_comma");
        return answer(repeats.answer(choices), Question.Kind.NEW_COLUMNS, newColumns, "add|skip", "add or skip");
    }

    static String flagFor(Question.Kind kind) {
        return "--" + kind.id().replace('_', '-');
    }

    private static Choices answer(
            Choices choices, Question.Kind kind, @Nullable String given, String valid, String inWords) {
        String answer = given == null ? null : given.toLowerCase(Locale.ROOT);
        if (answer != null && !answer.matches(valid)) {
            throw new Failure(flagFor(kind) + " takes " + inWords + ".", "");
        }
        return answer == null ? choices : choices.answering(kind, answer);
    }

    private Choices withPaths(Choices start, List<Proposal.Path> found) {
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

    private Choices withColumns(Choices start, List<Column> columns) {
        ColumnFlags flags = new ColumnFlags(names == null ? start : start.naming(columns, names), columns);
        flags.set(renames, (edit, name) -> edit.named(Names.typed(name)));
        flags.set(types, (edit, type) -> edit.typed(ColumnType.typed(type)));
        flags.set(
                patterns,
                (edit, format) ->
                        edit.withPatterns(Stream.concat(edit.patterns().stream(), Stream.of(DatePattern.of(format)))
                                .toList()));
        flags.set(points, (edit, point) -> edit.withPoint(ColumnFlags.oneOf(point, List.of('.', ','))));
        flags.set(columnNulls, ColumnEdit::withNull);
        flags.set(accepted, (edit, change) -> edit.accepting(ColumnFlags.oneOf(change, List.of(Change.values()))));
        excluded.forEach(column -> flags.edit(column, edit -> edit.including(false)));
        included.forEach(column -> flags.edit(column, edit -> edit.including(true)));
        return flags.choices();
    }
}
