package dev.snowchute.standin.function;

import dev.snowchute.standin.engine.SqlError;
import dev.snowchute.standin.parser.Expr;
import dev.snowchute.standin.value.Binary;
import dev.snowchute.standin.value.Conversions;
import dev.snowchute.standin.value.DataType;
import dev.snowchute.standin.value.DataType.Kind;
import dev.snowchute.standin.value.DateTimeFormat;
import dev.snowchute.standin.value.FloatPrinter;
import dev.snowchute.standin.value.NumberParser;
import dev.snowchute.standin.value.NumberPrinter;
import dev.snowchute.standin.value.Values;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Operators, conditionals and conversion functions. Those on text, numbers and dates have classes of their own. */
final class Functions {
    private final Conversions conversions;

    Functions(Conversions conversions) {
        this.conversions = conversions;
    }

    Term call(Expr.Call call, List<Term> terms) {
        var arguments = new Arguments(call, terms, conversions);
        return switch (call.function()) {
            case "AND" -> connective(arguments, false);
            case "OR" -> connective(arguments, true);
            case "NOT" ->
                Term.strict(DataType.BOOLEAN, arguments.typed(1, DataType.BOOLEAN), values -> !(Boolean) values[0]);
            case "IS NULL" -> new Term(DataType.BOOLEAN, row -> terms.get(0).evaluate(row) == null);
            case "=" -> comparison(terms, order -> order == 0);
            case "EQUAL_NULL" -> equalOrBothNull(unified(arguments.counted(2, 2)));
            case "<>", "!=" -> comparison(terms, order -> order != 0);
            case "<" -> comparison(terms, order -> order < 0);
            case "<=" -> comparison(terms, order -> order <= 0);
            case ">" -> comparison(terms, order -> order > 0);
            case ">=" -> comparison(terms, order -> order >= 0);
            case "BETWEEN" ->
                connective(
                        List.of(
                                comparison(terms.subList(0, 2), order -> order >= 0),
                                comparison(List.of(terms.get(0), terms.get(2)), order -> order <= 0)),
                        false);
            case "IN" -> membership(terms);
            case "CASE" -> choice(terms);
            case "IFF" -> choice(arguments.counted(3, 3));
            case "NULLIF" -> nullIf(arguments.counted(2, 2));
            case "NVL" -> firstNotNull(arguments.counted(2, 2));
            case "NVL2" ->
                choice(List.of(
                        new Term(DataType.BOOLEAN, row -> terms.get(0).evaluate(row) != null),
                        arguments.counted(3, 3).get(1),
                        terms.get(2)));
            case "COALESCE" -> firstNotNull(arguments.counted(2, Integer.MAX_VALUE));
            case "LEAST" -> least(unified(arguments.counted(1, Integer.MAX_VALUE)));
            case "HASH" -> hash(arguments.counted(1, Integer.MAX_VALUE));
            case "TO_NUMBER" -> toNumber(arguments);
            case "TO_DOUBLE" ->
                (terms.size() == 2
                                ? formattedNumber(arguments)
                                : arguments.counted(1, 1).get(0))
                        .as(DataType.of(Kind.FLOAT), conversions);
            case "TO_BOOLEAN" -> arguments.typed(1, DataType.BOOLEAN).get(0);
            case "TO_BINARY" -> toBinary(arguments);
            case "TO_VARCHAR" -> toText(arguments);

            case "TO_DATE", "TO_TIME", "TO_TIMESTAMP_NTZ", "TO_TIMESTAMP_LTZ", "TO_TIMESTAMP_TZ" ->
                toTemporal(arguments, Kind.valueOf(call.function().substring("TO_".length())));
            case "TRY_TO_NUMBER",
                    "TRY_TO_DOUBLE",
                    "TRY_TO_BOOLEAN",
                    "TRY_TO_DATE",
                    "TRY_TO_TIME",
                    "TRY_TO_TIMESTAMP_NTZ",
                    "TRY_TO_TIMESTAMP_LTZ",
                    "TRY_TO_TIMESTAMP_TZ" -> attempt(arguments);
            case "+", "-", "*", "%", "MOD", "NEGATE", "ABS", "ROUND", "TRUNC", "FLOOR", "SQRT" ->
                Arithmetic.call(arguments);
            case "YEAR", "DAYNAME", "DATE_PART" -> DateFunctions.call(arguments);
            case "DATEADD" -> DateArithmetic.add(arguments);
            case "DATEDIFF" -> DateArithmetic.difference(arguments);
            default -> VariantFunctions.call(arguments).orElseGet(() -> TextFunctions.call(arguments));
        };
    }

