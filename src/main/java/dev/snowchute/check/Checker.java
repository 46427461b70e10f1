package dev.snowchute.check;

import static java.util.Objects.requireNonNullElse;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.Figure;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Misfit;
import dev.snowchute.plan.Origin;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.ReadAhead;
import dev.snowchute.read.Readers;
import dev.snowchute.read.Reading;
import dev.snowchute.read.Role;
import dev.snowchute.read.Stretch;
import dev.snowchute.read.run.Cells;
import dev.snowchute.read.run.Run;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Holds every row against the plan, in memory that does not grow with the rows. */
public final class Checker {
    private static final int EXAMPLES = 20;
    private static final int EXAMPLE_CHARS = 200;

    private final LoadPlan plan;
    private final List<Column> columns;
    private final ColumnCheck[] checks;
    private final Map<Key, Group> groups = new LinkedHashMap<>();
    private final List<FileTally> files = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final RowWindow firstRows = new RowWindow();

    /** A cause, by the column's index so that it is quick to look up. */
    private record Key(Role role, int column, @Nullable Misfit misfit) {}

    private static final class Group {
        final List<Problem.Example> examples = new ArrayList<>();
        long count;
    }

    Checker(LoadPlan plan) {
        this.plan = plan;
        this.columns = plan.loaded();
        this.checks = columns.stream().map(ColumnCheck::new).toArray(ColumnCheck[]::new);
    }

    public static Findings check(LoadPlan plan, Contents contents) {
        Checker checker = new Checker(plan);
        for (PlannedFile file : plan.files()) {
            FileCheck check = checker.start(file);
            try (Reading<? extends Stretch> stretches = new ReadAhead<>(
                    Readers.open(contents, file.source(), file.format(), file.feeds(checker.columns)))) {
                for (Stretch stretch; (stretch = stretches.next()) != null; ) {
                    check.add(stretch);
                }
            }
            check.finish(contents);
        }
        return checker.findings(checker.columns);
    }

    FileCheck start(PlannedFile file) {
        return new FileCheck(file);
    }

    /** The check of one file, which must be finished before the next starts. */
    final class FileCheck {
        private final PlannedFile file;
        private final int[] positions;
        private final RowJudge judge;
        private final FileCounter counter;

        private FileCheck(PlannedFile file) {
            this.file = file;
            this.positions = file.positionsOf(columns);
            this.judge = new RowJudge(plan, file);
            this.counter = new FileCounter(file, plan.loads(Origin.SOURCE_ROW));
        }

        void add(Stretch stretch) {
            if (!(stretch instanceof Run run)) {
                addRecord((RawRecord) stretch);
            } else if (firstRows.hasRoom()
                    || !plan.keys().isEmpty()
                    || file.remarks().hasAny(run.line(0), run.line(run.rows() - 1))) {
                IntStream.range(0, run.rows()).forEach(row -> addRecord(run.record(row)));
            } else {
                addRun(run);
            }
        }

        private void addRecord(RawRecord record) {
            Row row = judge.judge(record);
            counter.add(row);
            firstRows.offer(row);
            if (row.record().role().isBroken()) {
                reject(new Key(row.record().role(), -1, null), record.line(), record.raw());
            }
            for (int i = 0; i < row.values().size(); i++) {
                Object value = row.values().get(i);
                String field = row.field(positions[i]);
                checks[i].add(value, field, row.status() == Row.Status.ACCEPTED);
                if (value instanceof Misfit misfit) {
                    reject(new Key(Role.DATA, i, misfit), record.line(), field);
                }
            }
        }

        /** Has the effect of adding each row. */
        private void addRun(Run run) {
            // This goes first, as reading the rows in order brings them into the processor's cache soonest.
            counter.fingerprint(run);
            BitSet rejected = new BitSet();
            List<Consumer<BitSet>> digests = new ArrayList<>();
            for (int i = 0; i < checks.length; i++) {
                int column = i;
                Cells cells = positions[i] < 0 ? null : run.column(positions[i]);
                digests.add(checks[i].add(cells, run.rows(), (row, field) -> {
                    Object value = judge.value(column, field, run, row);
                    if (value instanceof Misfit misfit) {
                        rejected.set(row);
                        reject(new Key(Role.DATA, column, misfit), run.line(row), field);
                    }
                    return value;
                }));
            }
            digests.forEach(digest -> digest.accept(rejected));
            judge.pass(run);
            counter.count(run, rejected);
        }

        private void reject(Key key, long line, @Nullable String field) {
            Group group = groups.computeIfAbsent(key, any -> new Group());
            if (group.count++ < EXAMPLES) {
                String value = requireNonNullElse(field, "");
                String kept = value.length() <= EXAMPLE_CHARS ? value : Words.brief(value, EXAMPLE_CHARS);
                group.examples.add(new Problem.Example(file, line, kept));
            }
        }

        void finish(Contents contents) {
            files.add(counter.tally(contents));
            skipped.addAll(counter.skipped());
            notes.addAll(counter.notes());
        }
    }

    /** @param columns the plan's loaded columns, or others that read every value as they do */
    Findings findings(List<Column> columns) {
        Map<String, ColumnStats> stats = new HashMap<>();
        for (int i = 0; i < columns.size(); i++) {
            stats.put(columns.get(i).key(), checks[i].tally.stats(columns.get(i).type()));
        }
        List<Problem> problems = new ArrayList<>();
        groups.forEach((key, group) -> problems.add(new Problem(
                new Problem.Cause(key.role(), key.column() < 0 ? null : columns.get(key.column()), key.misfit()),
                group.count,
                List.copyOf(group.examples))));
        problems.sort(Comparator.comparingLong(Problem::count)
                .reversed()
                .thenComparingLong(problem -> problem.examples().get(0).line()));
        List<Figure> figures = new ArrayList<>(List.of(
                Figure.rows(files.stream().mapToLong(FileTally::accepted).sum())));
        for (int i = 0; i < columns.size(); i++) {
            figures.addAll(checks[i].digest.figures(columns.get(i)));
        }
        return new Findings(files, stats, figures, problems, skipped, notes, firstRows.rows());
    }
}
