package dev.snowchute.ui.shared;

import dev.snowchute.flow.Routine;
import dev.snowchute.plan.Intent;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.snowflake.Snowflake;
import java.util.Optional;

/**
 * What the Target step starts from for files that have just been opened.
 *
 * @param target its names count only if it has a table
 * @param connection the name of a Snowflake connection; if empty, the rows go to the file {@code practice}
 */
public record Preset(Target target, String connection, String practice, Optional<Reach> reach) {
    static Preset of(Mode mode) {
        return new Preset(Target.NONE.intending(Intent.to(mode)), "", "", Optional.empty());
    }

    public static Preset of(Routine routine) {
        return new Preset(
                routine.target(),
                routine.recipe().connection(),
                routine.recipe().practice(),
                routine.reach());
    }

    public static Preset appendingTo(ObjectName table, Snowflake snowflake) {
        return new Preset(
                of(Mode.APPEND).target.withTable(table), snowflake.account().name(), "", Optional.empty());
    }

    public boolean namesTable() {
        return !target.table().equals(ObjectName.NONE);
    }
}
