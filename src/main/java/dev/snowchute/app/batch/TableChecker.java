package dev.snowchute.app.batch;

import static java.util.Objects.requireNonNull;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.app.load.NextAction;
import dev.snowchute.app.recipe.UnattendedRules;
import dev.snowchute.model.TextGrid;
import dev.snowchute.model.account.WarehouseSize;
import dev.snowchute.model.overlap.OverlapFound;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.LoadOutlook;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.receipt.Impact;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Progress;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the tables of a batch against one schema of a destination.
 *
 * @param destination null to check only the files
 * @param shared what the tables' targets have in common: all but the table's own name and its mode
 * @param resizeTo the warehouse's size for each load; null to leave it
 */
public record TableChecker(
        Workspace workspace,
        @Nullable DestinationHandle destination,
        Target shared,
        @Nullable WarehouseSize resizeTo,
        Options options) {
    private static final int MOST_TRIES = 10;

    /**
     * How the tables are checked.
     *
     * @param findsBucketAccess whether to look for a way for Snowflake to read the files, rather than take the shared target's
     * @param comparesRows whether the rows of an update or a replacement are compared with the table's, and not only counted
     * @param confirmsAll whether every confirmation is given
     * @param unattended null unless a recipe runs with nobody to look at it, in which case a missing table is not created
     */
    public record Options(
            boolean findsBucketAccess,
            boolean comparesRows,
            boolean confirmsAll,
            @Nullable UnattendedRules unattended) {
        public static final Options USUAL = new Options(true, false, false, null);
    }

    /** Returns the table with what its check has found. A failure is part of that, and is not thrown. */
    BatchTable check(BatchTable table, Progress progress) {
        try {
            RecipeTable recipe = table.recipe();
            if (recipe != null
                    && table.group().selection().files().isEmpty()
                    && (destination == null
                            || table.mode() == Mode.APPEND
                            || table.group().selection().archived().isEmpty())) {
                return table.with(
                        new TableCheck.NothingNew(table.group().selection().notes()));
            }
            return recipe != null && destination != null && follows(table, recipe, destination)
                    ? new RecipeChecker(this, destination, recipe.run(), progress).check(table, targetOf(table))
                    : table.with(find(table, progress));
        } catch (Failure e) {
            return table.with(new TableCheck.Refused(e));
        }
    }

    /** Whether a recipe's rules apply. In the window they give way to another mode, and to a table that has to be created. */
    private boolean follows(BatchTable table, RecipeTable recipe, DestinationHandle into) {
        return options.unattended() != null
                || (table.settings().writeOptions().equals(recipe.run().writeOptions())
                        && exists(into, targetOf(table)));
    }

    Target targetOf(BatchTable table) {
        return shared.withTable(shared.table().sibling(table.name()));
    }

    /** Has large files checked on this computer if the user has agreed to a full check, and the destination cannot make it. */
    void downloadIfNeeded(BatchTable table) {
        if (requireNonNull(destination).snowflake().isEmpty()
                && table.settings().consent().checksLargeFiles()) {
            table.inspector().checkHere();
        }
    }

    private TableCheck find(BatchTable table, Progress progress) {
        TableSettings settings = table.settings();
        Target asked = targetOf(table);
        DestinationHandle into = destination;
        if (into == null) {
            return TableCheck.Planned.of(
                    session(table, settings.choices(), asked.withWriteOptions(WriteOptions.to(Mode.CREATE)), progress));
        }
        downloadIfNeeded(table);
        boolean exists = exists(into, asked);
        boolean taken = exists && settings.writeOptions().mode() == Mode.CREATE;
        WriteOptions writeOptions =
                !exists ? WriteOptions.to(Mode.CREATE) : taken ? WriteOptions.to(Mode.APPEND) : settings.writeOptions();
        if (writeOptions.mode() == Mode.UPDATE && writeOptions.keys().isEmpty()) {
            throw new Failure("An update needs a key.", "Name the columns that identify a row.");
        }
        Target target = into.resolve(
                        asked.withWriteOptions(writeOptions), options.findsBucketAccess(), table.inspector(), progress)
                .resizedTo(resizeTo);
        Optional<TableCheck> done =
                target.mode() == Mode.APPEND ? alreadyLoaded(table, target, taken, progress) : Optional.empty();
        if (done.isPresent()) {
            return done.get();
        }
        return taken
                ? new TableCheck.NameTaken(table.inspector().preview(settings.choices(), target))
                : forecast(session(table, settings.choices(), target, progress), settings, progress);
    }

    private boolean exists(DestinationHandle into, Target asked) {
        ObjectName name = into.snowflake()
                .map(snowflake -> snowflake.withDefaults(asked).table())
                .orElseGet(() -> into.qualify(asked.table()));
        // Recovery comes first, as it may drop a table that an interrupted batch had made.
        workspace.journalService().recover(into.destination(), name);
        return into.state(name).exists();
    }

    /**
     * Finds out whether the table has every file's rows, as it does after an earlier try at the same batch.
     *
     * @param askTable whether to compare the rows with the table, for an earlier try that the journal does not know
     */
    private Optional<TableCheck> alreadyLoaded(BatchTable table, Target target, boolean askTable, Progress progress) {
        TableSettings settings = table.settings();
        if (!askTable && settings.choices().answered(Question.Kind.LOADED_FILES, Choices.APPEND)) {
            return Optional.empty();
        }
        LoadSession skipping = session(
                table,
                settings.withoutAnswersAboutRepeats().answering(Question.Kind.LOADED_FILES, Choices.SKIP),
                target,
                progress);
        if (askTable && skipping.next() instanceof NextAction.Ready) {
            // A table that was created from files without rows has no trace of them.
            if (skipping.inspection().findings().accepted() == 0
                    && target.state().wasMadeBySnowchute()) {
                return Optional.of(new TableCheck.AlreadyLoaded(skipping));
            }
            try {
                skipping.forecast(progress);
            } catch (OverlapFound found) {
                skipping = skipping.knowing(found.overlap(), progress);
            }
        }
        return isUpToDate(skipping) ? Optional.of(new TableCheck.AlreadyLoaded(skipping)) : Optional.empty();
    }

    private static boolean isUpToDate(LoadSession session) {
        return session.next() instanceof NextAction.NothingToLoad nothing && nothing.isUpToDate();
    }

    LoadSession session(BatchTable table, Choices choices, Target target, Progress progress) {
        Inspector inspector = table.inspector();
        TableSettings.Consent consent = table.settings().consent();
        Inspection inspection = consent.checksLargeFiles()
                ? LoadSession.checkEveryRow(inspector, choices, target, destination, progress)
                : inspector.check(choices, target, progress);
        if (choices.skipRejected() && inspection.findings().rejected() > consent.mostRejected()) {
            return session(table, choices.skippingRejected(false), target, progress);
        }
        return new LoadSession(workspace.attempt(), inspector, inspection, destination);
    }

    /** Counts what a load would do. That compares an append with its table, so that its question comes before any table is loaded. */
    TableCheck forecast(LoadSession first, TableSettings settings, Progress progress) {
        return forecast(first, settings, impact -> List.of(), progress);
    }

    /** @param toConfirm gives the sentences that a load with this impact needs confirmed, beside its plan's own */
    TableCheck forecast(
            LoadSession first, TableSettings settings, Function<Impact, List<String>> toConfirm, Progress progress) {
        LoadSession session = first;
        for (int tries = 0; tries < MOST_TRIES; tries++) {
            if (isUpToDate(session)) {
                return new TableCheck.AlreadyLoaded(session);
            }
            session = confirmed(session, settings);
            if (!(session.next() instanceof NextAction.Ready || session.next() instanceof NextAction.NeedsConfirming)) {
                return TableCheck.Planned.of(session);
            }
            try {
                List<String> warnings = warningsAbout(session, progress);
                Impact impact = options.comparesRows() ? session.preview(progress) : session.forecast(progress);
                session = confirmed(session.alsoRequiring(toConfirm.apply(impact)), settings);
                boolean removes = session.inspection().plan().target().mode().removes();
                return new TableCheck.Planned(
                        removes ? session.requiringForecast(impact) : session, impact, warnings, TextGrid.EMPTY);
            } catch (OverlapFound found) {
                session = session.knowing(found.overlap(), progress);
            }
        }
        throw new Failure(
                "The table kept changing while it was compared with the files.",
                "Try again later. No row was changed.");
    }

    private LoadSession confirmed(LoadSession session, TableSettings settings) {
        return session.confirming(
                options.confirmsAll()
                        ? session.confirmations()
                        : settings.consent().confirmed());
    }

    /** Obstacles are only warnings: Snowflake has the last word, and a load that it refuses changes nothing. */
    private List<String> warningsAbout(LoadSession session, Progress progress) {
        LoadOutlook outlook = session.outlook(progress);
        return Stream.of(
                        session.inspection().plan().target().warnings().stream(),
                        outlook.obstacles().stream().map(Failure::explanation),
                        outlook.warnings().stream(),
                        outlook.whyNoUndo().stream().map(why -> "This load cannot be undone, because " + why + "."),
                        requireNonNull(destination).unlikeLastTime(session.inspection()).stream())
                .flatMap(some -> some)
                .toList();
    }
}
