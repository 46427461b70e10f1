package dev.snowchute.flow;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.check.Checker;
import dev.snowchute.check.Findings;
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
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Target;
import dev.snowchute.read.Contents;
import dev.snowchute.source.Selection;
import dev.snowchute.source.Source;
import dev.snowchute.source.s3.S3Clients;
import dev.snowchute.warehouse.snowflake.RemoteCheck;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Previews and checks one selection. It remembers what it has found, so that an edit costs no more than it must. */
public final class Inspector {
    private final Selection selection;
    private final FileAccess access;
    private final Readings readings;
    private final Year now;
    private final Map<Coverage, Surveyed> surveys = new ConcurrentHashMap<>();
    private final Map<Coverage, Inspection> latest = new ConcurrentHashMap<>();
    private volatile boolean tooLarge;
    private volatile @Nullable RemoteCheck remote;

    private record Surveyed(Survey.Basis basis, Survey survey) {}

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
        return tooLarge;
    }

    /** From now on every row is read on this computer, however large the files. */
    public void checkHere() {
        tooLarge = false;
    }

    /** From the first bytes of the first files; with the types of the whole, once those are known. */
    public Inspection preview(Choices choices, Target target) {
        Contents heads = readings.samples(Progress.silent());
        Survey survey = known(deepest(), choices)
                .orElseGet(() -> survey(Coverage.FIRST_ROWS, choices, readings.previewed(), heads));
        Proposal proposal = Planner.propose(survey, choices, target, now);
        LoadPlan plan = proposal.plan();
        return unchanged(Coverage.HERE, proposal).orElseGet(() -> {
            List<PlannedFile> shown = plan.files().stream()
                    .filter(file -> readings.previewed().contains(file.source()))
                    .toList();
            boolean whole = readings.areAllSampled()
                    && readings.previewed().size() == selection.files().size();
            return found(
                    whole ? Coverage.HERE : Coverage.FIRST_ROWS,
                    proposal,
                    () -> Checker.check(new LoadPlan(shown, plan.columns(), target, choices), heads));
        });
    }

    /** The plan that {@link #check} would hold the rows against. */
    public Proposal propose(Choices choices, Target target, Progress progress) {
        return Planner.propose(
                survey(deepest(), choices, selection.files(), contents(deepest(), "Finding the types in", progress)),
                choices,
                target,
                now);
    }

    /**
     * Reads every row: once for the types, unless they are known, and once against the plan. Of files too large to
     * download it reads samples, and asks Snowflake again if that has read them before.
     */
    public Inspection check(Choices choices, Target target, Progress progress) {
        Coverage coverage = deepest();
        Proposal proposal = propose(choices, target, progress);
        Inspection local = found(
                coverage, proposal, () -> Checker.check(proposal.plan(), contents(coverage, "Checking", progress)));
        RemoteCheck before = remote;
        return before != null && local.suitsSnowflake() && before.holds(local.plan(), local.findings())
                ? inSnowflake(before, local, progress)
                : local;
    }

    /** Has Snowflake read every row, which takes warehouse time. The inspection must {@link Inspection#suitsSnowflake suit} that. */
    public Inspection checkIn(Snowflake snowflake, Inspection samples, Progress progress) {
        RemoteCheck check = snowflake.newCheck();
        latest.remove(Coverage.IN_SNOWFLAKE);
        remote = check;
        return inSnowflake(check, samples, progress);
    }

    private Inspection inSnowflake(RemoteCheck check, Inspection samples, Progress progress) {
        return found(
                Coverage.IN_SNOWFLAKE,
                samples.proposal(),
                () -> check.check(samples.plan(), samples.findings(), progress));
    }

    private Coverage deepest() {
        return tooLarge ? Coverage.SAMPLES : Coverage.HERE;
    }

    private Contents contents(Coverage coverage, String doing, Progress progress) {
        return coverage == Coverage.HERE ? readings.whole(doing, progress) : readings.samples(progress);
    }

    private Optional<Survey> known(Coverage coverage, Choices choices) {
        return Optional.ofNullable(surveys.get(coverage))
                .filter(earlier -> earlier.basis().equals(Survey.Basis.of(choices)))
                .map(Surveyed::survey);
    }

    private Survey survey(Coverage coverage, Choices choices, List<SourceFile> files, Contents contents) {
        return known(coverage, choices).orElseGet(() -> {
            Survey.Basis basis = Survey.Basis.of(choices);
            Survey survey = Surveyor.survey(files, basis, contents);
            surveys.put(coverage, new Surveyed(basis, survey));
            return survey;
        });
    }

    /** The last findings still hold if only the target or the user's consent to skip has changed. */
    private Optional<Inspection> unchanged(Coverage coverage, Proposal proposal) {
        return Optional.ofNullable(latest.get(coverage))
                .filter(last -> last.plan().files().equals(proposal.plan().files())
                        && last.plan().columns().equals(proposal.plan().columns()))
                .map(last -> new Inspection(selection, proposal, last.findings(), coverage));
    }

    private Inspection found(Coverage coverage, Proposal proposal, Supplier<Findings> checking) {
        Inspection inspection = unchanged(coverage, proposal)
                .orElseGet(() -> new Inspection(selection, proposal, checking.get(), coverage));
        latest.put(coverage, inspection);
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
        if (selection.files().stream()
                .anyMatch(file -> file.address()
                        .equals(report.toAbsolutePath().normalize().toString()))) {
            throw new Failure(report + " is one of the files being loaded.", "Save the report under another name.");
        }
        // Unlike Files.newBufferedWriter, this writes undecodable bytes as question marks rather than failing.
        try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(report), UTF_8))) {
            LeftOutReport.write(plan, whole("Reading", progress), out);
        } catch (IOException e) {
            throw Failure.io("save " + report, e);
        }
    }

    AwsAccess.Keys awsKeys() {
        return S3Clients.keys(access.access());
    }

    Contents whole(String doing, Progress progress) {
        return readings.whole(doing, progress);
    }

    void ensureUnchanged(Progress progress) {
        Set<SourceFile> current =
                new HashSet<>(access.current(selection, progress).files());
        for (SourceFile file : selection.files()) {
            if (!current.contains(file)) {
                throw Source.changed(file);
            }
        }
    }
}
