package dev.snowchute.app.batch;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.model.file.FilePattern;
import dev.snowchute.model.file.FileStem;
import dev.snowchute.model.file.Location;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.overlap.OverlapFound;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.source.Selection;
import dev.snowchute.system.Failures;
import dev.snowchute.task.Background;
import dev.snowchute.task.Cancelled;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * Several tables that are loaded one after another, each wholly or not at all. A batch is immutable, so a background
 * job can hold one while the user edits a table.
 *
 * @param following null unless the tables are those of a recipe
 */
public record Batch(
        FoundTables found,
        List<BatchTable> tables,
        @Nullable Following following) {
    /** A recipe, and the names of the delivery's files, sheets and tables that belong to none of its tables. */
    public record Following(BatchRecipeRun recipe, List<String> strays) {}

    /** Is told of the batch as it goes along. */
    public interface Watcher {
        /** The table at this position is about to be checked or loaded. */
        default void starting(int position) {}

        void changed(Batch now);
    }

    public Batch {
        tables = List.copyOf(tables);
    }

    /** Returns a batch that would create a table for each group. */
    public static Batch of(FoundTables found, Workspace workspace) {
        return new Batch(
                found,
                found.groups().stream()
                        .map(group -> new BatchTable(
                                group,
                                workspace.inspect(group.selection()),
                                TableSettings.of(group),
                                new TableCheck.Pending(),
                                null))
                        .toList(),
                null);
    }

    public Optional<BatchRecipeRun> followed() {
        return Optional.ofNullable(following).map(Following::recipe);
    }

    /** Returns a name for the whole delivery: that of its one zip or workbook, or else of its folder, without dates. */
    public String deliveryName() {
        List<SourceFile> files = found.selection().files();
        Location first = files.get(0).location().outermost();
        boolean isOneFile =
                files.stream().allMatch(file -> file.location().outermost().equals(first));
        return FileStem.of(
                        isOneFile
                                ? FilenameUtils.getBaseName(first.name())
                                : FilenameUtils.getName(
                                        FilePattern.of(files).folder().replaceFirst("/$", "")))
                .tableName();
    }

    public List<String> strays() {
        return following == null ? List.of() : following.strays();
    }

    public List<BatchTable> having(Predicate<TableStatus> status) {
        return tables.stream().filter(table -> status.test(table.status())).toList();
    }

    /** Whether a load of one of its tables has begun, however it ended. */
    public boolean hasBegun() {
        return !having(status -> status.isLoaded() || status.hasFailed()).isEmpty();
    }

    /** Returns the batch with one table's settings changed. A table that this batch has loaded stays as it is. */
    public Batch edit(int position, UnaryOperator<TableSettings> change) {
        BatchTable table = tables.get(position);
        TableSettings changed = change.apply(table.settings());
        if (changed.equals(table.settings()) || table.status().isLoaded()) {
            return this;
        }
        // The edit may make or end a clash of names.
        return with(position, table.with(changed))
                .uncheck(other ->
                        other.name().equals(table.name()) || other.name().equals(changed.name()));
    }

    public Batch editAll(UnaryOperator<TableSettings> change) {
        Batch batch = this;
        for (int i = 0; i < tables.size(); i++) {
            batch = batch.edit(i, change);
        }
        return batch;
    }

    /** Returns the batch with these tables to be checked again, except those that it has loaded. */
    public Batch uncheck(Predicate<BatchTable> which) {
        return new Batch(
                found,
                tables.stream()
                        .map(table ->
                                which.test(table) && !table.status().isLoaded() ? table.with(table.settings()) : table)
                        .toList(),
                following);
    }

    /** Returns the batch as it starts for another destination, where nothing has been loaded. Answers about a table's rows go. */
    public Batch elsewhere() {
        return new Batch(
                found,
                tables.stream()
                        .map(table -> table.with(table.settings().forAnotherLoad()))
                        .toList(),
                following);
    }

    /** Returns the batch after an undo. The table of that load is to be checked again. */
    public Batch afterUndoOf(String loadId) {
        return new Batch(
                found,
                tables.stream()
                        .map(table -> table.receipt()
                                        .filter(load -> load.id().equals(loadId))
                                        .isPresent()
                                ? table.with(table.settings().forAnotherLoad())
                                : table)
                        .toList(),
                following);
    }

    /** Finds out how the loads ended that lost their connection. A table whose load did not commit is to be checked again. */
    public Batch recovered(DestinationHandle signedInAgain) {
        List<BatchTable> unknown = having(status -> status == TableStatus.UNKNOWN);
        unknown.forEach(table -> table.session().orElseThrow().recover(signedInAgain));
        return uncheck(unknown::contains);
    }

    /** Returns the batch for the files as they are now. Each table keeps its settings, and is checked again if its files have changed. */
    public Batch renewed(Workspace workspace, Progress progress) {
        Selection now = workspace.files().current(found.selection(), progress);
        // A recipe's next load may be of other files, once one has been made.
        if (now.equals(found.selection()) && following == null) {
            return this;
        }
        if (now.files().isEmpty()) {
            throw new Failure("The files are gone.", "Choose others.");
        }
        Batch fresh = following == null
                ? of(FoundTables.in(workspace.inspect(now), Choices.NONE, progress), workspace)
                : following.recipe().nextLoads(now, workspace, progress);
        Map<String, BatchTable> earlier = tables.stream()
                .collect(Collectors.toMap(table -> table.group().name(), table -> table, (first, second) -> first));
        close();
        return new Batch(
                fresh.found,
                fresh.tables.stream()
                        .map(table -> Optional.ofNullable(
                                        earlier.get(table.group().name()))
                                .map(table::continuing)
                                .orElse(table))
                        .toList(),
                fresh.following);
    }

    private Batch with(int position, BatchTable table) {
        List<BatchTable> changed = new ArrayList<>(tables);
        changed.set(position, table);
        return new Batch(found, changed, following);
    }

    /** Checks each table that is not checked yet. It changes none. */
    public Batch check(TableChecker checker, Watcher watcher, Progress progress) {
        Batch batch = this;
        for (int i = 0; i < tables.size(); i++) {
            BatchTable table = tables.get(i);
            if (table.status() == TableStatus.UNCHECKED) {
                progress.stopIfCancelled();
                watcher.starting(i);
                batch = batch.with(
                        i,
                        refusalOfName(table)
                                .map(why -> table.with(new TableCheck.Refused(why)))
                                .orElseGet(() -> checker.check(table, progress)));
                watcher.changed(batch);
            }
        }
        return batch;
    }

    private Optional<Failure> refusalOfName(BatchTable table) {
        if (table.name().isEmpty()) {
            return Optional.of(new Failure("The table has no name.", "Give it one."));
        }
        // The practice database does not tell names apart by their case.
        return tables.stream()
                .filter(other -> other.settings().included()
                        && !other.group().equals(table.group())
                        && !other.isSameTableAs(table)
                        && other.name().equalsIgnoreCase(table.name()))
                .findFirst()
                .map(other -> new Failure(
                        "The rows of " + other.group().describe() + " go into " + table.name() + " too.",
                        "Give one of the two tables another name."));
    }

    /** Loads the tables that are ready, in order, and stops at the first that is not loaded. The result says how each ended. */
    public Batch load(TableChecker checker, Watcher watcher, Progress progress) {
        Batch batch = this;
        for (int i = 0; i < tables.size() && !progress.isCancelled(); i++) {
            if (tables.get(i).status() == TableStatus.READY) {
                watcher.starting(i);
                BatchTable table = tables.get(i);
                BatchTable ended = i > 0 && table.isSameTableAs(tables.get(i - 1))
                        ? checkAgainAndLoad(table, checker, progress)
                        : load(table, checker, progress);
                batch = batch.with(i, ended);
                watcher.changed(batch);
                if (!ended.status().isDone()) {
                    break;
                }
            }
        }
        return batch;
    }

    /** Makes a table's next load, whose first check came before the load ahead of it had changed the table. */
    private static BatchTable checkAgainAndLoad(BatchTable table, TableChecker checker, Progress progress) {
        try {
            BatchTable again = checker.check(table, progress);
            return again.status() == TableStatus.READY ? load(again, checker, progress) : again;
        } catch (Cancelled e) {
            return table;
        }
    }

    private static BatchTable load(BatchTable table, TableChecker checker, Progress progress) {
        TableCheck.Planned planned = (TableCheck.Planned) table.check();
        LoadSession session = planned.session();
        try {
            try {
                return table.with(new TableCheck.Planned(
                        session,
                        planned.forecast(),
                        planned.warnings(),
                        session.load(step -> {}, progress).history()));
            } catch (OverlapFound found) {
                // The table has gained rows since its check, so the user must look at it again.
                return table.with(
                        checker.forecast(session.knowing(found.overlap(), progress), table.settings(), progress));
            }
        } catch (Cancelled e) {
            return table;
        } catch (RuntimeException | OutOfMemoryError e) {
            Failure failure = Failures.expected(e).orElseThrow(() -> Background.rethrown(e));
            // A receipt says all that the failure does.
            return session.receipt().isPresent() ? table : table.with(new TableCheck.NotBegun(failure));
        }
    }

    /** Lets the downloads of the files be deleted. */
    public void close() {
        tables.forEach(table -> table.inspector().close());
    }
}
