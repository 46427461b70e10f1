package dev.snowchute.infer;

import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.plan.Limits;
import dev.snowchute.plan.Names;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Gathers the columns of several files into one list: by name, or by position for a file without a header. */
final class FieldMatcher {
    private final Survey.Basis basis;
    private final Map<String, Survey.Field> byKey = new LinkedHashMap<>();
    private final Map<String, Survey.Field> byLooseName = new HashMap<>();
    private List<Survey.Field> first = List.of();

    FieldMatcher(Survey.Basis basis) {
        this.basis = basis;
    }

    List<Survey.Field> all() {
        return List.copyOf(byKey.values());
    }

    /** The column that each of a file's fields feeds. */
    List<Survey.Field> match(List<String> headings) {
        if (headings.size() == first.size() && headings.stream().allMatch(String::isEmpty)) {
            return first;
        }
        List<String> names = Names.forHeadings(headings);
        // Exact names are spoken for, so that A_B and AB in one file stay apart.
        Set<String> taken = new HashSet<>(names);
        List<Survey.Field> fed = new ArrayList<>();
        for (String name : names) {
            Survey.Field field = byKey.get(name);
            Survey.Field alike = byLooseName.get(Names.loose(name));
            if (field == null && alike != null && taken.add(alike.key())) {
                field = alike;
            }
            if (field == null) {
                boolean named = !Names.tidy(headings.get(fed.size())).isEmpty();
                field = new Survey.Field(name, named, new ColumnProfile(basis.nulls(name)));
                byKey.put(name, field);
                byLooseName.putIfAbsent(Names.loose(name), field);
            }
            fed.add(field);
        }
        if (byKey.size() > Limits.COLUMNS) {
            throw Limits.tooManyColumns("The selection");
        }
        first = first.isEmpty() ? fed : first;
        return fed;
    }
}
