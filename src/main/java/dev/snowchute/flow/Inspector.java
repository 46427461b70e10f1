package dev.snowchute.flow;

import static java.util.Objects.requireNonNull;

import dev.snowchute.check.Checker;
import dev.snowchute.check.Corrections;
import dev.snowchute.check.EarlyCheck;
import dev.snowchute.check.Findings;
import dev.snowchute.check.Keys;
import dev.snowchute.check.LeftOutReport;
import dev.snowchute.check.Row;
import dev.snowchute.check.RowReader;
import dev.snowchute.check.RowWindow;
import dev.snowchute.infer.Planner;
import dev.snowchute.infer.Proposal;
import dev.snowchute.infer.Survey;
import dev.snowchute.infer.Surveyor;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.FileKind;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Target;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Sample;
import dev.snowchute.read.Tap;
import dev.snowchute.source.Selection;
import dev.snowchute.source.Source;
import dev.snowchute.source.s3.S3Clients;
import dev.snowchute.warehouse.snowflake.RemoteCheck;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Year;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Previews and checks one selection. It remembers what it has found, so that an edit costs no more than it must. */
public final class Inspector {
    private static final int REMEMBERED = 8;

    private final Selection selection;
    private final FileAccess access;
    private final Readings readings;
    private final Year now;
    private final Map<Scope, Surveyed> surveys = recent();
    private final Map<Scope, Inspection> latest = recent();
    private volatile boolean tooLarge;
    private volatile boolean here;
    private volatile @Nullable RemoteCheck remote;

    /** Which files were read, and how far. */
    private record Scope(Coverage coverage, List<SourceFile> files) {}

