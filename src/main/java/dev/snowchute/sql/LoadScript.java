package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Staging;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Step.Kind;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a plan into the script that loads it. */
public final class LoadScript {
    private final LoadPlan plan;
    private final Target target;
    private final Delivery delivery;
    private final boolean checked;
    private final List<String> remarks = new ArrayList<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<Step> copies = new ArrayList<>();
    private final List<Step> cleanUp = new ArrayList<>();
    private boolean stageNameIsFree;
    private @Nullable FileFormat named;

    private LoadScript(LoadPlan plan, Delivery delivery, boolean checked) {
        this.plan = plan;
        this.target = plan.target();
        this.delivery = delivery;
        this.checked = checked;
        this.stageNameIsFree = target.staging().namesStage();
    }

    /** Writes the script. If the rows have not all been {@code checked}, it checks them itself before it loads. */
    public static Script of(LoadPlan plan, List<Route> routes, Delivery delivery, boolean checked) {
        return new LoadScript(plan, delivery, checked).write(routes);
    }

    private Script write(List<Route> routes) {
        List<Part> parts = routes.stream()
                .filter(route -> !route.direct())
                .flatMap(route -> Part.of(route.tally()).stream())
                .toList();
        steps.add(Step.of(Kind.PREPARE, "Start clean, in case an earlier run stopped halfway.", Catalog.ROLLBACK));
        steps.addAll(SessionSql.steps(plan));
        direct(routes.stream().filter(Route::direct).map(Route::tally).toList());
        relay(parts);
        // DDL commits any open transaction, so all of it comes first.
        table();
        steps.add(Step.of(Kind.BEGIN, "No row is kept unless the script reaches COMMIT.", "BEGIN")
                .undoneBy(Catalog.ROLLBACK));
        steps.addAll(copies);
        steps.add(Step.of(Kind.COMMIT, "Keep the rows.", "COMMIT"));
        steps.addAll(cleanUp);
        steps.add(Step.of(Kind.LOOK, "A look at the table.", "SELECT * FROM " + target.table() + " LIMIT 100"));
        int files = copies.stream().mapToInt(copy -> copy.rowsByFile().size()).sum();
        steps.add(Step.of(
                Kind.HISTORY, "What Snowflake recorded for this load.", Catalog.latestLoads(target.table(), files)));
        if (target.warehouse().isEmpty()) {
            remarks.add("No warehouse is named, so the session's own is used.");
        }
        return new Script(title(routes), List.copyOf(remarks), List.copyOf(steps), parts);
    }

    private String title(List<Route> routes) {
        long rejected =
                routes.stream().mapToLong(route -> route.tally().rejected()).sum();
        String rows = checked
                ? Words.count(
                                routes.stream()
                                        .mapToLong(route -> route.tally().accepted())
                                        .sum(),
                                "row") + " from "
                : "the rows of ";
        rows += Words.count(routes.size(), "file");
        return (target.mode() == Mode.CREATE
                        ? "Creates " + target.table() + " with " + rows
                        : "Appends " + rows + " to " + target.table())
                + (rejected == 0 ? "." : ". Leaves out " + Words.count(rejected, "rejected row") + ".");
    }

    private void direct(List<FileTally> files) {
        if (files.isEmpty()) {
            return;
        }
        boolean kept = stageNameIsFree && !target.staging().stageExists() && !(target.reach() instanceof Reach.Stage);
        stageNameIsFree &= !kept;
        BucketStage stage = BucketStage.of(target, files, delivery.attempt(), kept);
        steps.addAll(stage.creation());
        if (!checked) {
            TextTable.of(plan, files, stage, delivery.attempt()).forEach(table -> steps.addAll(table.guard()));
        }
        stage.groups(plan, files).forEach((framing, group) -> {
            Map<String, Long> rows = new LinkedHashMap<>();
            group.forEach((name, file) -> rows.put(name, file.accepted()));
            copy(framing, stage.reference(), rows);
        });
    }

    private void relay(List<Part> parts) {
        if (parts.isEmpty()) {
            return;
        }
        PartStage stage = PartStage.of(target, parts, delivery, stageNameIsFree);
        steps.addAll(stage.steps());
        cleanUp.addAll(stage.cleanUp());
        Map<String, Long> rows = new LinkedHashMap<>();
        parts.forEach(part -> rows.put(part.name(), part.rows()));
        copy(Framing.ofParts(plan), stage.reference(), rows);
    }

    private void copy(Framing framing, String stage, Map<String, Long> rowsByFile) {
        CopySql copy = new CopySql(plan, framing);
        String clause = goesByName(copy.format())
                ? "(FORMAT_NAME = "
                        + Sql.literal(target.beside(target.staging().format()).toString()) + ")"
                : "(\n" + copy.format().sql() + "\n)";
        copies.addAll(copy.steps(stage, rowsByFile, clause, checked));
    }

    /** A new named format is made for the first files; an existing one serves only if it reads as the check did. */
    private boolean goesByName(FileFormat format) {
        Staging staging = target.staging();
        if (!staging.namesFormat()) {
            return false;
        }
        ObjectName name = target.beside(staging.format());
        if (staging.formatOptions().isEmpty()) {
            if (named == null) {
                named = format;
                steps.add(Step.of(
                                Kind.PREPARE,
                                "How the files are read. This format is kept.",
                                "CREATE FILE FORMAT " + name + "\n" + format.sql())
                        .undoneBy("DROP FILE FORMAT IF EXISTS " + name));
            }
            return format.equals(named);
        }
        List<String> differences = format.differences(staging.formatOptions());
        if (!differences.isEmpty()) {
            remarks.add("The file format " + name + " is not used where its " + String.join(", ", differences)
                    + " would read the files differently.");
        }
        return differences.isEmpty();
    }

    private void table() {
        if (target.mode() == Mode.CREATE) {
            List<Column> columns = plan.loaded();
            List<String> names =
                    columns.stream().map(column -> Names.quoted(column.name())).toList();
            List<String> types = IntStream.range(0, columns.size())
                    .mapToObj(i -> columns.get(i).type() + (i + 1 < columns.size() ? "," : ""))
                    .toList();
            steps.add(Step.of(
                            Kind.CREATE_TABLE,
                            "The new table. This fails if the name is taken, so nothing is overwritten.",
                            "CREATE TABLE " + target.table() + " (\n" + Sql.aligned(names, types, "    ") + "\n)")
                    .undoneBy("DROP TABLE IF EXISTS " + target.table()));
        }
        for (Column column : plan.added()) {
            steps.add(Step.of(
                    Kind.ADD_COLUMN,
                    "A new column. It stays even if the load fails.",
                    "ALTER TABLE " + target.table() + " ADD COLUMN " + Names.quoted(column.name()) + " "
                            + column.type()));
        }
    }
}
