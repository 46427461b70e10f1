package dev.snowchute.standin;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** SELECT from one table, from LOAD_HISTORY or from nothing. */
final class Query {
    private static final Expr COUNT_ALL = new Expr.Call("COUNT", new Expr.Star());

    private record Relation(List<Column> columns, List<Object[]> rows) {}

    private record Output(String name, Term term) {}

    private final Session session;
    private final Command.Select select;
    private final Conversions conversions;

    Query(Session session, Command.Select select) {
        this.session = session;
        this.select = select;
        this.conversions = session.parameters().conversions();
    }

    Result run(Cancellation cancellation) {
        Relation source = source();
        String qualifier = select.alias() != null || select.from() == null
                ? select.alias()
                : select.from().last();
        var compiler = new ExpressionCompiler(new QueryScope(session, qualifier, source.columns()), conversions);
        Term where = compiler.compile(select.where()).as(DataType.BOOLEAN, conversions);
        List<Object[]> rows = source.rows().stream().filter(where::holds).toList();
        if (select.items().stream().anyMatch(item -> item.expr().equals(COUNT_ALL))) {
            // An aggregate query has one row, in which the table's columns are out of reach.
            Term count = Term.constant(BigDecimal.valueOf(rows.size())).as(DataType.number(18, 0), conversions);
            var context = new QueryScope(session, qualifier, List.of());
            compiler =
                    new ExpressionCompiler(expr -> expr.equals(COUNT_ALL) ? count : context.resolve(expr), conversions);
            rows = List.<Object[]>of(new Object[0]);
        }
        List<Output> outputs = outputs(source.columns(), compiler);
        List<Object[]> answer = rows.stream()
                .sorted(order(outputs, compiler))
                .limit(select.limit())
                .map(row -> outputs.stream()
                        .map(output -> output.term().evaluate(row))
                        .toArray())
                .toList();
        cancellation.check();
        return new Result(
                Result.Type.SELECT,
                outputs.stream()
                        .map(output -> new Column(output.name(), output.term().type()))
                        .toList(),
                answer);
    }

    private Relation source() {
        if (select.from() == null) {
            return new Relation(List.of(), List.<Object[]>of(new Object[0]));
        }
        FullName name = session.qualify(select.from());
        if (name.schema().equals(Account.INFORMATION_SCHEMA)) {
            if (!name.name().equals("LOAD_HISTORY")) {
                throw SqlError.unsupported("View " + name);
            }
            session.requireWarehouse();
            return new Relation(LoadHistory.VIEW, new LoadHistory(session).view(name.database()));
        }
        Table table = session.table(select.from());
        session.requireWarehouse();
        return new Relation(table.columns(), session.store().read(table));
    }

    private List<Output> outputs(List<Column> columns, ExpressionCompiler compiler) {
        var outputs = new ArrayList<Output>();
        for (Command.Item item : select.items()) {
            if (item.expr() instanceof Expr.Star && !columns.isEmpty()) {
                columns.forEach(column -> outputs.add(new Output(
                        column.name(), compiler.compile(new Expr.Reference(new Name(List.of(column.name())))))));
            } else {
                outputs.add(new Output(
                        item.alias() == null ? label(item.expr()) : item.alias(), compiler.compile(item.expr())));
            }
        }
        return outputs;
    }

    private static String label(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return call.function()
                    + call.arguments().stream().map(Query::label).collect(Collectors.joining(", ", "(", ")"));
        }
        if (expr instanceof Expr.Reference reference) {
            return reference.name().last();
        }
        if (expr instanceof Expr.Cast cast) {
            return label(cast.operand()) + "::" + cast.type();
        }
        return expr instanceof Expr.Literal literal ? String.valueOf(literal.value()) : "*";
    }

    /** Ties keep the order in which rows were loaded. */
    private Comparator<Object[]> order(List<Output> outputs, ExpressionCompiler compiler) {
        Comparator<Object[]> order = Comparator.comparingInt(row -> 0);
        for (Command.Ordering ordering : select.orderBy()) {
            Comparator<Object> ascending = Cells::compare;
            Comparator<Object> values = ordering.descending() ? ascending.reversed() : ascending;
            order = order.thenComparing(
                    sortKey(ordering.expr(), outputs, compiler)::evaluate,
                    ordering.nullsFirst() ? Comparator.nullsFirst(values) : Comparator.nullsLast(values));
        }
        return order;
    }

    /** A position or a name in the SELECT list comes before the table's columns. */
    private static Term sortKey(Expr expr, List<Output> outputs, ExpressionCompiler compiler) {
        if (expr instanceof Expr.Literal literal && literal.value() instanceof BigDecimal position) {
            if (position.intValue() < 1 || position.intValue() > outputs.size()) {
                throw SqlError.syntax("[" + position + "] is not a valid order by expression");
            }
            return outputs.get(position.intValue() - 1).term();
        }
        return outputs.stream()
                .filter(output -> expr.equals(new Expr.Reference(new Name(List.of(output.name())))))
                .map(Output::term)
                .findFirst()
                .orElseGet(() -> compiler.compile(expr));
    }
}