    private static <V> Map<Scope, V> recent() {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Scope, V> eldest) {
                return size() > REMEMBERED;
            }
        });
    }

    private record Surveyed(
            Survey.Basis basis, Survey survey, @Nullable EarlyCheck early) {}

    /** @param downloadLimit the most bytes to fetch from S3 without being told to */
    Inspector(Selection selection, FileAccess access, long downloadLimit, Year now) {
        this.selection = selection;
        this.access = access;
        this.readings = new Readings(selection.files(), access);
        this.now = now;
        this.tooLarge = selection.remoteBytes() > downloadLimit;
        access.keepOnly(selection.files());
    }

    public Selection selection() {
        return selection;
    }

    /** Whether the files are only sampled, rather than downloaded. */
    public boolean isTooLarge() {
        return tooLarge && !here;
    }

    /** From now on every row is read on this computer, however large the files. */
    public void checkHere() {
        here = true;
    }

    /** The same, unless only a warehouse can read some file. */
    public void checkHereIfPossible() {
        here = !isHeldBack();
    }

    /** From the first bytes of the first files; with the types of the whole, once those are known. */
    public Inspection preview(Choices choices, Target target) {
        Contents heads = readings.samples(Progress.silent());
        List<SourceFile> all = selection.files();
        Survey survey = known(new Scope(deepest(), all), choices)
                .orElseGet(() -> survey(new Scope(Coverage.FIRST_ROWS, readings.previewed()), choices, heads, null));
        Proposal proposal = Planner.propose(survey, choices, target, now);
        LoadPlan plan = proposal.plan();
        return unchanged(new Scope(Coverage.HERE, all), proposal)
                .map(same -> same.leaving(survey.leftOut()))
                .orElseGet(() -> {
                    List<PlannedFile> shown = plan.files().stream()
                            .filter(file -> readings.previewed().contains(file.source()))
                            .toList();
                    boolean whole =
                            readings.areAllSampled() && readings.previewed().size() == all.size();
                    return whole
                            ? checked(new Scope(Coverage.HERE, all), proposal, heads)
                                    .leaving(survey.leftOut())
                            : new Inspection(
                                            selection,
                                            proposal,
                                            Checker.check(new LoadPlan(shown, plan.columns(), target, choices), heads),
                                            Coverage.FIRST_ROWS,
                                            List.of())
                                    .noting(readings.notes());
                });
    }

    /** The plan that {@link #check} would start from. */
    public Proposal propose(Choices choices, Target target, Progress progress) {
        List<SourceFile> files =
                without(Repeats.listed(selection.files(), choices, target).leftOut());
        if (files.isEmpty()) {
            return preview(choices, target).proposal();
        }
        return Planner.propose(survey(scopeOf(files, progress), choices, target, progress), choices, target, now);
    }

    /**
     * Reads every row: for the types, unless they are known, and again if their plan is not the expected one. Of files too large to
     * download it reads samples, and asks Snowflake again if that has read them before. Files that the choices leave out
     * have no say, so the rest is read again without them.
     */
    public Inspection check(Choices choices, Target target, Progress progress) {
        List<LeftOutFile> leftOut = new ArrayList<>(
                Repeats.listed(selection.files(), choices, target).leftOut());
        if (without(leftOut).isEmpty()) {
            return preview(choices, target).leaving(leftOut);
        }
        while (true) {
            Inspection found = check(scopeOf(without(leftOut), progress), choices, target, progress);
            List<LeftOutFile> more = found.toLeaveOut();
            if (more.isEmpty() || more.size() == found.plan().files().size()) {
                return found.leaving(leftOut).leaving(more);
            }
            leftOut.addAll(found.leftOut());
            leftOut.addAll(more);
        }
    }

    /** Only CSV can be checked in Snowflake. Large files of other formats must come here anyway, so few are sampled. */
    private Scope scopeOf(List<SourceFile> files, Progress progress) {
        boolean few = deepest() == Coverage.SAMPLES
                && readings.samples(progress)
                                .sample(readings.previewed().get(0))
                                .kind()
                        != FileKind.CSV;
        List<SourceFile> previewed =
                files.stream().filter(readings.previewed()::contains).toList();
        return new Scope(deepest(), few && !previewed.isEmpty() ? previewed : files);
    }

    private List<SourceFile> without(List<LeftOutFile> leftOut) {
        Set<SourceFile> out = leftOut.stream().map(LeftOutFile::file).collect(Collectors.toSet());
        return selection.files().stream().filter(file -> !out.contains(file)).toList();
    }

    private Inspection check(Scope scope, Choices choices, Target target, Progress progress) {
        Survey survey = survey(scope, choices, target, progress);
        Proposal proposal = Planner.propose(survey, choices, target, now);
        Inspection local = checked(scope, proposal, contents(scope.coverage(), "Checking", progress));
        List<String> notes = scope.coverage() == Coverage.HERE ? List.of() : readings.notes();
        RemoteCheck before = remote;
        boolean held = before != null && local.suitsSnowflake() && before.holds(local.plan(), local.findings());
        return (held ? inSnowflake(requireNonNull(before), local, progress) : local)
                .leaving(survey.leftOut())
                .noting(notes);
    }

    /** Has Snowflake read every row, which takes warehouse time. The inspection must {@link Inspection#suitsSnowflake suit} that. */
    public Inspection checkIn(Snowflake snowflake, Inspection samples, Progress progress) {
        RemoteCheck check = snowflake.check(remote);
        remote = check;
        latest.remove(remoteScope(samples));
        inSnowflake(check, samples, progress);
        return check(samples.plan().choices(), samples.plan().target(), progress);
    }

    private static Scope remoteScope(Inspection samples) {
        return new Scope(
                Coverage.IN_SNOWFLAKE,
                samples.plan().files().stream().map(PlannedFile::source).toList());
    }

    private Inspection inSnowflake(RemoteCheck check, Inspection samples, Progress progress) {
        Scope scope = remoteScope(samples);
        return unchanged(scope, samples.proposal())
                .orElseGet(() ->
                        found(scope, samples.proposal(), check.check(samples.plan(), samples.findings(), progress)));
    }

    private Coverage deepest() {
        return !here && (tooLarge || isHeldBack()) ? Coverage.SAMPLES : Coverage.HERE;
    }

    /** Whether some file can be read only by a warehouse. */
    private boolean isHeldBack() {
        tooLarge = selection.files().stream()
                .anyMatch(file -> file.stage().isPresent()
                        && !access.sourceOf(file.address()).givesBytes(file));
        return tooLarge;
    }

    private Contents contents(Coverage coverage, String doing, Progress progress) {
        return coverage == Coverage.HERE ? readings.whole(doing, progress) : readings.samples(progress);
    }

    private Optional<Survey> known(Scope scope, Choices choices) {
        return Optional.ofNullable(surveys.get(scope))
                .filter(earlier -> earlier.basis().equals(Survey.Basis.of(choices)))
                .map(Surveyed::survey);
    }

    private Survey survey(Scope scope, Choices choices, Target target, Progress progress) {
        return known(scope, choices).orElseGet(() -> {
            Contents contents = scope.coverage() == Coverage.HERE
                    ? readings.whole(scope.files(), "Finding the types in", progress)
                    : readings.samples(scope.files(), progress);
            EarlyCheck early =
                    scope.coverage() == Coverage.HERE ? early(scope.files(), choices, target, contents) : null;
            return survey(scope, choices, contents, early);
        });
    }

    private Survey survey(Scope scope, Choices choices, Contents contents, @Nullable EarlyCheck early) {
        return known(scope, choices).orElseGet(() -> {
            Survey.Basis basis = Survey.Basis.of(choices);
            Survey survey = Surveyor.survey(scope.files(), basis, contents, early == null ? Tap.NONE : early);
            surveys.put(scope, new Surveyed(basis, survey, early));
            return survey;
        });
    }

    /** A check against the plan that the start of the first files gives; null where that would save nothing. */
    private @Nullable EarlyCheck early(List<SourceFile> files, Choices choices, Target target, Contents whole) {
        if (files.stream().mapToLong(SourceFile::size).sum() <= Sample.USUAL_BYTES
                || !target.intent().keys().isEmpty()) {
            return null;
        }
        Map<SourceFile, Sample> starts = new LinkedHashMap<>();
        try {
            for (SourceFile file : files.subList(0, Math.min(files.size(), Readings.FILES_PREVIEWED))) {
                starts.put(file, whole.sample(file));
            }
            // Other formats cost too much to open once more, or are read according to the plan.
            if (starts.values().stream().anyMatch(start -> start.kind() != FileKind.CSV)) {
                return null;
            }
            Contents heads = Contents.sampled(starts::get, whole.disk());
            Survey survey = Surveyor.survey(List.copyOf(starts.keySet()), Survey.Basis.of(choices), heads, Tap.NONE);
            return new EarlyCheck(Planner.propose(survey, choices, target, now).plan(), whole);
        } catch (Failure e) {
            // The survey of the whole will say what is wrong, or pass over it.
            return null;
        }
    }

    /** The last findings still hold if only the table or the user's consent to skip has changed. */
    private Optional<Inspection> unchanged(Scope scope, Proposal proposal) {
        LoadPlan plan = proposal.plan();
        return Optional.ofNullable(latest.get(scope))
                .filter(last -> last.plan().files().equals(plan.files())
                        && last.plan().columns().equals(plan.columns())
                        && last.plan().keys().equals(plan.keys()))
                .map(last -> found(
                        scope,
                        proposal.withPlan(plan.withRepeatedKeys(last.plan().repeatedKeys())),
                        last.findings()));
    }

    private Inspection checked(Scope scope, Proposal proposal, Contents contents) {
        return unchanged(scope, proposal).orElseGet(() -> {
            LoadPlan plan = Keys.findRepeated(proposal.plan(), contents);
            Findings findings = Optional.ofNullable(surveys.get(scope))
                    .map(Surveyed::early)
                    .flatMap(early -> early.findings(plan))
                    .orElseGet(() -> Checker.check(plan, contents));
            return found(scope, proposal.withPlan(plan), findings);
        });
    }

    private Inspection found(Scope scope, Proposal proposal, Findings findings) {
        Inspection inspection = new Inspection(selection, proposal, findings, scope.coverage(), List.of());
        latest.put(scope, inspection);
        return inspection;
    }

    /** Hands over the first so many rows that have this status, of those that the inspection has seen. */
    public void visit(Inspection inspection, Row.Status status, long most, Progress progress, Consumer<Row> visitor) {
        AtomicLong left = new AtomicLong(most);
        if (most > 0) {
            visit(inspection, progress, row -> {
                if (row.status() != status) {
                    return true;
                }
                visitor.accept(row);
                return left.decrementAndGet() > 0;
            });
        }
    }

    /** As many rows as a grid shows, of those that pass a test. */
    public List<Row> rows(Inspection inspection, Predicate<Row> wanted, Progress progress) {
        RowWindow window = new RowWindow();
        visit(inspection, progress, row -> !wanted.test(row) || window.offer(row));
        return window.rows();
    }

    private void visit(Inspection inspection, Progress progress, Predicate<Row> visitor) {
        if (inspection.coverage() == Coverage.IN_SNOWFLAKE) {
            inspection.findings().firstRows().stream().takeWhile(visitor).forEach(row -> {});
        } else {
            RowReader.visit(inspection.plan(), contents(inspection.coverage(), "Reading", progress), visitor);
        }
    }

    /** Saves every rejected and skipped record, with its raw text and the reason. That reads the whole files. */
    public void saveLeftOut(LoadPlan plan, Path report, Progress progress) {
        refuseToOverwrite(report);
        Saving.write(report, out -> LeftOutReport.write(plan, whole("Reading", progress), out));
    }

    public void refuseToOverwrite(Path path) {
        if (selection.files().stream()
                .anyMatch(file ->
                        file.address().equals(path.toAbsolutePath().normalize().toString()))) {
            throw new Failure(path + " is one of the files being loaded.", "Save it under another name.");
        }
    }

    /** Saves each file's rejected rows as a new text file in this folder, to be corrected and loaded on their own. */
    public List<Path> saveToCorrect(Inspection inspection, Path folder, Progress progress) {
        Set<String> taken = new HashSet<>();
        List<Path> saved = new ArrayList<>();
        for (FileTally tally :
                inspection.findings().files().stream().filter(Corrections::has).toList()) {
            String stem = tally.file().source().correctionStem();
            Path file;
            do {
                file = folder.resolve(Names.claim(stem, taken) + ".txt");
            } while (Files.exists(file));
            saved.add(Saving.write(
                    file,
                    out -> Corrections.write(inspection.plan(), tally.file(), whole("Reading", progress), out),
                    StandardOpenOption.CREATE_NEW));
        }
        return saved;
    }

    FileAccess files() {
        return access;
    }

    AwsAccess.Keys awsKeys() {
        return S3Clients.keys(access.access());
    }

    Contents whole(String doing, Progress progress) {
        return readings.whole(doing, progress);
    }

    void ensureUnchanged(LoadPlan plan, Progress progress) {
        List<SourceFile> files = plan.files().stream().map(PlannedFile::source).toList();
        Set<SourceFile> current = new HashSet<>(
                access.current(new Selection(files, List.of()), progress).files());
        for (SourceFile file : files) {
            if (!current.contains(file)) {
                throw Source.changed(file);
            }
        }
    }
}
