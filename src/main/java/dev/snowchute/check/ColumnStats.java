package dev.snowchute.check;

import dev.snowchute.plan.Misfit;
import dev.snowchute.plan.Values;
import dev.snowchute.work.Words;
import java.time.LocalDate;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What the check saw in one column.
 *
 * @param examples the first few distinct values
 * @param longest in characters, as written in the file
 * @param subMicro whether a time has digits beyond microseconds
 */
public record ColumnStats(
        long valid,
        long empty,
        long failing,
        List<String> examples,
        String least,
        String greatest,
        int longest,
        boolean subMicro) {

    /** Gathers the figures value by value. */
    static final class Tally {
        private static final int EXAMPLES = 8;

        private final Set<String> examples = new LinkedHashSet<>();
        private long valid;
        private long empty;
        private long failing;
        private int longest;
        private boolean subMicro;
        private @Nullable Object least;
        private @Nullable Object greatest;

        void add(@Nullable Object value, @Nullable String field) {
            if (field != null && field.length() > longest) {
                longest = Math.max(longest, field.codePointCount(0, field.length()));
            }
            if (value == null) {
                empty++;
            } else if (value instanceof Misfit) {
                failing++;
            } else {
                valid++;
                if (examples.size() < EXAMPLES) {
                    examples.add(Words.brief(field != null ? field : Values.spell(value)));
                }
                least = least == null || compare(value, least) < 0 ? value : least;
                greatest = greatest == null || compare(value, greatest) > 0 ? value : greatest;
                subMicro |= value instanceof Temporal time
                        && !(time instanceof LocalDate)
                        && time.get(ChronoField.NANO_OF_SECOND) % 1000 != 0;
            }
        }

        // A column's values are all of one class, and each of those is comparable.
        @SuppressWarnings("unchecked")
        private static int compare(Object one, Object other) {
            return ((Comparable<Object>) one).compareTo(other);
        }

        ColumnStats stats() {
            return new ColumnStats(
                    valid, empty, failing, List.copyOf(examples), shown(least), shown(greatest), longest, subMicro);
        }

        private static String shown(@Nullable Object value) {
            return value == null ? "" : Words.brief(Values.spell(value));
        }
    }
}
