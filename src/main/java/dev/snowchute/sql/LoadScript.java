package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.S3Address;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Step.Kind;
import dev.snowchute.work.Words;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Turns a checked plan into the script that loads it. */
public final class LoadScript {
    private final LoadPlan plan;
    private final Target target;
    private final Delivery delivery;
    private final List<Step> steps = new ArrayList<>();
    private final List<Step> copies = new ArrayList<>();

    private LoadScript(LoadPlan plan, Delivery delivery) {
        this.plan = plan;
        this.target = plan.target();
        this.delivery = delivery;
    }

    public static Script of(LoadPlan plan, List<Route> routes, Delivery delivery) {
        return new LoadScript(plan, delivery).write(routes);
    }

    private Script write(List<Route> routes) {
        List<Part> parts = routes.stream()
                .filter(route -> !route.direct())
                .flatMap(route -> Part.of(route.tally()).stream())
                .toList();
        session();
        direct(routes.stream().filter(Route::direct).map(Route::tally).toList());
        relay(parts);
        // DDL commits any open transaction, so all of it comes first.
        table();
        steps.add(Step.of(Kind.BEGIN, "No row is kept unless the script reaches COMMIT.", "BEGIN"));
        steps.addAll(copies);
        steps.add(Step.of(Kind.COMMIT, "Keep the rows.", "COMMIT"));
        steps.add(Step.of(Kind.LOOK, "A look at the table.", "SELECT * FROM " + target.table() + " LIMIT 100"));
        int files = copies.stream().mapToInt(copy -> copy.rowsByFile().size()).sum();
        steps.add(Step.of(
                Kind.HISTORY, "What Snowflake recorded for this load.", Catalog.latestLoads(target.table(), files)));
        return new Script(heading(routes), List.copyOf(steps), parts);
    }

    private List<String> heading(List<Route> routes) {
        long rows = routes.stream().mapToLong(route -> route.tally().accepted()).sum();
        long rejected =
                routes.stream().mapToLong(route -> route.tally().rejected()).sum();
        List<String> heading = new ArrayList<>();
        heading.add((target.mode() == Mode.CREATE
                        ? "Creates " + target.table() + " with "
                        : "Appends to " + target.table() + " ")
                + Words.count(rows, "row") + " from " + Words.count(routes.size(), "file") + "."
                + (rejected == 0 ? "" : " Leaves out " + Words.count(rejected, "rejected row") + "."));
        if (target.warehouse().isEmpty()) {
            heading.add("No warehouse is named, so the session's own is used.");
        }
        return heading;
    }

    private void session() {
        steps.add(Step.of(Kind.PREPARE, "Start clean, in case an earlier run stopped halfway.", "ROLLBACK"));
        List<String> settings = new ArrayList<>(List.of("QUOTED_IDENTIFIERS_IGNORE_CASE = FALSE"));
        if (plan.loaded().stream().anyMatch(column -> column.type().kind().isZoned())) {
            settings.add("TIMEZONE = 'UTC'");
        }
        plan.loaded().stream()
                .map(Column::notation)
                .filter(notation -> notation.patterns().stream().anyMatch(DatePattern::hasTwoDigitYear))
                .findFirst()
                .ifPresent(notation -> settings.add("TWO_DIGIT_CENTURY_START = " + notation.century()));
        for (String setting : settings) {
            steps.add(Step.of(
                    Kind.PREPARE,
                    setting.equals(settings.get(0)) ? "Settings that the load depends on." : "",
                    "ALTER SESSION SET " + setting));
        }
        if (!target.role().isEmpty()) {
            steps.add(Step.of(Kind.PREPARE, "", Catalog.useRole(target.role())));
        }
        if (!target.warehouse().isEmpty()) {
            steps.add(Step.of(Kind.PREPARE, "", Catalog.useWarehouse(target.warehouse())));
        }
    }

    private void direct(List<FileTally> files) {
        if (files.isEmpty()) {
            return;
        }
        S3Address folder = S3Address.commonFolder(files.stream()
                .map(file -> file.file().source().s3().orElseThrow())
                .toList());
        ObjectName stage = target.table().sibling("SNOWCHUTE_S3_" + delivery.attempt());
        String url = folder.toString();
        if (target.reach() instanceof Reach.Stage existing) {
            stage = existing.name()
                    .within(target.table().database(), target.table().schema());
            url = existing.url().isEmpty() ? new S3Address(folder.bucket(), "").toString() : existing.url();
        } else {
            String comment = target.reach() instanceof Reach.KeyPlaceholders
                    ? "Point at the folder in S3. Put in AWS keys that may read it; temporary keys also need AWS_TOKEN."
                    : "Point at the folder in S3, until the session ends.";
            steps.add(Step.of(Kind.PREPARE, comment, Catalog.temporaryStage(stage, folder, target.reach())));
        }
        Map<CopySql.Framing, Map<String, Long>> groups = new LinkedHashMap<>();
        for (FileTally file : files) {
            groups.computeIfAbsent(CopySql.Framing.of(plan, file), any -> new LinkedHashMap<>())
                    .put(file.file().source().address().substring(url.length()), file.accepted());
        }
        for (Map.Entry<CopySql.Framing, Map<String, Long>> group : groups.entrySet()) {
            copies.addAll(new CopySql(plan, group.getKey()).steps(stage, group.getValue()));
        }
    }

    private void relay(List<Part> parts) {
        if (parts.isEmpty()) {
            return;
        }
        ObjectName stage = target.table().sibling("SNOWCHUTE_PARTS_" + delivery.attempt());
        if (delivery.byHand()) {
            steps.add(Step.of(
                    Kind.PREPARE,
                    "Run the script down to this statement. Then, in Snowsight's list of databases, open this stage,\n"
                            + "choose + Files and upload the " + Words.count(parts.size(), "saved part")
                            + ". Then run the rest.\n"
                            + "Drop the stage when you no longer need the parts.",
                    "CREATE STAGE IF NOT EXISTS " + stage));
        } else {
            steps.add(Step.of(
                    Kind.PREPARE,
                    "A place for the checked rows, until the session ends.",
                    "CREATE TEMPORARY STAGE IF NOT EXISTS " + stage));
            String comment = "Snowchute writes each part just before it uploads it. PUT does not run in a worksheet.";
            for (Part part : parts) {
                steps.add(new Step(
                        Kind.UPLOAD, part.equals(parts.get(0)) ? comment : "", put(part, stage), part, Map.of()));
            }
        }
        Map<String, Long> rowsByPart = new LinkedHashMap<>();
        parts.forEach(part -> rowsByPart.put(part.name(), part.rows()));
        copies.addAll(new CopySql(plan, CopySql.Framing.ofParts(plan)).steps(stage, rowsByPart));
    }

    private String put(Part part, ObjectName stage) {
        String path = delivery.folder().resolve(part.name()).toString().replace(File.separatorChar, '/');
        return "PUT " + Sql.literal("file://" + path) + "\n    " + Sql.stage(stage)
                + " AUTO_COMPRESS = FALSE SOURCE_COMPRESSION = GZIP OVERWRITE = TRUE";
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
                    "CREATE TABLE " + target.table() + " (\n" + Sql.aligned(names, types, "    ") + "\n)"));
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
