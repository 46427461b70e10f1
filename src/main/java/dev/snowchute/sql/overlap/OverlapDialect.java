package dev.snowchute.sql.overlap;

import dev.snowchute.model.plan.Column;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.sql.Sql;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;

/** The expressions of a comparison that Snowflake and the practice database spell differently. */
public interface OverlapDialect {
    OverlapDialect SNOWFLAKE = new OverlapDialect() {
        @Override
        public String name(Column column) {
            return Names.quoted(column.name());
        }

        @Override
        public String hash(List<Column> columns) {
            return "HASH"
                    + Sql.list(columns.stream()
                            .map(column -> compared(column, name(column)))
                            .toList());
        }

        /** Timestamps are widened to whole days, which needs no format for their fractions and offsets. */
        @Override
        public Optional<String> between(Column column, String least, String greatest) {
            String name = name(column);
            if (column.type().kind() == ColumnType.Kind.NUMBER) {
                return Optional.of(name + " BETWEEN " + least + " AND " + greatest);
            }
            int margin = column.type().kind().isZoned() ? 1 : 0;
            return day(least, -margin)
                    .flatMap(first -> day(greatest, margin + 1)
                            .map(after -> name + " >= " + first + " AND " + name + " < " + after));
        }

        private Optional<String> day(String value, int later) {
            return Optional.of(value)
                    .filter(text -> text.matches("(?!0001|9999)\\d{4}-\\d\\d-\\d\\d.*"))
                    .map(text ->
                            "TO_DATE('" + LocalDate.parse(text.substring(0, 10)).plusDays(later) + "', 'YYYY-MM-DD')");
        }
    };

    String name(Column column);

    /** Returns a value as it is compared. Saving a file again may pad its text, or turn an empty text into null. */
    default String compared(Column column, String value) {
        return column.type().kind() == ColumnType.Kind.VARCHAR ? "NULLIF(TRIM(" + value + "), '')" : value;
    }

    /** Returns a value that is the same for rows that have the same {@link #compared} values in these columns, and is never null. */
    String hash(List<Column> columns);

    /** Returns a condition without a subquery that holds for all values of a number or a date in this range; empty if there is none. */
    Optional<String> between(Column column, String least, String greatest);
}
