package dev.snowchute.infer;

import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Surveys the files of one format, one after another. */
interface FileSurveyor {
    /** False if the file is empty. */
    boolean read(SourceFile source);

    List<PlannedFile> files();

    List<Survey.Field> fields();

    /** Whether it has learnt something that bears on what it read before, and gives the survey that knows it. */
    default Optional<Function<Gathering, FileSurveyor>> again() {
        return Optional.empty();
    }
}
