package dev.snowchute.cli.command;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.batch.Batch;
import dev.snowchute.app.batch.BatchRecipeRun;
import dev.snowchute.app.batch.BatchTable;
import dev.snowchute.app.batch.TableChecker;
import dev.snowchute.app.batch.TableGroup;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.connection.SnowflakeHandle;
import dev.snowchute.app.files.UnfinishedFiles;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.app.load.PlanReadiness;
import dev.snowchute.app.recipe.PendingLoads;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.app.recipe.UnattendedRules;
import dev.snowchute.cli.Cli;
import dev.snowchute.cli.Terminal;
import dev.snowchute.cli.option.BatchOptions;
import dev.snowchute.cli.option.DestinationOptions;
import dev.snowchute.cli.option.FileAnswers;
import dev.snowchute.cli.option.GivenFlags;
import dev.snowchute.cli.option.ReadingFlags;
import dev.snowchute.cli.option.ReceiptOptions;
import dev.snowchute.cli.report.RunJson;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.NonDataConsent;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.store.recipe.BatchRecipe;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.Recipes;
import dev.snowchute.store.recipe.SavedRecipe;
import dev.snowchute.task.Formats;
import dev.snowchute.task.NoRecords;
import dev.snowchute.task.Progress;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "run", description = "Loads the files of a recipe that are new, in the recipe's mode.")
public final class RunCommand implements Callable<Integer> {
    private final Workspace workspace;
    private final Terminal terminal;

    @Spec
    @Nullable
    CommandSpec command;

    @Parameters(paramLabel = "RECIPE", description = "A file saved by the wizard or by load --save-recipe.")
    Path file = Path.of("");

    @Option(
            names = "--file",
            paramLabel = "FILE",
            description = "Load this in place of the recipe's files: a whole link, a path, or - for standard input.")
    @Nullable
    String instead;

    @Option(names = "--skip-rejected", description = "Load the other rows when some are rejected.")
    boolean skipRejected;

    @Option(names = "--skip-non-data", description = "Leave out rows that read as totals, notes or headings.")
    boolean skipNonData;

    @Option(
            names = "--skip-bad-files",
            description = "Load the other files when some cannot be read or have rejected rows.")
    boolean skipBadFiles;

    @Option(
            names = "--skip-unmatched",
            description = "Load a recipe's tables even if some file or sheet belongs to none of them.")
    boolean skipUnmatched;

    @Option(
            names = "--accept-wrong-totals",
            description = "Load even if a file's own total or row count disagrees with its rows.")
    boolean acceptWrongTotals;

    @Option(names = "--check-here", description = "Download and check every row here, however large the files.")
    boolean checkHere;

    @Option(names = "--sql", description = "Print the script instead of running it.")
    boolean onlySql;

    @Mixin
    ReadingFlags reading = ReadingFlags.answers();

    @Mixin
    FileAnswers whichFiles = new FileAnswers();

    @Mixin
    ReceiptOptions how = new ReceiptOptions();

    private record Run(RecipeRun recipe, Choices choices, GivenFlags given, Progress progress) {}

    public RunCommand(Workspace workspace, Terminal terminal) {
        this.workspace = workspace;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        SavedRecipe saved = Recipes.read(file);
        return saved instanceof BatchRecipe batch
                ? runBatch(new BatchRecipeRun(file, batch))
                : runOne(new RecipeRun(file, (Recipe) saved));
    }

