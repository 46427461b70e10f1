package dev.snowchute.cli;

import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Question;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The answers about which of the selected files to load. */
final class FileAnswers {
    enum Answer {
        SKIP,
        APPEND
    }

    enum Stranger {
        SKIP,
        LOAD
    }

    @Option(
            names = "--unrelated-files",
            paramLabel = "skip|load",
            description = "For files that have no column in common with the others.")
    @Nullable
    Stranger unrelated;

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

    Choices answer(Choices given) {
        Choices choices = with(given, Question.Kind.UNRELATED_FILES, unrelated);
        choices = with(choices, Question.Kind.LOADED_FILES, loaded);
        choices = with(choices, Question.Kind.CHANGED_FILES, changed);
        return with(choices, Question.Kind.UNCERTAIN_FILES, uncertain);
    }

    private static Choices with(Choices choices, Question.Kind kind, @Nullable Enum<?> answer) {
        return answer == null ? choices : choices.answering(kind, answer.name().toLowerCase(Locale.ROOT));
    }
}
