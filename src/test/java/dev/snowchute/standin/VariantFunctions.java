package dev.snowchute.standin;

import dev.snowchute.standin.DataType.Kind;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Functions on semi-structured values. An object or an array is a VARIANT here, not a type of its own. */
final class VariantFunctions {
    private static final Map<String, Set<String>> TYPE_TESTS = Map.of(
            "IS_NULL_VALUE", Set.of("NULL_VALUE"),
            "IS_ARRAY", Set.of("ARRAY"),
            "IS_OBJECT", Set.of("OBJECT"),
            "IS_BOOLEAN", Set.of("BOOLEAN"),
            "IS_INTEGER", Set.of("INTEGER"),
            "IS_DECIMAL", Set.of("INTEGER", "DECIMAL"),
            "IS_TIME", Set.of("TIME"),
            "IS_TIMESTAMP_NTZ", Set.of("TIMESTAMP_NTZ"),
            "IS_TIMESTAMP_LTZ", Set.of("TIMESTAMP_LTZ"),
            "IS_TIMESTAMP_TZ", Set.of("TIMESTAMP_TZ"));

    private VariantFunctions() {}

    /** Empty if the function is not one of these. */
    static Optional<Term> call(Arguments arguments) {
        String function = arguments.call().function();
        if (TYPE_TESTS.containsKey(function)) {
            return Optional.of(unary(
                    arguments,
                    DataType.BOOLEAN,
                    value -> TYPE_TESTS.get(function).contains(value.typeName())));
        }
        return Optional.ofNullable(
                switch (function) {
                    case "PARSE_JSON" -> parse(arguments);
                    case "TRY_PARSE_JSON" ->
                        Term.strict(
                                DataType.VARIANT,
                                arguments.typed(1, DataType.TEXT),
                                values -> fault((String) values[0]) == null
                                        ? JsonScanner.parse((String) values[0], false)
                                        : null);
                    case "CHECK_JSON" ->
                        Term.strict(
                                DataType.TEXT, arguments.typed(1, DataType.TEXT), values -> fault((String) values[0]));
                    case "TO_JSON" ->
                        unary(arguments, DataType.TEXT, value -> JsonPrinter.compact(value, arguments.conversions()));
                    case "TO_VARIANT" -> arguments.counted(1, 1).get(0).cast(DataType.VARIANT, arguments.conversions());
                    case "TYPEOF" -> unary(arguments, DataType.TEXT, Variant::typeName);
                    case "STRIP_NULL_VALUE" ->
                        unary(arguments, DataType.VARIANT, value -> value.isNull() ? null : value);
                    case "ARRAY_SIZE" ->
                        unary(
                                arguments,
                                DataType.INTEGER,
                                value -> value.elements() == null
                                        ? null
                                        : BigDecimal.valueOf(value.elements().size()));
                    case "GET" ->
                        Term.strict(
                                DataType.VARIANT,
                                arguments.typed(
                                        2,
                                        DataType.VARIANT,
                                        arguments.kind(1) == Kind.NUMBER ? DataType.INTEGER : DataType.TEXT),
                                values -> ((Variant) values[0]).get(values[1]));
                    case "ARRAY_CONSTRUCT" ->
                        new Term(
                                DataType.VARIANT,
                                row -> Variant.of(Stream.of(Term.evaluateAll(arguments.terms(), row))
                                        .map(Variant::of)
                                        .toList()));
                    case "OBJECT_CONSTRUCT" -> object(arguments, false);
                    case "OBJECT_CONSTRUCT_KEEP_NULL" -> object(arguments, true);
                    default -> null;
                });
    }

    private static Term unary(Arguments arguments, DataType type, Function<Variant, Object> body) {
        return Term.strict(type, arguments.typed(1, DataType.VARIANT), values -> body.apply((Variant) values[0]));
    }

    private static Term parse(Arguments arguments) {
        return Term.strict(DataType.VARIANT, arguments.typed(1, DataType.TEXT, DataType.TEXT), values -> {
            Object mode = values.length > 1 ? values[1] : "s";
            if (!mode.equals("s") && !mode.equals("d")) {
                throw arguments.invalid();
            }
            return JsonScanner.parse((String) values[0], mode.equals("d"));
        });
    }

    /** Returns null for valid JSON. */
    private static String fault(String text) {
        try {
            JsonScanner.parse(text, false);
            return null;
        } catch (SqlError e) {
            return e.text();
        }
    }

    private static Term object(Arguments arguments, boolean keepNull) {
        List<Term> terms = arguments.terms();
        if (terms.size() % 2 != 0
                || IntStream.range(0, terms.size() / 2)
                        .anyMatch(pair ->
                                arguments.kind(2 * pair) != Kind.VARCHAR && arguments.kind(2 * pair) != Kind.NULL)) {
            throw arguments.invalid();
        }
        return new Term(DataType.VARIANT, row -> {
            Object[] values = Term.evaluateAll(terms, row);
            var members = new HashMap<String, Variant>();
            for (int i = 0; i < values.length; i += 2) {
                if (values[i] != null
                        && (keepNull || values[i + 1] != null)
                        && members.put((String) values[i], Variant.of(values[i + 1])) != null) {
                    throw new SqlError("100103", "22000", "Duplicate field key '" + values[i] + "'");
                }
            }
            return Variant.object(members);
        });
    }
}
