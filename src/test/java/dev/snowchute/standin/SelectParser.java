package dev.snowchute.standin;

import dev.snowchute.standin.Command.Item;
import dev.snowchute.standin.Command.Ordering;
import dev.snowchute.standin.Command.Select;
import dev.snowchute.standin.Command.Source;
import java.util.ArrayList;
import java.util.List;

/** Parses queries. */
record SelectParser(Tokens tokens, ExpressionParser expressions) {
    private static final Expr ALWAYS = new Expr.Literal(true);

    /** After a union or a parenthesis, ORDER BY and LIMIT apply to the whole, which is read as a subquery. */
    Select query() {
        boolean enclosed = tokens.at("(");
        var branches = new ArrayList<Select>();
        do {
            branches.add(tokens.at("(") ? subquery() : select());
        } while (tokens.accept("UNION", "ALL"));
        Select body = branches.size() == 1 && !enclosed
                ? branches.get(0)
                : new Select(
                        List.of(new Item(new Expr.Star(), null)),
                        new Command.UnionAll(branches),
                        null,
                        ALWAYS,
                        List.of(),
                        null,
                        List.of(),
                        Long.MAX_VALUE);
        List<Ordering> orderBy = tokens.accept("ORDER", "BY") ? tokens.commaSeparated(this::ordering) : List.of();
        long limit = tokens.accept("LIMIT") ? tokens.integer() : Long.MAX_VALUE;
        return new Select(
                body.items(), body.from(), body.alias(), body.where(), body.groupBy(), body.having(), orderBy, limit);
    }

    Item item() {
        return tokens.accept("*") ? new Item(new Expr.Star(), null) : new Item(expressions.expression(), alias());
    }

    String alias() {
        return tokens.accept("AS") || (tokens.atIdentifier() && !tokens.at("LIMIT")) ? tokens.identifier() : null;
    }

    private Select subquery() {
        tokens.expect("(");
        Select query = query();
        tokens.expect(")");
        return query;
    }

    private Select select() {
        tokens.expect("SELECT");
        List<Item> items = tokens.commaSeparated(this::item);
        Source from = tokens.accept("FROM") ? source() : null;
        String alias = from == null ? null : alias();
        Expr where = tokens.accept("WHERE") ? expressions.expression() : ALWAYS;
        List<Expr> groupBy = tokens.accept("GROUP", "BY") ? tokens.commaSeparated(expressions::expression) : List.of();
        Expr having = tokens.accept("HAVING") ? expressions.expression() : null;
        return new Select(items, from, alias, where, groupBy, having, List.of(), Long.MAX_VALUE);
    }

    private Source source() {
        if (tokens.at("(")) {
            return subquery();
        }
        if (!tokens.accept("TABLE", "(", "VALIDATE", "(")) {
            return new Command.Named(tokens.name(3));
        }
        Name table = tokens.name(3);
        List.of(",", "JOB_ID", "=>").forEach(tokens::expect);
        String jobId = tokens.expect(Token.Type.STRING);
        tokens.expect(")");
        tokens.expect(")");
        return new Command.Validate(table, jobId);
    }

    private Ordering ordering() {
        Expr expr = expressions.expression();
        boolean descending = !tokens.accept("ASC") && tokens.accept("DESC");
        boolean nullsFirst = tokens.accept("NULLS", "FIRST") || (!tokens.accept("NULLS", "LAST") && descending);
        return new Ordering(expr, descending, nullsFirst);
    }
}