    private static Term connective(Arguments arguments, boolean decisive) {
        return connective(arguments.typed(2, DataType.BOOLEAN, DataType.BOOLEAN), decisive);
    }

    /** AND and OR in three-valued logic: one decisive operand settles it, whatever the others are. */
    private static Term connective(List<Term> operands, boolean decisive) {
        return new Term(DataType.BOOLEAN, row -> {
            Boolean result = !decisive;
            for (Term operand : operands) {
                Object value = operand.evaluate(row);
                if (value == null) {
                    result = null;
                } else if (value.equals(decisive)) {
                    return decisive;
                }
            }
            return result;
        });
    }

    private List<Term> unified(List<Term> terms) {
        DataType common = terms.stream().map(Term::type).reduce(DataType.NULL, DataType::commonWith);
        return terms.stream().map(term -> term.as(common, conversions)).toList();
    }

    private Term comparison(List<Term> operands, IntPredicate test) {
        return Term.strict(
                DataType.BOOLEAN, unified(operands), values -> test.test(Values.compare(values[0], values[1])));
    }

    private static Term equalOrBothNull(List<Term> operands) {
        return new Term(
                DataType.BOOLEAN,
                row -> Objects.equals(
                        Values.canonical(operands.get(0).evaluate(row)),
                        Values.canonical(operands.get(1).evaluate(row))));
    }

    /** Any NULL argument gives NULL. */
    private static Term least(List<Term> terms) {
        return Term.strict(
                terms.get(0).type(),
                terms,
                values -> Stream.of(values).min(Values::compare).orElseThrow());
    }

    /** Never NULL. Equal values of one kind hash alike; a number and the text that spells it do not. */
    private static Term hash(List<Term> terms) {
        Object[] kinds = terms.stream()
                .map(term -> term.type().kind() == Kind.FLOAT
                        ? Kind.NUMBER
                        : term.type().kind())
                .toArray();
        long salt = Aggregate.hashOf(kinds);
        return new Term(
                DataType.number(19, 0),
                row -> BigDecimal.valueOf(salt ^ Aggregate.hashOf(Term.evaluateAll(terms, row))));
    }

    private Term membership(List<Term> terms) {
        return connective(
                terms.stream()
                        .skip(1)
                        .map(member -> comparison(List.of(terms.get(0), member), order -> order == 0))
                        .toList(),
                true);
    }

    /** Takes conditions and results in turn, then a last result. Only the chosen result is evaluated. */
    private Term choice(List<Term> terms) {
        var conditions = new ArrayList<Term>();
        var written = new ArrayList<Term>();
        for (int i = 0; i + 1 < terms.size(); i += 2) {
            conditions.add(terms.get(i).as(DataType.BOOLEAN, conversions));
            written.add(terms.get(i + 1));
        }
        written.add(terms.get(terms.size() - 1));
        List<Term> results = unified(written);
        return new Term(results.get(0).type(), row -> {
            int chosen = 0;
            while (chosen < conditions.size() && !conditions.get(chosen).holds(row)) {
                chosen++;
            }
            return results.get(chosen).evaluate(row);
        });
    }

    private Term nullIf(List<Term> terms) {
        Term first = terms.get(0);
        Term second = unified(terms).get(1);
        // The first argument is evaluated once, so that nested calls do not take exponential time.
        return new Term(first.type(), row -> {
            Object value = first.evaluate(row);
            Object marker = second.evaluate(row);
            return value != null
                            && marker != null
                            && Values.compare(conversions.convert(value, second.type()), marker) == 0
                    ? null
                    : value;
        });
    }

    private Term firstNotNull(List<Term> terms) {
        List<Term> options = unified(terms);
        return new Term(options.get(0).type(), row -> {
            for (Term option : options) {
                Object value = option.evaluate(row);
                if (value != null) {
                    return value;
                }
            }
            return null;
        });
    }

