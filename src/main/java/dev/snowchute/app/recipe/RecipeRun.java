package dev.snowchute.app.recipe;

import static java.util.stream.Collectors.joining;

import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.files.FileAccess;
import dev.snowchute.app.files.UnfinishedFiles;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.TargetResolver;
import dev.snowchute.format.FormatHandlers;
import dev.snowchute.format.json.JsonOptions;
import dev.snowchute.model.account.AwsAccess;
import dev.snowchute.model.account.AzureAccess;
import dev.snowchute.model.file.AzureAddress;
import dev.snowchute.model.file.BucketAddress;
import dev.snowchute.model.file.FilePattern;
import dev.snowchute.model.file.RowSource;
import dev.snowchute.model.file.S3Address;
import dev.snowchute.model.format.Capability;
import dev.snowchute.model.format.Dialect;
import dev.snowchute.model.format.FileKind;
import dev.snowchute.model.format.LineNote;
import dev.snowchute.model.format.SheetStack;
import dev.snowchute.model.format.TableOutline;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.target.BucketAccess;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.source.Locations;
import dev.snowchute.source.Selection;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import dev.snowchute.task.Progress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives the choices and the target that a {@link Recipe} stands for, and tells how files differ from what it expects. */
public record RecipeRun(Path file, Recipe recipe) {
    private static final int MOST_DIFFERENCES = 10;
    private static final String FORMAT = "format";
    private static final String NEIGHBOURS = "columns beside the table";
    private static final String LAST_LINE = "last line";
    private static final String SIMILAR_SHEETS = "similar sheets left out";

    /** Makes a recipe from an inspection. It records inferred decisions too, so that later files cannot change them. */
    public static Recipe of(
            Inspection inspection,
            FilePattern files,
            FileAccess signIns,
            Optional<DestinationHandle> destination,
            boolean checkHere) {
        LoadPlan plan = inspection.plan();
        Target target = plan.target();
        AwsAccess access = signIns.access();

        if (!inspection.proposal().questions().isEmpty() || !inspection.complete()) {
            throw new Failure("The plan is not finished.", "Answer its questions, and let every row be checked.");
        }
        files.refuseUnlessMatching(plan);
        DestinationHandle into = destination.orElseThrow(
                () -> new Failure("A recipe needs somewhere to load to.", "Sign in, or choose the practice database."));

        return new Recipe(
                files.toString(),
                new Recipe.S3(
                        access.anonymous(),
                        access.profile(),
                        access.region(),
                        access.endpoint().replaceFirst("//[^/]*@", "//"),
                        access.instanceRole(),
                        access.requesterPays()),
                azureOf(files, signIns.azure().chosen()),
                connectionOf(into),
                practiceOf(into),
                Names.format(target.role()),
                Names.format(target.warehouse()),
                target.table().toString(),
                RecipeModes.of(plan),
                RecipeMapper.routeOf(target),
                RecipeMapper.optionsOf(plan, checkHere),
                plan.choices().all(CommonOptions.NULLS),
                expectations(inspection),
                inspection.rejectsOnlyTotals(),
                RecipeMapper.transformsOf(plan),
                RecipeMapper.columnsOf(plan));
    }

    /** Returns the recipe for another pattern and destination. */
    public Recipe movedTo(FilePattern files, DestinationHandle into, Target target) {
        return new Recipe(
                files.toString(),
                recipe.s3(),
                recipe.azure(),
                connectionOf(into),
                practiceOf(into),
                Names.format(target.role()),
                Names.format(target.warehouse()),
                target.table().toString(),
                recipe.write(),
                recipe.route(),
                recipe.options(),
                recipe.nulls(),
                recipe.expected(),
                recipe.skipTotals(),
                recipe.transforms(),
                recipe.columns());
    }

    private static String connectionOf(DestinationHandle into) {
        return into.snowflake().map(snowflake -> snowflake.account().name()).orElse("");
    }

    private static String practiceOf(DestinationHandle into) {
        return into.snowflake().isPresent() ? "" : into.id();
    }

    private static Recipe.@Nullable Azure azureOf(FilePattern files, AzureAccess access) {
        boolean login = access.way() == AzureAccess.Way.CLI;
        return AzureAddress.parse(files.folder()).filter(access::serves).isPresent()
                        && (login || !access.endpoint().isEmpty())
                ? new Recipe.Azure(login, access.endpoint())
                : null;
    }

