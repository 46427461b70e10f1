package dev.snowchute.standin;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** One SELECT over its source. The list is evaluated for every row that passes the filters, whatever the LIMIT. */
record Query(Session session, Command.Select select, Relation source) {
    Relation run(Cancellation cancellation) {
        Conversions conversions = session.parameters().conversions();
        var list = new SelectList(select, source.columns());
        var scope = new QueryScope(session, source.columns());
        var perRow = new ExpressionCompiler(scope, conversions);
        Term where = perRow.compile(list.bind(select.where())).as(DataType.BOOLEAN, conversions);

        // The sort keys travel as extra cells after the outputs.
        var cells = new ArrayList<Expr>();
        list.outputs().forEach(output -> cells.add(output.expr()));
        select.orderBy().forEach(ordering -> cells.add(list.bindSortKey(ordering.expr())));

        boolean grouped = !select.groupBy().isEmpty()
                || select.having() != null
                || cells.stream().anyMatch(Aggregate::occursIn);
        var grouping =
                new Grouping(select.groupBy().stream().map(list::bindGroupKey).toList(), scope, conversions);
        ExpressionCompiler compiler = grouped ? new ExpressionCompiler(grouping, conversions) : perRow;
        List<Term> terms = cells.stream().map(compiler::compile).toList();
        Term having = compiler.compile(list.bind(Objects.requireNonNullElse(select.having(), new Expr.Literal(true))))
                .as(DataType.BOOLEAN, conversions);

        List<Object[]> rows = source.rows().stream().filter(where::holds).toList();
        int width = list.outputs().size();
        var answer = new ArrayList<Object[]>();
        for (Object[] row : grouped ? grouping.groups(rows) : rows) {
            cancellation.check();
            if (having.holds(row)) {
                answer.add(Term.evaluateAll(terms, row));
            }
        }
        answer.sort(order(width));
        var columns = new ArrayList<Column>();
        for (int i = 0; i < width; i++) {
            columns.add(new Column(list.outputs().get(i).alias(), terms.get(i).type()));
        }
        return new Relation(
                columns,
                answer.stream()
                        .limit(select.limit())
                        .map(row -> Arrays.copyOf(row, width))
                        .toList());
    }

    /** Ties keep the order in which rows were loaded. */
    private Comparator<Object[]> order(int firstKey) {
        Comparator<Object[]> order = Comparator.comparingInt(row -> 0);
        for (int i = 0; i < select.orderBy().size(); i++) {
            Command.Ordering ordering = select.orderBy().get(i);
            int key = firstKey + i;
            Comparator<Object> ascending = Cells::compare;
            Comparator<Object> values = ordering.descending() ? ascending.reversed() : ascending;
            order = order.thenComparing(
                    row -> row[key],
                    ordering.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
        }
        return order;
    }
}
