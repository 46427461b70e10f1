package dev.snowchute.infer.survey;

import dev.snowchute.infer.DeclaredTypes;
import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.model.plan.Limits;
import dev.snowchute.model.target.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Gathers the columns of several files into one list: by name, or by position for a file without a header. */
final class FieldMatcher {

    private final Survey.Basis basis;
    private final List<Known> known = new ArrayList<>();
    private final Map<String, List<Known>> byLooseName = new HashMap<>();
    private final Set<String> keys = new HashSet<>();
    private List<Survey.Field> first = List.of();
    private List<String> firstHeadings = List.of();

    /** A column, with the name and symbols of the heading that first gave it. */
    private record Known(Survey.Field field, String name, String symbols) {}

    FieldMatcher(Survey.Basis basis) {
        this.basis = basis;
    }

    List<Survey.Field> all() {
        return known.stream().map(Known::field).toList();
    }

    /** The column that each of a file's fields feeds. */
    List<Survey.Field> match(List<String> headings) {
        if (headings.equals(firstHeadings)
                || (headings.size() == first.size() && headings.stream().allMatch(String::isEmpty))) {
            return first;
        }
        List<String> names = Names.forHeadings(headings);
        Map<Integer, Survey.Field> fed = new TreeMap<>();
        Set<Survey.Field> taken = new HashSet<>();
        // The closest matches are made first, so that A_B and AB, or A+ and A-, each find their own.
        for (int likeness = 3; likeness > 0; likeness--) {
            for (int i = 0; i < headings.size(); i++) {
                String name = nameOf(headings.get(i), names.get(i));
                for (Known other : byLooseName.getOrDefault(Names.comparable(name), List.of())) {
                    if (!fed.containsKey(i)
                            && likeness(other, name, Names.symbolsOf(headings.get(i))) == likeness
                            && taken.add(other.field())) {
                        fed.put(i, other.field());
                    }
                }
            }
        }
        for (int i = 0; i < headings.size(); i++) {
            if (!fed.containsKey(i)) {
                fed.put(i, add(headings.get(i), names.get(i)));
            }
        }
        List<Survey.Field> fields = List.copyOf(fed.values());
        if (first.isEmpty()) {
            first = fields;
            firstHeadings = headings;
        }
        return fields;
    }

    private static int likeness(Known other, String name, String symbols) {
        if (!other.symbols().equals(symbols)) {
            return other.symbols().isEmpty() || symbols.isEmpty() ? 1 : 0;
        }
        return other.name().equals(name) ? 3 : 2;
    }

    private Survey.Field add(String heading, String distinctName) {
        if (known.size() == Limits.COLUMNS) {
            throw Limits.tooManyColumns("The selection");
        }
        String key = Names.claimUnique(distinctName, keys);
        Known column = new Known(
                new Survey.Field(
                        key,
                        !Names.normalize(heading).isEmpty(),
                        new ColumnProfile(basis.nulls(key)),
                        new DeclaredTypes(),
                        List.of()),
                nameOf(heading, distinctName),
                Names.symbolsOf(heading));
        known.add(column);
        byLooseName
                .computeIfAbsent(Names.comparable(column.name()), any -> new ArrayList<>())
                .add(column);
        return column.field();
    }

    /** Returns a heading's name without the number that a duplicate gets. An empty heading is named by its position. */
    private static String nameOf(String heading, String distinctName) {
        String name = Names.normalize(heading);
        return name.isEmpty() ? distinctName : name;
    }
}
