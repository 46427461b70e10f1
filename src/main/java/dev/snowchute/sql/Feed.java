package dev.snowchute.sql;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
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
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How a plan's files get into Snowflake: stages, formats and uploads, and then the COPY statements for any table. */
final class Feed {
    final List<Step> preparation = new ArrayList<>();
    final List<Step> cleanUp = new ArrayList<>();
    final List<String> remarks = new ArrayList<>();
    final List<Part> parts;
    /** Where the files have only been sampled, their rows as text. */
    final List<TextTable> texts = new ArrayList<>();

    private final LoadPlan plan;
    private final Target target;
    private final Delivery delivery;
    private final boolean checked;
    private final List<Group> groups = new ArrayList<>();
    private boolean stageNameIsFree;
    private @Nullable FileFormat named;

    private record Group(CopySql copy, String stage, Map<String, Sent> files, String format) {}

    private record Sent(FileTally source, long rows) {}

    Feed(LoadPlan plan, List<Route> routes, Delivery delivery, boolean checked) {
        this.plan = plan;
        this.target = plan.target();
        this.delivery = delivery;
        this.checked = checked;
        this.stageNameIsFree = target.staging().namesStage();
        this.parts = routes.stream()
                .filter(route -> !route.direct())
                .flatMap(route -> Part.of(route.tally()).stream())
                .toList();
        // A file without rows has nothing to give, and Snowflake would skip it the second time.
        direct(routes.stream()
                .filter(route -> route.direct() && (!checked || route.tally().accepted() > 0))
                .map(Route::tally)
                .toList());
        relay();
    }

    /** The COPY statements into a table, or into some of its columns. Files that need FORCE have their own. */
    List<Step> copies(String into, String verb, Predicate<FileTally> forced) {
        List<Step> steps = new ArrayList<>();
        for (Group group : groups) {
            group.files().keySet().stream()
                    .collect(Collectors.partitioningBy(name ->
                            forced.test(requireNonNull(group.files().get(name)).source())))
                    .forEach((force, names) ->
                            CopySql.batches(names).forEach(batch -> steps.add(copy(group, batch, into, verb, force))));
        }
        return steps;
    }

    private Step copy(Group group, List<String> files, String into, String verb, boolean force) {
        Map<String, Long> expected = new LinkedHashMap<>();
        files.forEach(file ->
                expected.put(file, requireNonNull(group.files().get(file)).rows()));
        long rows = expected.values().stream().mapToLong(Long::longValue).sum();
        return new Step(
                Kind.COPY,
                verb + " " + (checked ? Words.count(rows, "row") + " from " : "") + Words.count(files.size(), "file")
                        + ", all or nothing.",
                CopySql.statement(
                        into, group.copy().source(group.stage()), files, group.format(), "ABORT_STATEMENT", force),
                "",
                "",
                null,
                expected);
    }

    /** By their names in FILES. */
    List<String> files() {
        return groups.stream().flatMap(group -> group.files().keySet().stream()).toList();
    }

    private void direct(List<FileTally> files) {
        if (files.isEmpty()) {
            return;
        }
        boolean kept = stageNameIsFree
                && !target.staging().stageExists()
                && !(target.reach() instanceof Reach.Stage || target.reach() instanceof Reach.InStage);
        stageNameIsFree &= !kept;
        BucketStage stage = BucketStage.of(target, files, delivery.attempt(), kept);
        preparation.addAll(stage.creation());
        if (!checked) {
            texts.addAll(TextTable.of(plan, files, stage, delivery.attempt()));
            texts.forEach(table -> preparation.addAll(table.guard()));
        }
        stage.groups(plan, files).forEach((framing, group) -> {
            Map<String, Sent> rows = new LinkedHashMap<>();
            group.forEach((name, file) -> rows.put(name, new Sent(file, file.accepted())));
            add(framing, stage.reference(), rows);
        });
    }

    private void relay() {
        if (parts.isEmpty()) {
            return;
        }
        PartStage stage = PartStage.of(target, parts, delivery, stageNameIsFree);
        preparation.addAll(stage.steps());
        cleanUp.addAll(stage.cleanUp());
        Map<String, Sent> rows = new LinkedHashMap<>();
        parts.forEach(part -> rows.put(part.name(), new Sent(part.source(), part.rows())));
        add(Framing.ofParts(plan), stage.reference(), rows);
    }

    private void add(Framing framing, String stage, Map<String, Sent> files) {
        CopySql copy = new CopySql(plan, framing);
        String clause = goesByName(copy.format())
                ? "(FORMAT_NAME = "
                        + Sql.literal(target.beside(target.staging().format()).toString()) + ")"
                : "(\n" + copy.format().sql() + "\n)";
        groups.add(new Group(copy, stage, files, clause));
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
                preparation.add(Step.of(
                                Kind.DEFINE,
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
}
