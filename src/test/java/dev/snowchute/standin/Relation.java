package dev.snowchute.standin;

import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** The rows of a table, a view or a query. Each column has a qualifier: its source's name or alias, or else "". */
record Relation(List<Column> columns, List<String> qualifiers, List<Object[]> rows) {
    /** What a query without FROM reads. */
    static final Relation ONE_EMPTY_ROW = new Relation(List.of(), List.<Object[]>of(new Object[0]));

    Relation(List<Column> columns, List<Object[]> rows) {
        this(columns, Collections.nCopies(columns.size(), ""), rows);
    }

    Relation as(String alias) {
        return new Relation(columns, Collections.nCopies(columns.size(), alias), rows);
    }

    /** A term that reads each column. */
    List<Term> cells() {
        return IntStream.range(0, columns.size())
                .mapToObj(i -> Term.cell(columns.get(i).type(), i))
                .toList();
    }

    Result asResult(Result.Type type) {
        return new Result(type, columns, rows);
    }
}
