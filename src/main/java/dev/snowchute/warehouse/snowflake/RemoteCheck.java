package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNull;

import dev.snowchute.check.Findings;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.TableSql;
import dev.snowchute.sql.TextTable;
import dev.snowchute.work.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Checks every row in Snowflake, for files too large to download. The files are read once: after an edit, only the
 * queries run again.
 */
public final class RemoteCheck {
    private final Session session;
    private final String attempt = Names.uniqueSuffix();
    private final Map<ObjectName, List<Copied>> filled = new ConcurrentHashMap<>();
    private final Set<ObjectName> placed = new HashSet<>();
    private final Set<ObjectName> made = new HashSet<>();

    /** A COPY's result, and its first broken records. */
    record Copied(CopyResult result, Table broken) {}

    RemoteCheck(Session session) {
        this.session = session;
    }

    boolean isIn(Session other) {
        return session.equals(other);
    }

    /** Whether Snowflake already holds these files as this plan splits them. */
    public boolean holds(LoadPlan plan, Findings sample) {
        return !session.isLost()
                && TextTable.of(plan, sample.files(), attempt).stream()
                        .allMatch(table -> filled.containsKey(table.name()));
    }

    /** The sample's findings, with the counts and problems of the whole files. */
    public Findings check(LoadPlan plan, Findings sample, Progress progress) {
        synchronized (session) {
            TextTable.settings(plan).forEach(session::query);
            RemoteFindings findings = new RemoteFindings(plan, sample);
            for (TextTable table : TextTable.of(plan, sample.files(), attempt)) {
                if (!filled.containsKey(table.name())) {
                    made.add(table.name());
                    filled.put(table.name(), fill(table, progress));
                }
                requireNonNull(filled.get(table.name())).forEach(copied -> findings.addCopy(table.files(), copied));
                examine(table, plan.loaded().size(), findings, progress);
            }
            return findings.findings();
        }
    }

    /** Its tables are as large as the files, and would last as long as the session. A later check fills them again. */
    void dropTables() {
        synchronized (session) {
            filled.clear();
            placed.clear();
            made.removeIf(table -> session.succeeds(TableSql.drop(table)));
        }
    }

    private List<Copied> fill(TextTable table, Progress progress) {
        List<Copied> copies = new ArrayList<>();
        for (String sql : table.fill()) {
            progress.report("Snowflake is reading the files", Progress.UNKNOWN);
            CopyResult result =
                    new CopyResult(session.query(sql, progress), table.files().keySet());
            boolean errors = result.files().stream().anyMatch(file -> result.count(file, "errors_seen") > 0);
            copies.add(new Copied(result, errors ? session.query(table.brokenRecords(), progress) : Table.EMPTY));
        }
        return copies;
    }

    private void examine(TextTable table, int columns, RemoteFindings findings, Progress progress) {
        progress.report("Snowflake is checking the values", Progress.UNKNOWN);
        long[] counts = session.query(table.counts(), progress).rows().get(0).stream()
                .mapToLong(count -> count == null ? 0 : Long.parseLong(count))
                .toArray();
        IntStream.range(0, columns).forEach(i -> findings.addEmpty(i, counts[1 + 2 * i]));
        int[] failing =
                IntStream.range(0, columns).filter(i -> counts[2 + 2 * i] > 0).toArray();
        if (counts[0] == 0 && failing.length == 0) {
            return;
        }
        if (!placed.contains(table.name())) {
            progress.report("Snowflake is finding the rows that fail", Progress.UNKNOWN);
            made.add(table.placed());
            table.fillWithPlaces().forEach(sql -> session.query(sql, progress));
            placed.add(table.name());
        }
        findings.addTrouble(session.query(table.troubleByFile(), progress));
        if (counts[0] > 0) {
            findings.addSkippable(counts[0], session.query(table.skippableRows(), progress));
        }
        for (int column : failing) {
            findings.addFailing(column, counts[2 + 2 * column], session.query(table.failingRows(column), progress));
        }
    }
}
