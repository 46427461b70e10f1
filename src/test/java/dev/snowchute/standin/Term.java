package dev.snowchute.standin;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A compiled expression: its type, and how to compute it from a row. */
record Term(DataType type, Function<Object[], Object> evaluator) {
    static Term constant(Object value) {
        return new Term(DataType.ofValue(value), row -> value);
    }

    /** Reads one cell; past the end of the row it is NULL, as a staged file's absent field is. */
    static Term cell(DataType type, int index) {
        return new Term(type, row -> index < row.length ? row[index] : null);
    }

    /** A function that is NULL whenever an argument is. */
    static Term strict(DataType type, List<Term> arguments, Function<Object[], Object> body) {
        return new Term(type, row -> {
            var values = new Object[arguments.size()];
            boolean anyNull = false;
            for (int i = 0; i < values.length; i++) {
                values[i] = arguments.get(i).evaluate(row);
                anyNull |= values[i] == null;
            }
            return anyNull ? null : body.apply(values);
        });
    }

    Object evaluate(Object[] row) {
        return evaluator.apply(row);
    }

    boolean holds(Object[] row) {
        return Objects.equals(evaluate(row), true);
    }

    Term as(DataType target, Conversions conversions) {
        type.requireConvertibleTo(target);
        return new Term(target, row -> conversions.convert(evaluate(row), target));
    }
}
