package dev.snowchute.check;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.FileKind;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes a file's rejected rows as a file of their own, for the user to correct and load. */
public final class Corrections {
    private Corrections() {}

    /** Totals and footnotes are rejected too, but there is nothing to correct in them. */
    public static boolean has(FileTally tally) {
        return tally.rejected() > tally.file().remarks().count();
    }

    /** Each record exactly as it stood, under a header of the table's names. */
    public static void write(LoadPlan plan, PlannedFile file, Contents contents, Writer out) throws IOException {

        Map<String, String> names = plan.loaded().stream().collect(Collectors.toMap(Column::key, Column::name));
        if (file.format().kind() != FileKind.JSON) {
            out.write(file.keys().stream()
                    .map(key -> Names.tidy(names.getOrDefault(key, key)))
                    .collect(joining(file.dialect().delimiter(), "", "\r\n")));
        }
        try (RowReader rows = new RowReader(plan, file, contents)) {
            for (Row row; (row = rows.next()) != null; ) {
                if (row.status() == Row.Status.REJECTED && !row.record().role().isRemark()) {
                    // A NUL stands for each undecodable byte, so that the row stays rejected until it is mended.
                    out.write(row.record().raw().replaceAll("\\p{Cs}", "\0") + "\r\n");
                }
            }
        }
    }
}
