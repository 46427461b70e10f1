package dev.snowchute.standin;

import dev.snowchute.standin.DataType.Kind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A compiled aggregate call. The summary receives the argument's values, less the NULLs. */
record Aggregate(DataType type, Term argument, Function<Stream<Object>, Object> summary) {
    private static final Set<String> NAMES = Set.of("COUNT", "COUNT_IF", "MIN", "MAX", "SUM");
    private static final DataType COUNT = DataType.number(18, 0);

    static boolean is(Expr.Call call) {
        return NAMES.contains(call.function());
    }

    static boolean occursIn(Expr expr) {
        if (expr instanceof Expr.Call call) {
            return is(call) || call.arguments().stream().anyMatch(Aggregate::occursIn);
        }
        return expr instanceof Expr.Cast cast && occursIn(cast.operand());
    }

    static Aggregate of(Expr.Call call, ExpressionCompiler compiler) {
        if (call.arguments().size() != 1) {
            throw SqlError.unsupported(
                    call.function() + " of " + call.arguments().size() + " arguments");
        }
        boolean countsRows = call.equals(new Expr.Call("COUNT", new Expr.Star()));
        Term argument = countsRows
                ? Term.constant(true)
                : compiler.compile(call.arguments().get(0));
        DataType type = argument.type();
        return switch (call.function()) {
            case "COUNT" -> new Aggregate(COUNT, argument, values -> BigDecimal.valueOf(values.count()));
            case "MIN" ->
                new Aggregate(
                        type, argument, values -> values.min(Cells::compare).orElse(null));
            case "MAX" ->
                new Aggregate(
                        type, argument, values -> values.max(Cells::compare).orElse(null));
            case "COUNT_IF" -> countIf(argument);
            default -> sum(argument);
        };
    }

    Object over(List<Object[]> rows) {
        return summary.apply(rows.stream().map(argument::evaluate).filter(Objects::nonNull));
    }

    /** The documentation promises NULL, not 0, when no row satisfies the condition. */
    private static Aggregate countIf(Term condition) {
        if (condition.type().kind() != Kind.BOOLEAN) {
            throw SqlError.unsupported("COUNT_IF of " + condition.type());
        }
        return new Aggregate(COUNT, condition, values -> {
            long count = values.filter(Boolean.TRUE::equals).count();
            return count == 0 ? null : BigDecimal.valueOf(count);
        });
    }

    private static Aggregate sum(Term addend) {
        DataType type = addend.type();
        if (type.kind() == Kind.FLOAT) {
            return new Aggregate(
                    type,
                    addend,
                    values -> values.map(Double.class::cast).reduce(Double::sum).orElse(null));
        }
        if (type.kind() != Kind.NUMBER) {
            throw SqlError.unsupported("SUM of " + type);
        }
        DataType total = DataType.number(38, type.scale());
        return new Aggregate(
                total,
                addend,
                values -> values.map(BigDecimal.class::cast)
                        .reduce(BigDecimal::add)
                        .map(sum -> Arithmetic.fit(sum, total))
                        .orElse(null));
    }
}
