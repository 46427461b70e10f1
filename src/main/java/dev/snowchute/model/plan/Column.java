package dev.snowchute.model.plan;

import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.LossyChange;
import dev.snowchute.model.type.ValueFormat;
import java.util.Set;

/**
 * One column of a load.
 *
 * @param key what the files call it; stays the same when the column is renamed
 * @param name its name in the table, exactly as stored
 * @param accepted the changes to values that the user has agreed to
 * @param reason why it has its type, or why it is left out
 */
public record Column(
        String key,
        String name,
        ColumnOrigin origin,
        ColumnType type,
        ValueFormat valueFormat,
        Set<LossyChange> accepted,
        boolean required,
        boolean included,
        String reason) {
    /** Whether its numbers had a separator, so that the files showed which is the decimal one. */
    public boolean showsPoint() {
        return origin == ColumnOrigin.FIELD
                && type.kind().isNumeric()
                && (type.scale() > 0
                        || type.kind() == ColumnType.Kind.FLOAT
                        || !valueFormat.number().grouping().isEmpty());
    }

    public Column withoutConsent() {
        return new Column(key, name, origin, type, valueFormat, Set.of(), required, included, reason);
    }

    public Column {
        accepted = Set.copyOf(accepted);
    }
}
