package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Misfit;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rejections that share a cause.
 *
 * @param examples the first few
 */
public record Problem(Cause cause, long count, List<Example> examples) {
    /** Either a broken record, or a column with a misfit. */
    public record Cause(
            Role role, @Nullable Column column, @Nullable Misfit misfit) {}

    /** One rejection, whose value is the field or the start of a broken record. */
    public record Example(PlannedFile file, long line, String value) {}

    public String title() {
        Column column = cause.column();
        Misfit misfit = cause.misfit();
        return column == null || misfit == null
                ? cause.role().description()
                : column.name() + ": the value " + misfit.why();
    }
}
