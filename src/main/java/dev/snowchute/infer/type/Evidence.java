package dev.snowchute.infer.type;

import dev.snowchute.plan.ColumnType;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How many of a column's values fit one way of reading them, and the first that does not. */
public abstract class Evidence {
    /** Long enough to learn how a partly wrong column is written; short enough that text costs nothing. */
    static final int PATIENCE = 100;

    private long hits;
    private long misses;
    private String objection = "";

    /** Null if the value fits; else why not, completing "the value ...". */
    abstract @Nullable String misfit(String text, Supplier<Sighting> here);

    final boolean add(String text, Supplier<Sighting> here) {
        if (misses > PATIENCE + hits) {
            return false;
        }
        String why = misfit(text, here);
        if (why == null) {
            hits++;
        } else {
            miss(here, why);
        }
        return why == null;
    }

    final void miss(Supplier<Sighting> here, String why) {
        if (misses++ == 0) {
            objection = here.get() + " " + why;
        }
    }

    public final long hits() {
        return hits;
    }

    /** Whether every value can be read this way. */
    public final boolean readsAll() {
        return hits > 0 && misses == 0;
    }

    /** Which value keeps the column from having this type; empty if every value survives it. */
    public String objection() {
        return objection;
    }

    /** The type that all values survive, given that there is no objection. */
    public abstract ColumnType type();

    /** Why the column has that type. */
    public abstract String reason();

    /** Whether only a rare value does not fit, which is then more likely a slip than text. */
    public final boolean nearlyReadsAll() {
        return misses > 0 && hits >= 20 * misses;
    }
}
