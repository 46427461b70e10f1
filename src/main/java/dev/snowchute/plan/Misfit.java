package dev.snowchute.plan;

import org.jspecify.annotations.Nullable;

/**
 * Why a column does not take a value.
 *
 * @param why completes "the value ..."
 * @param change set when the value would load if the user accepted this change
 */
public record Misfit(String why, @Nullable Change change) {
    public static final Misfit MISSING = new Misfit("is empty, but the column is NOT NULL", null);

    public static final Misfit EMPTY_KEY = new Misfit("is empty, but it is the key", null);
    public static final Misfit REPEATED_KEY = new Misfit("is the key of another row too", null);

    static Misfit of(Change change) {
        return new Misfit(change.effect(), change);
    }
}