    /** Checks the new files of every table, and loads them once all have passed. */
    private int runBatch(BatchRecipeRun recipe) throws IOException {
        GivenFlags given = new GivenFlags(command);
        Stream.of("--sql", "--format", "--sheet", "--from-table")
                .forEach(flag -> given.refuse("it is for one table, and the recipe loads several", flag));
        if (recipe.tables().stream()
                .noneMatch(table -> table.run().writeOptions().mode() == Mode.APPEND)) {
            refuseAnswersForAppends(given);
        }
        // Wrong usage is reported before anything signs in.
        recipe.tables().forEach(table -> choices(table.run()));
        Progress progress = terminal.progress();
        DestinationOptions into = DestinationOptions.of(recipe.shared().recipe());
        DestinationHandle destination = into.open(workspace);
        Batch batch = recipe.allLoads(
                matching(recipe.shared(), destination, progress), instead != null, destination, progress);
        List<TableGroup> groups = batch.found().groups();
        for (int i = 0; i < groups.size(); i++) {
            BatchTable table = batch.tables().get(i);
            RecipeRun own = table.followed().orElseThrow().run();
            Choices choices = BatchOptions.withoutOtherFormats(choices(own), table.group(), groups);
            batch = batch.edit(i, settings -> settings.choosing(choices).checkingLargeFiles());
            if (checkHere) {
                table.inspector().checkHere();
            }
        }
        TableChecker checker = new TableChecker(
                workspace,
                destination,
                recipe.shared().target(),
                null,
                new TableChecker.Options(true, how.dryRun, how.confirmed, new UnattendedRules(acceptWrongTotals)));
        return new BatchRunner(terminal, into, destination, how, skipUnmatched)
                .run(batch, checker, false, progress)
                .status();
    }

    private static void refuseAnswersForAppends(GivenFlags given) {
        Stream.of("--changed-files", "--uncertain-files")
                .forEach(flag -> given.refuse("only a recipe that appends asks about such files", flag));
    }

    /** Signs in to the place of the recipe's files, and returns those that match its pattern or were given in their place. */
    private Selection matching(RecipeRun recipeRun, DestinationHandle destination, Progress progress) {
        recipeRun.signIn(workspace.files());
        destination.snowflake().ifPresent(SnowflakeHandle::useForStages);
        Selection matching = instead == null
                ? workspace.files().matching(recipeRun.files(), progress)
                : workspace.files().select(List.of(instead), false, progress);
        if (how.receiptFile != null && !matching.files().isEmpty()) {
            workspace.inspect(matching).rows().refuseToOverwrite(how.receiptFile);
        }
        return matching;
    }

    private int runOne(RecipeRun recipeRun) throws IOException {
        Choices choices = choices(recipeRun);
        boolean appends = recipeRun.writeOptions().mode() == Mode.APPEND;
        GivenFlags given = new GivenFlags(command);
        given.ignore("the recipe loads one table", "--skip-unmatched");
        Progress progress = terminal.progress();
        DestinationOptions into = DestinationOptions.of(recipeRun.recipe());
        DestinationHandle destination = into.open(workspace);
        LoadRunner runner = new LoadRunner(terminal, into, destination, how);
        Selection matching = matching(recipeRun, destination, progress);
        UnfinishedFiles.Sorted sorted = recipeRun.withoutUnfinished(matching, Instant.now());
        sorted.notes().forEach(terminal::say);
        Selection selection = sorted.ready();
        if (selection.files().isEmpty()) {
            selection.notes().forEach(terminal::say);
            return runner.nothingNew(recipeRun.target().table());
        }
        Run run = new Run(recipeRun, choices, given, progress);
        if (appends) {
            Optional<LoadSession> checked = checkUnlessEmpty(run, runner, selection);
            return checked.isEmpty()
                    ? runner.nothingNew(recipeRun.target().table())
                    : load(run, runner, checked.get(), session -> session);
        }
        refuseAnswersForAppends(given);
        StringWriter reports = new StringWriter();
        Terminal collecting = how.json && !onlySql
                ? new Terminal(new PrintWriter(reports), terminal.err(), terminal.acted())
                : terminal;
        try {
            return loadInTurn(run, new LoadRunner(collecting, into, destination, how), matching, selection);
        } finally {
            RunJson.print(terminal.out(), reports.toString());
        }
    }

