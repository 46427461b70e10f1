package dev.snowchute.standin;

import java.util.List;

/** The rows of a table, a view or a query. */
record Relation(List<Column> columns, List<Object[]> rows) {
    Result asResult(Result.Type type) {
        return new Result(type, columns, rows);
    }
}
