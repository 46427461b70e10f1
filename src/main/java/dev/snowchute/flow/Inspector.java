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
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.Target;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Sample;
import dev.snowchute.source.Selection;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Year;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/** Previews and checks one selection. It remembers what it has read, so that an edit costs no more than it must. */
public final class Inspector {
    private static final int FILES_PREVIEWED = 3;

    private final Selection selection;
    private final FileAccess access;
    private final Year now;
    private final List<SourceFile> previewed;
    private final Map<SourceFile, Long> bytesBefore = new HashMap<>();
    private final long bytes;
    private final Map<SourceFile, Sample> samples = new ConcurrentHashMap<>();
    private volatile @Nullable Surveyed sampled;
    private volatile @Nullable Surveyed surveyed;
    private volatile @Nullable Inspection checked;

    private record Surveyed(Survey.Basis basis, Survey survey) {}

    Inspector(Selection selection, FileAccess access, Year now) {
        this.selection = selection;
        this.access = access;
        this.now = now;
        List<SourceFile> filled = selection.files().stream()
                .filter(file -> file.size() > 0)
                .limit(FILES_PREVIEWED)
                .toList();
        this.previewed = filled.isEmpty() || selection.files().size() <= FILES_PREVIEWED ? selection.files() : filled;
        long sum = 0;
        for (SourceFile file : selection.files()) {
            bytesBefore.put(file, sum);
            sum += file.size();
        }
        this.bytes = sum;
        access.keepOnly(selection.files());
    }

    public Selection selection() {
        return selection;
    }

    /** From the first bytes of the first files; with the types of the whole, once those are known. */
    public Inspection preview(Choices choices, Target target) {
        Survey.Basis basis = Survey.Basis.of(choices);
        Contents heads = Contents.sampled(this::sample);
        Surveyed known = Stream.of(surveyed, sampled)
                .filter(earlier -> earlier != null && earlier.basis().equals(basis))
                .findFirst()
                .orElseGet(() -> sampled = new Surveyed(basis, Surveyor.survey(previewed, basis, heads)));
        Proposal proposal = Planner.propose(known.survey(), choices, target, now);
        LoadPlan plan = proposal.plan();
        List<PlannedFile> shown = plan.files().stream()
                .filter(file -> previewed.contains(file.source()))
                .toList();
        return unchanged(proposal).orElseGet(() -> {
            Findings findings = Checker.check(new LoadPlan(shown, plan.columns(), target, choices), heads);
            return remembered(new Inspection(selection, proposal, findings, isSmall()));
        });
    }

    /** The plan that every row calls for, not yet checked. */
    public Proposal propose(Choices choices, Target target, Progress progress) {
        Survey.Basis basis = Survey.Basis.of(choices);
        Surveyed known = surveyed;
        if (known == null || !known.basis().equals(basis)) {
            known = new Surveyed(
                    basis, Surveyor.survey(selection.files(), basis, contents("Finding the types in", progress)));
            surveyed = known;
        }
        return Planner.propose(known.survey(), choices, target, now);
    }

    /** Reads every row: once for the types, unless they are known, and once against the plan. */
    public Inspection check(Choices choices, Target target, Progress progress) {
        Proposal proposal = propose(choices, target, progress);
        return unchanged(proposal)
                .orElseGet(() -> remembered(new Inspection(
                        selection, proposal, Checker.check(proposal.plan(), contents("Checking", progress)), true)));
    }

    /** The last check's findings still hold if only the target or the user's consent to skip has changed. */
    private Optional<Inspection> unchanged(Proposal proposal) {
        return Optional.ofNullable(checked)
                .filter(last -> last.plan().files().equals(proposal.plan().files())
                        && last.plan().columns().equals(proposal.plan().columns()))
                .map(last -> new Inspection(selection, proposal, last.findings(), true));
    }

    private Inspection remembered(Inspection inspection) {
        if (inspection.complete()) {
            checked = inspection;
        }
        return inspection;
    }

    /** Hands over the first so many rows that have this status. */
    public void visit(LoadPlan plan, Row.Status status, long most, Progress progress, Consumer<Row> visitor) {
        AtomicLong left = new AtomicLong(most);
        if (most > 0) {
            RowReader.visit(plan, contents("Reading", progress), row -> {
                if (row.status() != status) {
                    return true;
                }
                visitor.accept(row);
                return left.decrementAndGet() > 0;
            });
        }
    }

    /** As many rows as a grid shows, of those that pass a test. */
    public List<Row> rows(LoadPlan plan, Predicate<Row> wanted, Progress progress) {
        RowWindow window = new RowWindow();
        RowReader.visit(plan, contents("Reading", progress), row -> !wanted.test(row) || window.offer(row));
        return window.rows();
    }

    /** Saves every rejected and skipped record, with its raw text and the reason. */
    public void saveLeftOut(LoadPlan plan, Path report, Progress progress) {
        if (selection.files().stream()
                .anyMatch(file -> file.address()
                        .equals(report.toAbsolutePath().normalize().toString()))) {
            throw new Failure(report + " is one of the files being loaded.", "Save the report under another name.");
        }
        // Unlike Files.newBufferedWriter, this writes undecodable bytes as question marks rather than failing.
        try (Writer out = new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(report), UTF_8))) {
            LeftOutReport.write(plan, contents("Reading", progress), out);
        } catch (IOException e) {
            throw Failure.io("save " + report, e);
        }
    }

    private Sample sample(SourceFile file) {
        return samples.computeIfAbsent(file, any -> Sample.take(file, length -> access.head(file, length)));
    }

    /** Whether the preview has already fetched all there is. */
    private boolean isSmall() {
        return samples.size() == selection.files().size()
                && samples.values().stream().allMatch(Sample::whole);
    }

    /** The whole files. Reading them reports progress, and stops when that is cancelled. */
    Contents contents(String doing, Progress progress) {
        if (isSmall()) {
            return Contents.sampled(this::sample);
        }
        return Contents.whole(file -> new ProxyInputStream(access.open(file, progress)) {
            private long done = bytesBefore.getOrDefault(file, 0L);

            @Override
            protected void afterRead(int n) {
                done += Math.max(n, 0);
                progress.report(doing + " " + file.name(), (double) done / Math.max(1, bytes));
            }
        });
    }
}
