package dev.snowchute.flow;

import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Target;
import dev.snowchute.source.Scratch;
import dev.snowchute.sql.Delivery;
import dev.snowchute.sql.LoadScript;
import dev.snowchute.sql.Script;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.snowflake.PartWriter;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/** One try at a load. It fixes the names in the script beforehand, so that the SQL shown is the SQL run. */
public final class Attempt {
    private final Delivery delivery;

    Attempt(Scratch scratch) {
        String id = Names.uniqueSuffix();
        delivery = new Delivery(id, scratch.folder("parts").resolve(id), false);
    }

    public String id() {
        return delivery.attempt();
    }

    /** Parts of the table's name that are not known yet appear as MY_DATABASE and the like. */
    public Script script(Inspection inspection) {
        return script(inspection, delivery);
    }

    /** For a worksheet, which reads parts that the user has uploaded. */
    public Script worksheetScript(Inspection inspection) {
        return script(inspection, new Delivery(delivery.attempt(), delivery.folder(), true));
    }

    private static Script script(Inspection inspection, Delivery delivery) {
        LoadPlan plan = inspection.plan();
        Target target = plan.target();
        ObjectName table = target.table().name().isEmpty()
                ? target.table().sibling(inspection.suggestedTableName())
                : target.table();
        Target named = target.withTable(table.within("MY_DATABASE", "MY_SCHEMA"), target.existing());
        // A draft's counts are those of its first rows, and it is not worth a guard.
        boolean unguarded = inspection.coverage() != Coverage.SAMPLES;
        Script script = LoadScript.of(plan.withTarget(named), inspection.routes(), delivery, unguarded);
        return inspection
                .blocker()
                .map(blocker -> script.asDraft(blocker.what()))
                .orElse(script);
    }

    /** Writes the relay parts into a folder, with a script for a worksheet that reads them from a named stage. */
    public Script saveParts(Inspector inspector, Inspection inspection, Path folder, Progress progress) {
        refuseIfBlocked(inspection);
        Script script = worksheetScript(inspection);
        try (PartWriter writer = new PartWriter(inspection.plan(), inspector.whole("Writing the rows of", progress))) {
            script.parts().forEach(part -> writer.write(part, folder));
        }
        return script;
    }

    /** What {@link #load} will do, a line per step. */
    public List<String> steps(Inspector inspector, Inspection inspection, Warehouse warehouse) {
        return warehouse.steps(prepare(inspector, inspection, Progress.silent()));
    }

    /** Loads every accepted row or none; {@code starting} hears the index of each step as it starts. */
    public Receipt load(
            Inspector inspector, Inspection inspection, Warehouse warehouse, IntConsumer starting, Progress progress) {
        refuseIfBlocked(inspection);
        if (inspection.coverage() != Coverage.HERE && !(inspection.complete() && warehouse instanceof Snowflake)) {
            throw new Failure("Not every row has been checked yet.", "Check them first.");
        }
        return warehouse.load(prepare(inspector, inspection, progress), starting, progress);
    }

    private Load prepare(Inspector inspector, Inspection inspection, Progress progress) {
        return new Load(
                inspection.plan(),
                inspection.findings(),
                script(inspection),
                delivery.folder(),
                inspector.whole("Writing the rows of", progress),
                () -> inspector.ensureUnchanged(progress));
    }

    private static void refuseIfBlocked(Inspection inspection) {
        Optional<Failure> blocker = inspection.blocker();
        if (blocker.isPresent()) {
            throw blocker.get();
        }
    }
}
