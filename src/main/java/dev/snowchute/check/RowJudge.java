package dev.snowchute.check;

import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Remarks;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Role;
import dev.snowchute.read.run.Run;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says what the plan makes of each of a file's records, which it must be given in order. */
final class RowJudge {
    private final PlannedFile file;
    private final RowConverter converter;
    private final Keys keys;
    private long number;

    RowJudge(LoadPlan plan, PlannedFile file) {
        this.file = file;
        this.converter = new RowConverter(plan.loaded(), file);
        this.keys = new Keys(plan);
    }

    Row judge(RawRecord read) {
        if (read.role().isSkipped()) {
            return new Row(file, read, List.of(), Row.Status.SKIPPED);
        }
        number++;
        Remarks remarks = file.remarks();
        RawRecord record = !remarks.has(read.line())
                ? read
                : read.as(remarks.totals().contains(read.line()) ? Role.TOTALS : Role.FOOTNOTE);
        return record.role().isBroken()
                ? new Row(file, record, List.of(), Row.Status.REJECTED)
                : keys.judge(converter.convert(record, number));
    }

    /** What a column makes of its field in one row of the next run. */
    @Nullable
    Object value(int column, @Nullable String field, Run run, int row) {
        return converter.value(column, field, run.line(row), number + row + 1);
    }

    void pass(Run run) {
        number += run.rows();
    }
}