    private static Map<String, String> expectations(Inspection inspection) {
        LoadPlan plan = inspection.plan();
        Map<String, String> expected = layoutOf(plan.files().get(0));
        UnfinishedFiles.lastLineOfLatest(plan.sources()).ifPresent(last -> expected.put(LAST_LINE, last.id()));
        List<String> neighbours = plan.files().stream()
                .flatMap(file -> file.outline().area().neighbours().stream())
                .distinct()
                .toList();
        if (!neighbours.isEmpty()) {
            expected.put(NEIGHBOURS, String.join(" ", neighbours));
        }
        String similar = plan.files().stream()
                .flatMap(RecipeRun::similarSheets)
                .map(SheetStack.Other::name)
                .distinct()
                .collect(joining("\n"));
        if (!similar.isEmpty()) {
            expected.put(SIMILAR_SHEETS, similar);
        }
        UnpivotedHeadings.record(plan, expected);
        ColumnDrift.record(inspection, expected);
        return expected;
    }

    private static Stream<SheetStack.Other> similarSheets(PlannedFile file) {
        return file.stack().stream()
                .flatMap(stack -> stack.others().stream())
                .filter(other -> other.difference() != null);
    }

    /** Returns a sentence for each new sheet that just misses the stack's columns, as it is likely to be meant for the table. */
    private List<String> strayingSheets(Inspection inspection) {
        List<String> known =
                recipe.expected().getOrDefault(SIMILAR_SHEETS, "").lines().toList();
        return inspection.plan().files().stream()
                .flatMap(file -> similarSheets(file)
                        .filter(other -> !known.contains(other.name()))
                        .map(other -> new RowSource(file.source(), other.name()).name()
                                + " is unlike the other sheets: it " + other.difference() + "."))
                .distinct()
                .toList();
    }

    /** Sets aside the files that are still being written. */
    public UnfinishedFiles.Sorted withoutUnfinished(Selection selection, Instant now) {

        Optional<UnfinishedFiles.LastLine> recorded = Stream.of(UnfinishedFiles.LastLine.values())
                .filter(last -> last.id().equals(recipe.expected().get(LAST_LINE)))
                .findFirst();
        return UnfinishedFiles.sort(selection, recordedKind(), recorded, now);
    }

    private static Map<String, String> layoutOf(PlannedFile file) {
        Map<String, String> layout =
                new TreeMap<>(Map.of(FORMAT, file.format().kind().label()));
        file.format().delimiting().ifPresent(dialect -> layout.put("delimiter", Dialect.nameOf(dialect.delimiter())));
        return layout;
    }

    public FilePattern files() {
        return FilePattern.parse(recipe.files());
    }

    public AwsAccess access() {
        Recipe.S3 s3 = recipe.s3();
        return new AwsAccess(
                s3.anonymous(), s3.profile(), null, s3.region(), s3.endpoint(), s3.instanceRole(), s3.requesterPays());
    }

    /** Returns the recipe's choices. One for JSON that names no table, as those of 0.1.0 do not, reads the files as they stand. */
    public Choices choices() {
        Choices stored = RecipeMapper.choices(recipe);
        Choices choices =
                stored.with(CommonOptions.ENCODING_SPARES_UTF8, stored.format().has(CommonOptions.ENCODING));
        boolean asTheyStand = recordedKind().has(Capability.KEYED_RECORDS)
                && !choices.format().has(CommonOptions.FROM_TABLE);
        return asTheyStand ? choices.with(CommonOptions.FROM_TABLE, JsonOptions.WHOLE_FILE) : choices;
    }

    /** Returns the format of the files that the recipe was saved from. */
    public FileKind recordedKind() {
        return FormatHandlers.kinds().stream()
                .filter(known -> known.label().equals(recipe.expected().get(FORMAT)))
                .findFirst()
                .orElse(FormatHandlers.FALLBACK.kind());
    }

    /** Returns how Snowflake reads the files; empty if that is to be detected. */
    public Optional<BucketAccess> bucketAccess() {
        return RecipeMapper.bucketAccess(recipe.route());
    }

    public Target target() {
        return Target.of(
                ObjectName.parse(recipe.table()),
                writeOptions(),
                Names.parse(recipe.role()),
                Names.parse(recipe.warehouse()),
                bucketAccess().orElse(BucketAccess.NOT_ASKED),
                RecipeMapper.staging(recipe));
    }

    /** Checks a target against the destination for a run. The files are held against the recipe, and not the table's last load. */
    public Target resolve(DestinationHandle into, Target asked, Inspector inspector, Progress progress) {
        return TargetResolver.resolve(
                into.workspace().journalService(),
                into.destination(),
                asked,
                bucketAccess().isEmpty(),
                inspector,
                progress);
    }

    public WriteOptions writeOptions() {
        return RecipeModes.writeOptions(recipe.write());
    }

    /** Whether a run passes over files that have no records. A replacement must not, as it would keep rows that are gone. */
    public boolean passesOverEmptyFiles() {
        return writeOptions().mode() == Mode.APPEND || writeOptions().mode() == Mode.UPDATE;
    }

    Replacement replacement() {
        return RecipeModes.replacement(recipe.write());
    }

