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

    static Misfit of(Change change) {
        return new Misfit(change.effect(), change);
    }
}
