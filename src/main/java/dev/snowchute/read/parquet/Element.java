package dev.snowchute.read.parquet;

import static java.util.Objects.requireNonNullElse;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/**
 * A node of a file's schema. What the file does not say is empty.
 *
 * @param position in the footer's flat list of elements
 * @param physical how values are stored
 * @param converted what they mean, in the format's older terms
 * @param logical the same in its newer terms, as DuckDB prints them
 * @param duckType what DuckDB would read
 */
record Element(
        int position,
        String name,
        boolean repeated,
        String physical,
        String converted,
        String logical,
        String duckType,
        int precision,
        int scale,
        List<Element> children) {
    static final String VARIANT = "VariantType()";

    /** The next row of {@code parquet_schema}, with all below it. */
    static Element read(ResultSet rows, Footer footer) throws SQLException {
        if (!rows.next()) {
            throw new SQLException("The schema ends early.");
        }
        int position = rows.getInt("column_id");
        int count = rows.getInt("num_children");
        List<Element> children = new ArrayList<>();
        Element element = new Element(
                position,
                text(rows, "name"),
                text(rows, "repetition_type").equals("REPEATED"),
                text(rows, "type"),
                text(rows, "converted_type"),
                footer.isVariant(position) ? VARIANT : text(rows, "logical_type"),
                text(rows, "duckdb_type"),
                rows.getInt("precision"),
                rows.getInt("scale"),
                children);
        while (children.size() < count) {
            children.add(read(rows, footer));
        }
        return element;
    }

    private static String text(ResultSet rows, String column) throws SQLException {
        return requireNonNullElse(rows.getString(column), "");
    }
}
