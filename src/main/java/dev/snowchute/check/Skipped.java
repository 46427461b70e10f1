package dev.snowchute.check;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Role;
import dev.snowchute.work.Words;
import java.util.List;

/**
 * The lines of one file that are left out for one reason.
 *
 * @param lines the first hundred
 */
public record Skipped(SourceFile file, Role role, long count, List<Long> lines) {
    private static final int NAMED = 5;

    /** Such as "2 blank lines (lines 3, 9)". */
    public String describe() {
        String where =
                lines.stream().limit(NAMED).map(String::valueOf).collect(joining(", ")) + (count > NAMED ? ", …" : "");
        return Words.count(count, role.description()) + " (" + (count == 1 ? "line " : "lines ") + where + ")";
    }
}