    /** Returns a sentence that says what each run of a recipe does. */
    public static String describe(Recipe recipe) {
        return RecipeModes.describe(recipe.write())
                + Locations.parsePrinted(recipe.files())
                        .recipeNote()
                        .map(note -> " " + note)
                        .orElse("");
    }

    /** Whether large files are downloaded to be checked. */
    public boolean checksHere() {
        return RecipeMapper.checksHere(recipe);
    }

    /** How the files differ from those that the recipe was made for, in sentences. */
    public List<String> drift(Inspection inspection) {
        LoadPlan plan = inspection.plan();
        Map<String, Recipe.Field> known = new LinkedHashMap<>();
        recipe.columns().stream()
                .filter(field -> !field.key().startsWith("$"))
                .forEach(field -> known.put(field.key(), field));
        Set<String> loaded = plan.loaded().stream().map(Column::key).collect(Collectors.toSet());
        List<String> differences = new ArrayList<>(strayingSheets(inspection));
        if (inspection.loadsNothing()) {
            return differences;
        }
        for (PlannedFile file : plan.files()) {
            // JSON files share one list of keys.
            String name =
                    plan.kind().has(Capability.KEYED_RECORDS) && plan.files().size() > 1
                            ? "The new files"
                            : file.name();
            layoutOf(file).forEach((what, found) -> {
                if (!found.equals(recipe.expected().getOrDefault(what, found))) {
                    differences.add(name + ": the " + what + " is " + found + ", not "
                            + recipe.expected().get(what) + ".");
                }
            });
            differences.addAll(edgeDrift(inspection, file, name));
            known.values().stream()
                    .filter(field -> field.included() && !file.feeds(field.key()))
                    .forEach(field -> differences.add(name + ": the column " + field.key() + " is missing."));
            file.keys().stream()
                    .filter(key -> !known.containsKey(key) && loaded.contains(key))
                    .forEach(key -> differences.add(name + ": the column " + key + " is new."));
        }
        differences.addAll(UnpivotedHeadings.unexpected(plan, recipe.expected()));
        differences.addAll(ColumnDrift.of(inspection, recipe));
        return differences.stream().distinct().limit(MOST_DIFFERENCES).toList();
    }

    /** Returns how the edges of a file's table differ: the row that ends it, and the columns beside a range. */
    private List<String> edgeDrift(Inspection inspection, PlannedFile file, String name) {
        TableOutline outline = file.outline();
        List<String> known =
                List.of(recipe.expected().getOrDefault(NEIGHBOURS, "").split(" ", -1));
        return Stream.of(
                        inspection.plan().choices().all(CommonOptions.END_BEFORE).stream()
                                .filter(end -> inspection.complete()
                                        && !outline.anchors().containsKey(end))
                                .map(end -> name + ": the row that ends the table, " + Formats.abbreviate(end.print())
                                        + ", is missing."),
                        outline.notes().stream().filter(LineNote::stopsRun).map(note -> note.sentence(name)),
                        outline.area().neighbours().stream()
                                .filter(letters -> !known.contains(letters))
                                .map(letters -> name + ": column " + letters + ", right beside the table, is new."))
                .flatMap(sentences -> sentences)
                .toList();
    }

    /** Returns the latest recipe for one table whose pattern matches all of these files. */
    public static Optional<RecipeRun> matching(Recipes recipes, Selection selection) {
        return recipes.all().entrySet().stream()
                .flatMap(known -> known.getValue() instanceof Recipe one
                        ? Stream.of(new RecipeRun(known.getKey(), one))
                        : Stream.empty())
                .filter(recipeRun -> recipeRun.files().matchesAll(selection.files()))
                .findFirst();
    }

    /** Uses the recipe's sign-in for the place of its files. */
    public void signIn(FileAccess access) {
        BucketAddress folder = BucketAddress.parse(recipe.files()).orElse(null);
        Recipe.Azure saved = recipe.azure();
        if (folder instanceof S3Address) {
            access.use(access(access.access()));
        } else if (folder instanceof AzureAddress container && saved != null) {
            AzureAccess own = AzureAccess.of(saved.login(), container.account(), saved.endpoint());
            AzureAccess current = access.azure().chosen();
            // A recipe holds no secret, so one that the user has typed for the same endpoint stays.
            if (saved.login()
                    || !current.serves(container)
                    || !current.endpoint().equals(own.endpoint())) {
                access.azure().use(own);
            }
        }
    }

    /** Returns the recipe's S3 sign-in. A recipe holds no keys, so keys that the user has typed for the same endpoint are added. */
    private AwsAccess access(AwsAccess current) {
        AwsAccess own = access();
        return !own.anonymous()
                        && !own.instanceRole()
                        && own.profile().isEmpty()
                        && current.keys() != null
                        && current.endpoint().equals(own.endpoint())
                ? own.withKeys(current.keys())
                : own;
    }
}
