package dev.snowchute.app.connection;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.advice.UnusualLoad;
import dev.snowchute.app.change.TableSummary;
import dev.snowchute.app.history.History;
import dev.snowchute.app.history.Undo;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.inspect.Inspector;
import dev.snowchute.app.load.TargetResolver;
import dev.snowchute.app.memory.LoadMemory;
import dev.snowchute.destination.Destination;
import dev.snowchute.model.TextGrid;
import dev.snowchute.model.receipt.HistoryScope;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.TableState;
import dev.snowchute.model.target.Target;
import dev.snowchute.task.Progress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An open destination as the front ends hold it. They can ask it questions, but only a {@code LoadSession} loads into it. */
public sealed interface DestinationHandle permits PracticeHandle, SnowflakeHandle {
    Workspace workspace();

    /** Returns the destination itself, for the services in {@code app}. */
    Destination destination();

    /** Returns this handle if it is a Snowflake account's. */
    Optional<SnowflakeHandle> snowflake();

    /** Returns the database's file if it is a practice database. */
    Optional<Path> practiceFile();

    /** Whether a statement has found that the connection is gone. */
    boolean isLost();

    /** Returns the id under which the journal records its loads. */
    default String id() {
        return destination().destinationId();
    }

    default TableState state(ObjectName table) {
        return destination().state(table);
    }

    /** See {@link TargetResolver#qualified}. */
    default ObjectName qualify(ObjectName table) {
        return TargetResolver.qualified(destination(), table);
    }

    /** Does what {@link TargetResolver#resolve} does, and adds what this computer remembers of the table's last load. */
    default Target resolve(Target asked, boolean findBucketAccess, Inspector inspector, Progress progress) {
        Target found = TargetResolver.resolve(
                workspace().journalService(), destination(), asked, findBucketAccess, inspector, progress);
        return found.existing().isEmpty()
                ? found
                : found.withEarlierColumns(new LoadMemory(workspace()).columnsOf(this, found.table()));
    }

    /** See {@link TargetResolver#filesIn}. */
    default List<String> filesIn(Target target) {
        return TargetResolver.filesIn(workspace().journalService(), destination(), target);
    }

    /** Returns what decides which modes apply to a table. It needs no warehouse. */
    default TableSummary summarise(ObjectName table) {
        TableState state = state(table);
        return new TableSummary(
                state,
                state.exists()
                        ? workspace()
                                .journalService()
                                .deliveries(destination(), state)
                                .standing()
                        : List.of());
    }

    /** Returns a database's LOAD_HISTORY, the latest load first. */
    default TextGrid loadHistory(@Nullable String database) {
        return destination().history(database);
    }

    /** Returns the journal's loads into a table or database, joined with those that the destination lists. */
    default History history(HistoryScope scope) {
        return History.read(workspace().journalService(), id(), destination(), scope);
    }

    /** Returns a sentence for each way in which a load is unlike its table's earlier ones. It reads only the journal. */
    default List<String> unlikeLastTime(Inspection inspection) {
        return UnusualLoad.of(inspection, workspace().journalService(), id());
    }

    /** Finds out how each interrupted load ended, and returns their receipts. */
    default List<Receipt> recoverAll() {
        return workspace().journalService().recoverAll(destination());
    }

    /** Prepares to undo the table's latest load. */
    default Undo prepareUndo(ObjectName table, Progress progress) {
        return new Undo(workspace().journalService(), destination(), table, progress);
    }

    /** Finds out how an undo ended that lost its own connection. */
    default Receipt recover(Undo undo) {
        return undo.recover(destination());
    }
}
