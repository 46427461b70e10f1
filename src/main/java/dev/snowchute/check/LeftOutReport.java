package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Role;
import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;

/** A CSV file of every record that is not loaded, with its raw text and the reason. */
public final class LeftOutReport {
    private LeftOutReport() {}

    public static void write(LoadPlan plan, Contents contents, Writer out) throws IOException {
        List<Column> loaded = plan.loaded();
        Sheet sheet = new Sheet(out);
        sheet.row(List.of("file", "line", "outcome", "reason", "text"));
        for (PlannedFile file : plan.files()) {
            try (RowReader rows = new RowReader(plan, file, contents)) {
                for (Row row; (row = rows.next()) != null; ) {
                    if (row.status() != Row.Status.ACCEPTED && row.record().role() != Role.HEADER) {
                        sheet.row(List.of(
                                file.source().address(),
                                row.record().line(),
                                row.status().name().toLowerCase(Locale.ROOT),
                                row.reason(loaded),
                                row.record().raw()));
                    }
                }
            }
        }
    }
}
