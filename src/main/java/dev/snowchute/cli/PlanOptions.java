package dev.snowchute.cli;

import static java.util.Objects.requireNonNull;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.infer.Proposal;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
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

    @Mixin
    FormatOptions format = new FormatOptions();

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
    FileAnswers whichFiles = new FileAnswers();

    @Mixin
    ColumnFlags columns = new ColumnFlags();

    @Mixin
    LeftOutOptions leftOut = new LeftOutOptions();

    /** Checks every row under these options. Large files are checked in {@code remote} or, without it, only sampled. */
    Inspection check(
            Inspector inspector,
            Target target,
            UnaryOperator<Choices> consent,
            @Nullable Snowflake remote,
            Progress progress) {
        Inspection inspection =
                Checks.everyRow(inspector, choices(inspector, target, consent, progress), target, remote, progress);
        saveLeftOut(inspector, inspection, progress);
        return inspection;
    }

    /** What the flags come to, once the files' columns are known. */
    Choices choices(Inspector inspector, Target target, UnaryOperator<Choices> consent, Progress progress) {
        Choices choices = consent.apply(asUsage(this::formatAndAnswers));
        Proposal first = inspector.propose(choices, target, progress);
        Choices picked = asUsage(() -> columns.withPaths(choices, first));
        Proposal proposal = columns.paths.isEmpty() ? first : inspector.propose(picked, target, progress);
        return asUsage(() -> columns.withEdits(picked, proposal));
    }

    void saveLeftOut(Inspector inspector, Inspection inspection, Progress progress) {
        leftOut.save(
                inspector, inspection, requireNonNull(command).commandLine().getErr(), progress);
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
        Choices choices = format.choices();
        choices = answer(choices, Question.Kind.DATE_ORDER, dateOrder, "dmy|mdy|ymd", "dmy, mdy or ymd");
        choices = answer(choices, Question.Kind.CENTURY, century, "(19|20)\\d\\d|2100", "a year from 1900 to 2100");
        choices = answer(
                choices,
                Question.Kind.NUMBER_FORMAT,
                numberFormat,
                "decimal_(point|comma)",
                "decimal_point or decimal_comma");
        return answer(whichFiles.answer(choices), Question.Kind.NEW_COLUMNS, newColumns, "add|skip", "add or skip");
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
}
