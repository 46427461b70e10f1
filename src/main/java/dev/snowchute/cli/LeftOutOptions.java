package dev.snowchute.cli;

import static java.util.stream.Collectors.joining;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.work.Progress;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where the rows that are not loaded are saved. */
final class LeftOutOptions {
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

    void save(Inspector inspector, Inspection inspection, PrintWriter err, Progress progress) {
        if (report != null) {
            inspector.rows().saveLeftOut(inspection.plan(), report, progress);
        }
        if (corrections != null) {
            explainCorrections(
                    inspector.rows().saveToCorrect(inspection, corrections, progress), inspection.plan(), err);
        }
    }

    /** A few rows do not show how dates and numbers are written, so the flags that say it go with them. */
    private void explainCorrections(List<Path> saved, LoadPlan plan, PrintWriter err) {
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
}
