package dev.snowchute.app.memory;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.mapping.ColumnPlacement;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.model.file.FilePattern;
import dev.snowchute.model.file.FileStem;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.target.EarlierColumns;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.store.recipe.Recipe;
import dev.snowchute.store.recipe.RememberedLoad;
import dev.snowchute.task.Failure;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Remembers loads as recipes would hold them, and tells which of them still stand. */
public final class LoadMemory {
    /** How many of a table's latest receipts are searched for a remembered load. */
    private static final int MOST_SEARCHED = 20;

    private final Workspace workspace;

    public LoadMemory(Workspace workspace) {
        this.workspace = workspace;
    }

    /**
     * Returns what to remember of a load that is about to run, while its files are still there. It is empty for samples,
     * for corrected rows, and for a plan that no recipe can hold.
     */
    public Optional<RememberedLoad> describe(String loadId, Inspection inspection, DestinationHandle destination) {
        List<SourceFile> files = inspection.plan().sources();
        if (!belongToASeries(files)) {
            return Optional.empty();
        }
        try {
            Recipe recipe =
                    RecipeRun.of(inspection, FilePattern.of(files), workspace.files(), Optional.of(destination), false);
            return Optional.of(new RememberedLoad(
                    loadId,
                    destination.id(),
                    Instant.now(),
                    files.get(0).name(),
                    FileStem.commonTo(files).words(),
                    Resemblance.columnsAsRead(inspection),
                    (int) inspection.plan().choices().transforms().stream()
                            .filter(Transform.Correction.class::isInstance)
                            .count(),
                    recipe));
        } catch (Failure e) {
            logLoss(e);
            return Optional.empty();
        }
    }

    /** Whether files like these may come again. Corrected rows must never be offered their source's mode, which may replace. */
    boolean belongToASeries(List<SourceFile> files) {
        return !workspace.files().isSample(files.get(0))
                && files.stream()
                        .allMatch(file -> SourceFile.correctedHash(file.name()).isEmpty());
    }

    /** Keeps a load. A failure is only logged, as the load itself is done. */
    public void remember(RememberedLoad load) {
        try {
            workspace.recipes().remembered().add(load);
        } catch (Failure e) {
            logLoss(e);
        }
    }

    private void logLoss(Failure failure) {
        workspace.log().write("The load is not remembered. " + failure.problem());
    }

    /** Whether the journal has the load as committed, and not as undone. */
    boolean stands(RememberedLoad load) {
        return workspace
                .journalService()
                .latestLoads(
                        load.destinationId(), ObjectName.parse(load.recipe().table()), MOST_SEARCHED)
                .stream()
                .anyMatch(receipt -> receipt.id().equals(load.loadId()));
    }

    /** Returns where the latest loads into a table placed each column of their files, by the column's key. */
    public Map<String, ColumnPlacement> placementsIn(DestinationHandle destination, ObjectName table) {
        Map<String, ColumnPlacement> placements = new HashMap<>();
        standingIn(destination, table)
                .flatMap(load -> load.recipe().columns().stream())
                .forEach(field -> placements.putIfAbsent(
                        field.key(), field.included() ? ColumnPlacement.into(field.name()) : ColumnPlacement.LEFT_OUT));
        return placements;
    }

    /** Returns where the latest load into a table took each column's values from. */
    public EarlierColumns columnsOf(DestinationHandle destination, ObjectName table) {
        return standingIn(destination, table)
                .findFirst()
                .map(load -> load.recipe().sources())
                .orElse(EarlierColumns.UNKNOWN);
    }

    /** Returns the loads into a table that still stand, the latest first. */
    private Stream<RememberedLoad> standingIn(DestinationHandle destination, ObjectName table) {
        return workspace.recipes().remembered().all().values().stream()
                .filter(load -> load.destinationId().equals(destination.id())
                        && load.recipe().table().equals(table.toString())
                        && stands(load));
    }
}
