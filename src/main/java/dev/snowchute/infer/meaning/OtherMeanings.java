package dev.snowchute.infer.meaning;

import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.infer.type.DateEvidence;
import dev.snowchute.infer.type.Evidence;
import dev.snowchute.infer.type.NumberEvidence;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Judges whether a type that all of a column's values fit would give them another meaning. */
public final class OtherMeanings {
    private OtherMeanings() {}

    /** Returns what the values are instead, and what shows it. Empty if the reading stands. */
    public static Optional<String> find(String key, ColumnProfile profile, Evidence reading, OtherColumns others) {
        return find(key, profile::firstValues, reading, others);
    }

    public static boolean areCutIdentifiers(String key, ColumnProfile profile, NumberEvidence numbers) {
        return new NumberMeanings(Heading.of(key), profile.firstValues(), numbers, OtherColumns.NONE)
                .cutIdentifier()
                .isPresent();
    }

    /** Judges by these first values, which all fit the reading. */
    static Optional<String> find(String key, Supplier<List<String>> values, Evidence reading, OtherColumns others) {
        if (reading instanceof NumberEvidence numbers && NumberMeanings.canDiffer(numbers)) {
            return new NumberMeanings(Heading.of(key), values.get(), numbers, others).find();
        }
        if (reading instanceof DateEvidence dates) {
            return new DateMeanings(Heading.of(key), values.get(), dates, others).find();
        }
        return Optional.empty();
    }
}
