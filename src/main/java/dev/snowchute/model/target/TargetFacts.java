package dev.snowchute.model.target;

import dev.snowchute.model.delivery.EarlierDeliveries;
import dev.snowchute.model.overlap.Overlap;
import dev.snowchute.model.receipt.LoadedFiles;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the destination reported about a {@link TargetRequest}.
 *
 * @param warehouse null if the warehouse was not looked up, or the role cannot see it
 * @param warnings one sentence for each lookup that Snowflake refused, with what the load does without it
 * @param deliveries null until a destination has been asked
 * @param earlierColumns from the latest load into the table that this computer remembers
 * @param overlap what an earlier try at this append has found in the table
 */
public record TargetFacts(
        TableState state,
        LoadedFiles loadedFiles,
        StagingFacts staging,
        @Nullable WarehouseFacts warehouse,
        List<String> warnings,
        Overlap overlap,
        @Nullable EarlierDeliveries deliveries,
        EarlierColumns earlierColumns) {
    /** The facts before any destination has been asked. */
    public static final TargetFacts UNKNOWN = new TargetFacts(
            TableState.NONE,
            LoadedFiles.EMPTY,
            StagingFacts.UNKNOWN,
            null,
            List.of(),
            Overlap.NONE,
            null,
            EarlierColumns.UNKNOWN);

    TargetFacts withState(TableState other, LoadedFiles files) {
        return new TargetFacts(other, files, staging, warehouse, warnings, overlap, deliveries, earlierColumns);
    }

    TargetFacts withStaging(StagingFacts other) {
        return new TargetFacts(state, loadedFiles, other, warehouse, warnings, overlap, deliveries, earlierColumns);
    }

    TargetFacts withWarehouse(@Nullable WarehouseFacts other) {
        return new TargetFacts(state, loadedFiles, staging, other, warnings, overlap, deliveries, earlierColumns);
    }

    TargetFacts withWarnings(List<String> other) {
        return new TargetFacts(state, loadedFiles, staging, warehouse, other, overlap, deliveries, earlierColumns);
    }

    TargetFacts withOverlap(Overlap other) {
        return new TargetFacts(state, loadedFiles, staging, warehouse, warnings, other, deliveries, earlierColumns);
    }

    TargetFacts withDeliveries(EarlierDeliveries other) {
        return new TargetFacts(state, loadedFiles, staging, warehouse, warnings, overlap, other, earlierColumns);
    }

    TargetFacts withEarlierColumns(EarlierColumns other) {
        return new TargetFacts(state, loadedFiles, staging, warehouse, warnings, overlap, deliveries, other);
    }
}
