package dev.snowchute.cli;

import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Question;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The answers about files that a table has seen. */
final class RepeatOptions {
    enum Answer {
        SKIP,
        APPEND
    }

    @Option(
            names = "--loaded-files",
            paramLabel = "skip|append",
            description = "For files whose rows the table already has.")
    @Nullable
    Answer loaded;

    @Option(
            names = "--changed-files",
            paramLabel = "skip|append",
            description = "For files of which the table has an earlier version.")
    @Nullable
    Answer changed;

    @Option(
            names = "--uncertain-files",
            paramLabel = "skip|append",
            description = "For files whose rows the table may or may not have.")
    @Nullable
    Answer uncertain;

    Choices answer(Choices choices) {
        return with(
                with(with(choices, Question.Kind.LOADED_FILES, loaded), Question.Kind.CHANGED_FILES, changed),
                Question.Kind.UNCERTAIN_FILES,
                uncertain);
    }

    private static Choices with(Choices choices, Question.Kind kind, @Nullable Answer answer) {
        return answer == null
                ? choices
                : choices.answering(kind, answer == Answer.SKIP ? Choices.SKIP : Choices.APPEND);
    }
}