    /** Makes the loads of a recipe that updates or replaces rows, and stops at the first that does not go through. */
    private int loadInTurn(Run run, LoadRunner runner, Selection matching, Selection ready) throws IOException {
        Set<SourceFile> done = new HashSet<>();
        boolean loaded = false;
        while (true) {
            // Another process may have made some of the loads meanwhile.
            PendingLoads pending = PendingLoads.in(runner.destination(), run.recipe(), matching, ready);
            if (done.isEmpty()) {
                pending.notes().forEach(terminal::say);
            }
            List<Selection> remaining = pending.without(done);
            if (remaining.isEmpty()) {
                return loaded
                        ? Cli.DONE
                        : runner.nothingNew(run.recipe().target().table());
            }
            Selection next = remaining.get(0);
            if (next.files().isEmpty() && run.choices().skipBadFiles()) {
                next.notes().forEach(terminal::say);
                done.addAll(next.archived());
                continue;
            }
            LoadSession session =
                    checkUnlessEmpty(run, runner, next.unlessAllArchived()).orElse(null);
            if (session == null) {
                done.addAll(next.files());
                continue;
            }
            Map<SourceFile, String> needless = pending.needless(session.inspection());
            needless.values().forEach(why -> terminal.say("Left out: " + why));
            if (needless.isEmpty()) {
                int status = load(run, runner, session, checked -> pending.guarding(checked, run.progress()));
                if ((how.dryRun || onlySql) && remaining.size() > 1) {
                    terminal.say("A run goes on to " + Formats.count(remaining.size() - 1L, "more file")
                            + " after this one.");
                }
                if (status != Cli.DONE || how.dryRun || onlySql || remaining.size() == 1) {
                    return status;
                }
                loaded = true;
            }
            done.addAll(needless.isEmpty() ? next.files() : needless.keySet());
            session.inspector().close();
        }
    }

    /** Returns nothing for a delivery without records, unless that would replace rows. */
    private Optional<LoadSession> checkUnlessEmpty(Run run, LoadRunner runner, Selection selection) {
        try {
            return Optional.of(check(run, runner, selection));
        } catch (NoRecords e) {
            if (!run.recipe().passesOverEmptyFiles()) {
                throw e;
            }
            terminal.say(e.problem());
            return Optional.empty();
        }
    }

    private LoadSession check(Run run, LoadRunner runner, Selection selection) {
        DestinationHandle destination = runner.destination();
        Inspector inspector = workspace.inspect(selection);
        if (destination.snowflake().isEmpty() || checkHere || run.recipe().checksHere()) {
            inspector.checkHere();
        }
        Target target = run.recipe().resolve(destination, run.recipe().target(), inspector, run.progress());
        return runner.session(
                inspector, LoadSession.checkEveryRow(inspector, run.choices(), target, destination, run.progress()));
    }

    /** @param guard adds what must be confirmed to a load that is otherwise ready */
    private int load(Run run, LoadRunner runner, LoadSession session, UnaryOperator<LoadSession> guard)
            throws IOException {
        Inspection inspection = session.inspection();
        run.given().refuseUnused(inspection.proposal());
        run.given().nameUnused(inspection);
        new UnattendedRules(acceptWrongTotals).enforce(inspection, run.recipe().drift(inspection));
        if (PlanReadiness.next(inspection).isPresent()) {
            return runner.load(session, run.progress());
        }

        if (onlySql) {
            inspection.notes().forEach(terminal::say);
            run.given().ignore("--sql only prints the script", "--json", "--save-receipt");
            terminal.out()
                    .print(workspace.attempt().script(inspection).forWorksheet().text());
            return Cli.DONE;
        }
        return runner.load(how.confirmed ? session : guard.apply(session), run.progress());
    }

    /** Returns the recipe's choices, overridden by the flags. */
    private Choices choices(RecipeRun recipeRun) {
        Choices saved = recipeRun.writeOptions().mode() == Mode.APPEND
                ? recipeRun.choices().answering(Question.Kind.LOADED_FILES, Choices.SKIP)
                : recipeRun.choices();
        return GivenFlags.asUsage(command, () -> whichFiles.answer(reading.applyTo(saved)))
                .skippingRejected(skipRejected)
                .skippingBadFiles(skipBadFiles || saved.skipBadFiles())
                .skippingNonData(skipNonData ? NonDataConsent.ALL : saved.nonData());
    }
}
