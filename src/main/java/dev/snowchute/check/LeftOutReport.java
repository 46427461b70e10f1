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
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.QuoteMode;

/** A CSV file of every record that is not loaded, with its raw text and the reason. */
public final class LeftOutReport {
    /** Spreadsheets look past leading spaces, and some take a tab or line end as a start too. */
    private static final Pattern FORMULA = Pattern.compile("[\\t\\r\\n]|[\\s\\u00A0]*[=+\\-@＝＋－＠]");

    private LeftOutReport() {}

    public static void write(LoadPlan plan, Contents contents, Writer out) throws IOException {
        List<Column> loaded = plan.loaded();
        // All in quotes, so that a spreadsheet that splits at semicolons cannot start a cell in the middle of one.
        CSVPrinter csv =
                CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL).get().print(out);
        csv.printRecord("file", "line", "outcome", "reason", "text");
        for (PlannedFile file : plan.files()) {
            try (RowReader rows = new RowReader(plan, file, contents)) {
                for (Row row; (row = rows.next()) != null; ) {
                    if (row.status() != Row.Status.ACCEPTED && row.record().role() != Role.HEADER) {
                        csv.printRecord(
                                asText(file.source().address()),
                                row.record().line(),
                                row.status().name().toLowerCase(Locale.ROOT),
                                asText(row.reason(loaded)),
                                asText(row.record().raw()));
                    }
                }
            }
        }
        csv.flush();
    }

    private static String asText(String cell) {
        return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
    }
}
