package dev.snowchute.warehouse.practice;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Figure;
import dev.snowchute.plan.Figure.Measure;
import dev.snowchute.warehouse.Logbook;
import dev.snowchute.warehouse.QueryResults;
import dev.snowchute.work.Failure;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The check's {@link Figure}s, as DuckDB works them out from the rows that it was given. */
final class PracticeProof {
    private PracticeProof() {}

    /** @param asText the columns that DuckDB keeps as text, of which only texts proper can be added up */
    static void compare(Statement sql, String table, List<Figure> all, Set<Column> asText, Logbook log)
            throws SQLException {
        List<Figure> figures = all.stream()
                .filter(figure -> !asText.contains(figure.column())
                        || figure.measure() == Measure.VALUES
                        || figure.measure() == Measure.CHARACTERS)
                .toList();
        String query = figures.stream()
                .map(figure -> "(" + expression(figure) + ")::VARCHAR")
                .collect(joining(", ", "SELECT ", " FROM " + table));
        log.compare(figures, QueryResults.run(sql, query).rows().get(0));
        Optional<Failure> disagreement = log.disagreement();
        if (disagreement.isPresent()) {
            throw disagreement.get();
        }
    }

    private static String expression(Figure figure) {
        Column column = figure.column();
        if (column == null) {
            return "count(*)";
        }
        String value = DuckTypes.quoted(column.name());
        long prime = Figure.MODULUS;
        return switch (figure.measure()) {
            case ROWS, VALUES -> "count(" + value + ")";
            case CHARACTERS -> "sum(length(" + value + "))";
            case SUM -> "sum(" + value + ")";
            case CHECKSUM ->
                "(sum(replace(" + value + "::VARCHAR, '.', '')::HUGEINT % " + prime + ") % " + prime + " + " + prime
                        + ") % " + prime;
            case DECIMALS ->
                "count_if(" + hasMore(value, column.type().scale(), Integer.parseInt(figure.argument()) - 1) + ")";
            case LEAST, GREATEST -> "count_if(" + value + " = " + DuckTypes.literal(figure.argument()) + "::DOUBLE)";
            case FRACTIONS -> "count_if(" + value + " <> floor(" + value + "))";
            case TRUTHS -> "count_if(" + value + ")";
            case DAYS -> "sum(" + value + " - DATE '1970-01-01')";
            case SECONDS, INSTANTS ->
                "sum((epoch_us(" + value + ") - microsecond(" + value + ") % 1000000) // 1000000)";
            case NANOS -> "sum(microsecond(" + value + ") % 1000000 * 1000)";
        };
    }

    /** Numbers that fit 64 bits are tested as such, which is ten times as quick. */
    private static String hasMore(String value, int scale, int decimals) {
        String test = "%1$s <> trunc(%1$s, " + decimals + ")";
        String narrow = "TRY_CAST(" + value + " AS DECIMAL(" + DuckTypes.NARROW_DIGITS + ", " + scale + "))";
        return scale > DuckTypes.NARROW_DIGITS
                ? test.formatted(value)
                : "coalesce(" + test.formatted(narrow) + ", " + test.formatted(value) + ")";
    }
}
