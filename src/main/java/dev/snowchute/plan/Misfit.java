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

    public static final Misfit ERROR_CELL = new Misfit("is an error in the sheet", null);
    public static final Misfit NOT_JSON = new Misfit("is not JSON that a VARIANT can hold", null);

    public static Misfit of(Change change) {
        return new Misfit(change.effect(), change);
    }
}
