package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import java.util.Arrays;
import java.util.List;

/**
 * All that two files must share to go into one COPY.
 *
 * @param positions per loaded column, its field; -1 if there is none
 * @param nullMarker whether a bare {@code \N} is null
 */
record Framing(
        Dialect dialect,
        String encoding,
        boolean gzipped,
        long headLines,
        int width,
        List<Integer> positions,
        boolean nullMarker) {
    static Framing of(LoadPlan plan, FileTally tally) {
        CsvFormat format = tally.file().format();
        List<Integer> positions =
                Arrays.stream(tally.file().positionsOf(plan.loaded())).boxed().toList();
        return new Framing(
                format.dialect(),
                format.snowflakeEncoding(),
                tally.gzipped(),
                tally.headLines(),
                format.width(),
                positions,
                true);
    }

    static Framing ofParts(LoadPlan plan) {
        List<String> keys = Part.fields(plan).stream().map(Column::key).toList();
        List<Integer> positions =
                plan.loaded().stream().map(column -> keys.indexOf(column.key())).toList();
        return new Framing(Dialect.STANDARD, "UTF8", true, 0, keys.size(), positions, false);
    }
}
