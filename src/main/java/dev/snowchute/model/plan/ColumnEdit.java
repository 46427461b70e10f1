package dev.snowchute.model.plan;

import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.DatePattern;
import dev.snowchute.model.type.LossyChange;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What the user has set for one column. What is null or empty is inferred.
 *
 * @param point the decimal separator
 */
public record ColumnEdit(
        @Nullable String name,
        @Nullable ColumnType type,
        @Nullable Boolean included,
        @Nullable Character point,
        List<DatePattern> patterns,
        List<String> nulls,
        Set<LossyChange> accepted) {
    public static final ColumnEdit NONE = new ColumnEdit(null, null, null, null, List.of(), List.of(), Set.of());

    public ColumnEdit {
        patterns = List.copyOf(patterns);
        nulls = List.copyOf(nulls);
        accepted = Set.copyOf(accepted);
    }

    public ColumnEdit named(@Nullable String to) {
        return new ColumnEdit(to, type, included, point, patterns, nulls, accepted);
    }

    /** Returns a copy with another type. Accepted changes are cleared, as they were accepted for the old type. */
    public ColumnEdit withType(@Nullable ColumnType to) {
        return new ColumnEdit(name, to, included, point, patterns, nulls, Set.of());
    }

    public ColumnEdit including(boolean to) {
        return new ColumnEdit(name, type, to, point, patterns, nulls, accepted);
    }

    public ColumnEdit withPoint(@Nullable Character to) {
        return new ColumnEdit(name, type, included, to, patterns, nulls, accepted);
    }

    public ColumnEdit withPatterns(List<DatePattern> to) {
        return new ColumnEdit(name, type, included, point, to, nulls, accepted);
    }

    public ColumnEdit withNulls(List<String> to) {
        return new ColumnEdit(name, type, included, point, patterns, to, accepted);
    }

    public ColumnEdit withNull(String marker) {
        return withNulls(
                Stream.concat(nulls.stream(), Stream.of(marker)).distinct().toList());
    }

    public ColumnEdit accepting(LossyChange change) {
        Set<LossyChange> more = new HashSet<>(accepted);
        more.add(change);
        return new ColumnEdit(name, type, included, point, patterns, nulls, more);
    }

    /** Returns the earlier edit with whatever this one sets. */
    ColumnEdit over(ColumnEdit earlier) {
        boolean sameType = type == null || type.equals(earlier.type);
        return new ColumnEdit(
                name == null ? earlier.name : name,
                type == null ? earlier.type : type,
                included == null ? earlier.included : included,
                point == null ? earlier.point : point,
                patterns.isEmpty() && sameType ? earlier.patterns : patterns,
                Stream.concat(earlier.nulls.stream(), nulls.stream()).distinct().toList(),
                accepted.isEmpty() && sameType ? earlier.accepted : accepted);
    }
}
