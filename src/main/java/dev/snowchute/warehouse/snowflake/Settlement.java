package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Receipt.Mark;
import dev.snowchute.plan.Receipt.Outcome;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.TableState;
import dev.snowchute.plan.WarehouseSize;
import dev.snowchute.sql.AccountSql;
import dev.snowchute.sql.Catalog;
import dev.snowchute.sql.TableSql;
import dev.snowchute.work.Failure;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Finds out from Snowflake how a load or undo ended whose last answer never came. It never runs the load again. */
final class Settlement {
    private final Session session;
    private final Receipt receipt;
    private final Tables tables;
    private final ObjectName table;

    Settlement(Session session, Receipt receipt) {
        this.session = session;
        this.receipt = receipt;
        this.tables = new Tables(session);
        this.table = receipt.table();
    }

    /**
     * The receipt as it now stands. It is the load's own role that can see and remove what the load made, so while
     * Snowflake refuses that role the receipt stays unsettled.
     */
    Receipt settle() {
        try {
            return session.asRole(receipt.role(), this::settled);
        } catch (Failure e) {
            if (session.isLost()) {
                throw e;
            }
            return receipt;
        }
    }

    private Receipt settled() {
        Outcome found = receipt.committed() ? Outcome.COMMITTED : outcome();
        Optional<String> resize = WarehouseSize.parse(receipt.mark(Mark.RESIZED_FROM))
                // Any other size than the load's is somebody's later choice.
                .filter(size -> new Directory(session)
                        .sizeOf(receipt.warehouse())
                        .filter(now -> !now.name().equals(receipt.mark(Mark.WAREHOUSE_SIZE)))
                        .isEmpty())
                .map(size -> AccountSql.resize(receipt.warehouse(), size));
        List<String> undone = resize
                .filter(sql -> session.tryQuery(sql).isEmpty())
                .map(sql -> "To put the warehouse's size back, run: " + sql + ";")
                .stream()
                .toList();
        Outcome outcome = found == Outcome.COMMITTED || receipt.mayHaveCommitted() ? found : receipt.outcome();
        boolean tidied = !List.of(Outcome.COMMITTED, Outcome.UNKNOWN).contains(outcome) && tidy();
        return receipt.settled(outcome, tidied ? "The table that it had made was removed." : "")
                .with(draft -> draft.warnings.addAll(undone));
    }

    /** Whatever is still running is stopped first, so that the answer stays true. */
    Outcome outcome() {
        String transaction = receipt.mark(Mark.TRANSACTION);
        if (!transaction.isEmpty() && receipt.mode() != Mode.REBUILD) {
            return ofTransaction(Long.parseLong(transaction));
        }
        if (!receipt.mark(Mark.SESSION).isEmpty() && receipt.marks().containsKey(Mark.UNSETTLED)) {
            session.tryQuery(Catalog.cancelQueries(Long.parseLong(receipt.mark(Mark.SESSION))));
        }
        boolean committed = receipt.isUndo()
                ? receipt.mode().definesColumns() && undoneByRenaming()
                : receipt.mode() == Mode.REBUILD && tables.state(table).wasMadeBy(receipt.id());
        return committed ? Outcome.COMMITTED : Outcome.FAILED;
    }

    private Outcome ofTransaction(long id) {
        if (stateOf(id).equals("running")) {
            session.tryQuery(Catalog.abortTransaction(id));
        }
        return switch (stateOf(id)) {
            case "committed" -> Outcome.COMMITTED;
            case "rolled back", "aborted" -> Outcome.FAILED;
            default -> Outcome.UNKNOWN;
        };
    }

    private String stateOf(long transaction) {
        List<String> states = session.tryQuery(Catalog.describeTransaction(transaction))
                .orElse(Table.EMPTY)
                .column("state");
        return String.join("", states).toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    /** Undoing a rebuild takes two statements. Between them the table is missing, and so is put back. */
    private boolean undoneByRenaming() {
        if (!tables.state(backup()).exists()) {
            return false;
        }
        if (receipt.mode() == Mode.REBUILD && !tables.state(table).exists()) {
            session.query(TableSql.rename(backup(), table));
            return false;
        }
        return true;
    }

    private ObjectName backup() {
        return table.sibling(receipt.mark(Mark.BACKUP));
    }

    /** Only what is provably this attempt's own is dropped. */
    private boolean tidy() {
        if (receipt.isUndo()) {
            return !receipt.mode().definesColumns()
                    && tables.state(backup()).exists()
                    && session.tryQuery(TableSql.drop(backup())).isPresent();
        }
        TableState made = receipt.mode() == Mode.CREATE ? tables.state(table) : TableState.NONE;
        return made.wasMadeBy(receipt.id())
                && made.rows() == 0
                && session.tryQuery(TableSql.drop(table)).isPresent();
    }
}
