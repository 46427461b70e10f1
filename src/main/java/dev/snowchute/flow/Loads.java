package dev.snowchute.flow;

import static java.util.Objects.requireNonNull;

import dev.snowchute.plan.EarlierFile;
import dev.snowchute.plan.HistoryLine;
import dev.snowchute.plan.Ledger;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.TableState;
import dev.snowchute.sql.Part;
import dev.snowchute.store.Journal;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The record of loads: the journal, brought up to date from a warehouse, and what it says of a table's files. */
public final class Loads {
    /** How far this computer's clock and the warehouse's may be apart. */
    static final Duration SKEW = Duration.ofMinutes(10);

    private final Journal journal;

    Loads(Journal journal) {
        this.journal = journal;
    }

    /** The script of a load; empty if it was made with another journal. */
    public String sql(Receipt receipt) {
        return journal.sql(receipt);
    }

    Journal journal() {
        return journal;
    }

    /** Finds out, and records, how the loads into this table ended that nobody saw to their end. */
    public List<Receipt> settle(Warehouse warehouse, ObjectName table) {
        return settle(warehouse, journal.of(warehouse.place(), table).whole());
    }

    /** Settles what is open in any table of this warehouse, and gives those receipts. */
    public List<Receipt> settleAll(Warehouse warehouse) {
        return settle(
                warehouse,
                journal.all().receipts().stream()
                        .filter(receipt -> receipt.place().equals(warehouse.place()) && Recording.isAbandoned(receipt))
                        .toList());
    }

    public Receipt find(String id) {
        Journal.Entries all = journal.all();
        return all.receipts().stream()
                .filter(receipt -> receipt.id().equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "The journal has no receipt " + Words.brief(id) + ".",
                        all.unreadable().stream().map(Failure::what).findFirst().orElse("")));
    }

    List<Receipt> settle(Warehouse warehouse, List<Receipt> receipts) {
        return receipts.stream()
                .map(receipt -> {
                    if (!receipt.place().equals(warehouse.place()) || !Recording.isAbandoned(receipt)) {
                        return receipt;
                    }
                    Receipt settled =
                            warehouse.settle(receipt.with(draft -> draft.marks.put(Receipt.Mark.UNSETTLED, "")));
                    journal.save(settled);
                    return settled;
                })
                .toList();
    }

    /** All that is known of the files in a table: from receipts, the warehouse's history and the rows themselves. */
    Ledger ledger(Warehouse warehouse, TableState table, List<Receipt> journalled, boolean mayQuery) {
        List<EarlierFile> files = replay(warehouse.receipts(table.name(), journalled));
        if (mayQuery) {
            addOthers(files, warehouse, table);
        }
        if (table.rows() == 0) {
            files.replaceAll(EarlierFile::removed);
        }
        return new Ledger(files, journalled.stream().map(Receipt::id).collect(Collectors.toSet()));
    }

    /** The files that were loaded from another computer, or by other means. */
    private static void addOthers(List<EarlierFile> files, Warehouse warehouse, TableState table) {
        Map<String, Instant> lastSent = new HashMap<>();
        files.stream()
                .filter(file -> file.loaded() != null)
                .forEach(file -> lastSent.put(file.tag(), requireNonNull(file.loaded())));
        for (HistoryLine line : warehouse.lines(table.name())) {
            EarlierFile source = Part.sourceOf(line);
            Instant ours = lastSent.get(source.tag());
            if (line.broughtRows() && (ours == null || line.time().isAfter(ours.plus(SKEW)))) {
                files.add(source);
            }
        }
        Set<String> named = new HashSet<>(new Ledger(files, Set.of()).names());
        table.sourceFileColumn().stream()
                .flatMap(column -> warehouse.filesIn(table.name(), column).stream())
                .filter(name -> !name.isEmpty() && !named.contains(name))
                .forEach(name -> files.add(new EarlierFile(name, "", "", "", null, false)));
    }

    /** What the journal alone knows, for each table that has been loaded from here, the latest first. */
    public List<KnownTable> tables() {
        Map<List<Object>, List<Receipt>> byTable = journal.all().receipts().stream()
                .collect(Collectors.groupingBy(receipt -> List.of(receipt.place(), receipt.table())));
        return byTable.values().stream()
                .sorted(Comparator.comparing((List<Receipt> same) ->
                                same.get(same.size() - 1).started())
                        .reversed())
                .map(same ->
                        new KnownTable(same.get(0).place(), same.get(0).table(), new Ledger(replay(same), Set.of())))
                .filter(known -> !known.ledger().names().isEmpty())
                .toList();
    }

    public record KnownTable(String place, ObjectName name, Ledger ledger) {}

    /** A load whose outcome is open counts, as the safe assumption is that its rows are there. */
    private static List<EarlierFile> replay(List<Receipt> receipts) {
        Set<String> undone = receipts.stream()
                .filter(Receipt::committed)
                .map(Receipt::undoes)
                .collect(Collectors.toSet());
        List<EarlierFile> files = new ArrayList<>();
        for (Receipt receipt : receipts) {
            boolean stands = !receipt.isUndo() && !undone.contains(receipt.id());
            List<Receipt.FileLine> sent = receipt.mayHaveCommitted() ? receipt.files(Receipt.Fate.SENT) : List.of();
            if (stands && receipt.committed() && (receipt.mode() != Mode.APPEND || wasEmpty(receipt))) {
                Set<String> replaced = new HashSet<>(receipt.intent().superseded());
                sent.forEach(line -> replaced.add(line.file().recordedName()));
                boolean all = receipt.mode().startsAfresh() || wasEmpty(receipt);
                files.replaceAll(file -> all || (receipt.mode() == Mode.REPLACE_FILES && replaced.contains(file.name()))
                        ? file.removed()
                        : file);
            }
            sent.forEach(line -> files.add(earlier(line, receipt.ended(), !stands)));
            receipt.files(Receipt.Fate.SKIPPED_BY_SNOWFLAKE).forEach(line -> files.add(earlier(line, null, false)));
        }
        return files;
    }

    private static boolean wasEmpty(Receipt receipt) {
        return receipt.marks().containsKey(Receipt.Mark.WAS_EMPTY);
    }

    private static EarlierFile earlier(Receipt.FileLine line, @Nullable Instant loaded, boolean gone) {
        SourceFile file = line.file();
        return new EarlierFile(
                file.recordedName(),
                file.tag(),
                file.identity(),
                line.fingerprint(),
                loaded,
                gone || line.accepted() == 0);
    }

    /** Another process may have taken up the same files since the table was looked at. */
    void refuseIfOvertaken(Receipt mine, Ledger seen) {
        Ledger since = new Ledger(
                replay(journal.of(mine.place(), mine.table()).whole().stream()
                        .filter(other ->
                                !other.id().equals(mine.id()) && !seen.knows(other.id()) && other.mayHaveCommitted())
                        .toList()),
                Set.of());
        for (Receipt.FileLine line : mine.files(Receipt.Fate.SENT)) {
            if (since.judge(line.file(), line.fingerprint()).standing() != Ledger.Standing.NEW) {
                throw new Failure(
                        "Another load has taken " + line.file().name() + " into this table meanwhile.",
                        "Look at the target again. Nothing was changed.");
            }
        }
    }
}