    /** The conversion runs over the arguments' values, so that an error inside an argument is not absorbed. */
    private Term attempt(Arguments arguments) {
        List<Term> terms = arguments.counted(1, Integer.MAX_VALUE);
        Expr.Call written = arguments.call();
        Term conversion = call(
                new Expr.Call(written.function().substring("TRY_".length()), written.arguments()),
                IntStream.range(0, terms.size())
                        .mapToObj(i -> Term.cell(terms.get(i).type(), i))
                        .toList());
        return conversion.attemptedOn(terms);
    }

    private Term toNumber(Arguments arguments) {
        boolean formatted = arguments.kind(1) == Kind.VARCHAR;
        int precisionAt = formatted ? 2 : 1;
        Term value = arguments.counted(1, precisionAt + 2).get(0);
        DataType type = DataType.number(arguments.constant(precisionAt, 38), arguments.constant(precisionAt + 1, 0));
        return (formatted ? formattedNumber(arguments) : value).as(type, conversions);
    }

    private static Term formattedNumber(Arguments arguments) {
        if (arguments.kind(0) != Kind.VARCHAR || arguments.kind(1) != Kind.VARCHAR) {
            throw arguments.invalid();
        }
        return Term.strict(
                DataType.INTEGER,
                arguments.terms().subList(0, 2),
                values -> NumberParser.decimal((String) values[0], (String) values[1]));
    }

    private Term toBinary(Arguments arguments) {
        if (arguments.counted(1, 2).size() == 1) {
            return arguments.terms().get(0).cast(DataType.BINARY, conversions);
        }
        if (arguments.kind(0) != Kind.VARCHAR) {
            throw arguments.invalid();
        }
        return Term.strict(
                DataType.BINARY,
                arguments.typed(2, DataType.TEXT, DataType.TEXT),
                values -> Binary.parse((String) values[0], (String) values[1]));
    }

    private Term toText(Arguments arguments) {
        List<Term> terms = arguments.counted(1, 2);
        if (terms.size() == 1 && arguments.kind(0) == Kind.VARIANT) {
            // The function is documented to spell JSON's null, where the cast gives NULL.
            return Term.strict(
                    DataType.TEXT,
                    terms,
                    values -> Objects.requireNonNullElse(conversions.convert(values[0], DataType.TEXT), "null"));
        }
        if (terms.size() == 1) {
            return terms.get(0).cast(DataType.TEXT, conversions);
        }
        if (arguments.kind(0) == Kind.FLOAT && arguments.kind(1) == Kind.VARCHAR) {
            return Term.strict(
                    DataType.TEXT, terms, values -> FloatPrinter.print((Double) values[0], (String) values[1]));
        }
        if (arguments.kind(0) == Kind.BINARY && arguments.kind(1) == Kind.VARCHAR) {
            return Term.strict(DataType.TEXT, terms, values -> ((Binary) values[0]).print((String) values[1]));
        }
        if (arguments.kind(0) == Kind.NUMBER && arguments.kind(1) == Kind.VARCHAR) {
            return Term.strict(
                    DataType.TEXT, terms, values -> NumberPrinter.print((BigDecimal) values[0], (String) values[1]));
        }
        if (!(arguments.kind(0).hasDate() || arguments.kind(0).hasTime()) || arguments.kind(1) != Kind.VARCHAR) {
            throw SqlError.unsupported("TO_VARCHAR of " + terms.get(0).type() + " with a format");
        }
        return Term.strict(
                DataType.TEXT,
                terms,
                values -> DateTimeFormat.of((String) values[1]).print(conversions.moment(values[0])));
    }

    private Term toTemporal(Arguments arguments, Kind kind) {
        List<Term> terms = arguments.counted(1, 2);
        DataType type = DataType.of(kind);
        if (terms.size() == 1) {
            return terms.get(0).as(type, conversions);
        }
        if (arguments.kind(0) == Kind.NUMBER && kind.isTimestamp()) {
            int scale = arguments.constant(1, 0);
            return Term.strict(
                    type, terms, values -> conversions.convert(((BigDecimal) values[0]).movePointLeft(scale), type));
        }
        if (arguments.kind(0) != Kind.VARCHAR || arguments.kind(1) != Kind.VARCHAR) {
            throw arguments.invalid();
        }
        return Term.strict(type, terms, values -> conversions.temporal(values[0], type, (String) values[1]));
    }
}
