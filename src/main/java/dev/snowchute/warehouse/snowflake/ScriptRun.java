package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.snowchute.plan.Impact;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Receipt.Mark;
import dev.snowchute.plan.Receipt.Outcome;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.Catalog;
import dev.snowchute.sql.Guard;
import dev.snowchute.sql.Script;
import dev.snowchute.sql.Step;
import dev.snowchute.sql.Step.Kind;
import dev.snowchute.warehouse.Load;
import dev.snowchute.warehouse.Logbook;
import dev.snowchute.work.Cancelled;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run of a script: its statements exactly as shown, and the way back if one fails. */
final class ScriptRun {
    private final Session session;
    private final Script script;
    private final @Nullable Load load;
    private final Logbook log;
    private final Receipt.Draft draft;
    private final Progress progress;
    private final Deque<Step> done = new ArrayDeque<>();
    private final Map<Kind, Table> results = new EnumMap<>(Kind.class);
    private @Nullable Step inFlight;

    /** @param load null for an undo, which has no files */
    ScriptRun(Session session, Script script, @Nullable Load load, Logbook log, Progress progress) {
        this.session = session;
        this.script = script;
        this.load = load;
        this.log = log;
        this.draft = log.draft;
        this.progress = progress;
    }

    Load.Aftermath run(IntConsumer starting) {
        List<Step> steps = script.steps();
        int end = steps.stream().map(Step::kind).toList().indexOf(Kind.COMMIT) + 1;
        try {
            execute(steps.subList(0, end), starting);
        } catch (Failure e) {
            if (inFlight == null || inFlight.kind() != Kind.COMMIT || !committedAfterAll(e)) {
                throw new Failure(e.what(), (e.remedy() + " " + takeBack()).strip(), e);
            }
        } catch (Cancelled e) {
            draft.outcome = Outcome.CANCELLED;
            throw new Failure((load == null ? "The undo" : "The load") + " was cancelled.", takeBack(), e);
        } catch (RuntimeException | Error e) {
            takeBack();
            throw e;
        }
        draft.outcome = Outcome.COMMITTED;
        log.saveIfPossible();
        for (int next = end; next < steps.size(); next++) {
            starting.accept(next);
            afterCommit(steps.get(next));
        }
        return new Load.Aftermath(
                results.getOrDefault(Kind.HISTORY, Table.EMPTY), results.getOrDefault(Kind.LOOK, Table.EMPTY));
    }

    /** Runs only these steps, for the rows that they count, and takes them back. */
    Impact rehearse(List<Step> steps) {
        try {
            execute(steps, step -> {});
            return draft.impact;
        } finally {
            takeBack();
        }
    }

    private void execute(List<Step> steps, IntConsumer starting) {
        try (Uploads uploads = load == null ? null : new Uploads(session, load, progress)) {
            ensureUnchanged();
            for (int next = 0; next < steps.size(); next++) {
                Step step = steps.get(next);
                starting.accept(next);
                progress.stopIfCancelled();
                if (uploads != null && step.part() != null) {
                    uploads.start(step.part(), step.sql());
                    done.push(step);
                    continue;
                }
                if (uploads != null) {
                    uploads.awaitAllBut(0);
                }
                if (step.kind() == Kind.COMMIT) {
                    // Snowflake reads whatever is in the bucket by now, which must still be what was checked.
                    ensureUnchanged();
                }
                take(step, send(step));
            }
        }
    }

    private void ensureUnchanged() {
        if (load != null) {
            load.ensureUnchanged().run();
        }
    }

    private Table send(Step step) {
        // What outlasts the session is never interrupted, so that it is always known whether it happened.
        boolean lasting = step.kind() == Kind.DEFINE || step.kind() == Kind.RESIZE || step.kind() == Kind.COMMIT;
        if (step.kind() == Kind.RESIZE) {
            draft.marks.put(
                    Mark.RESIZED_FROM,
                    requireNonNull(requireNonNull(load).plan().target().sizing().found())
                            .name());
            log.save();
        }
        long start = System.nanoTime();
        inFlight = step;
        try {
            Table result = session.query(step.sql(), lasting ? Progress.silent() : progress, id -> {
                draft.queries.add(new Receipt.Query(step.title(), id, (System.nanoTime() - start) / 1_000_000));
            });
            inFlight = null;
            done.push(step);
            return result;
        } catch (Failure e) {
            throw step.kind() != Kind.GUARD
                    ? e
                    : Guard.messageIn(e.what())
                            .map(message -> log.disagreement().orElseGet(() -> new Failure(message, "", e)))
                            .orElse(e);
        }
    }

    private void take(Step step, Table result) {
        List<@Nullable String> row =
                result.rows().isEmpty() ? List.of() : result.rows().get(0);
        switch (step.kind()) {
            case DEFINE -> {
                Stream.of(step.lasts()).filter(sentence -> !sentence.isEmpty()).forEach(draft.lasting::add);
                log.save();
            }
            case IDENTIFY -> {
                draft.marks.put(Mark.SESSION, requireNonNullElse(row.get(0), ""));
                draft.marks.put(Mark.TRANSACTION, requireNonNullElse(row.get(1), ""));
                log.save();
            }
            case COPY -> new CopyCheck(step, result).verify(requireNonNull(load), draft);
            case FIGURES -> log.compare(requireNonNull(load).findings().figures(), row);
            case SEAL -> draft.marks.put(Mark.SEAL, requireNonNull(row.get(0)));
            case IMPACT -> {
                long going = draft.impact.going() + Long.parseLong(requireNonNull(row.get(0)));
                long coming = row.size() > 1 ? Long.parseLong(requireNonNull(row.get(1))) : draft.impact.coming();
                draft.impact = new Impact(going, coming);
                requireNonNull(load).ensureAgreed(draft.impact);
            }
            case COMMIT ->
                draft.marks.put(
                        Mark.COMMIT, draft.queries.get(draft.queries.size() - 1).id());
            default -> {}
        }
    }

    /** An error in answer to COMMIT is not taken at its word: Snowflake is asked, or the outcome stays unknown. */
    private boolean committedAfterAll(Failure cause) {
        Outcome outcome = Outcome.UNKNOWN;
        if (!session.isLost()) {
            try {
                session.query(Catalog.ROLLBACK);
                outcome = new Settlement(session, log.receipt()).outcome();
            } catch (Failure e) {
                cause.addSuppressed(e);
            }
        }
        if (outcome == Outcome.UNKNOWN) {
            draft.outcome = outcome;
            draft.marks.put(Mark.UNSETTLED, "");
            session.close();
            throw new Failure(
                    "The connection was lost during the commit, so it is not known whether the table has changed.",
                    "Do not run it again: Snowchute finds out when you next sign in.",
                    cause);
        }
        return outcome == Outcome.COMMITTED;
    }

    /** Takes back what was done, the latest first, and says how the table now stands. */
    private String takeBack() {
        Deque<String> pending = done.stream()
                .map(Step::undo)
                .filter(sql -> !sql.isEmpty())
                .distinct()
                .collect(Collectors.toCollection(ArrayDeque::new));
        List<String> refused = new ArrayList<>();
        while (!pending.isEmpty() && !session.isLost()) {
            String sql = pending.remove();
            try {
                session.query(sql);
            } catch (Failure e) {
                refused.add(sql);
                if (sql.equals(Catalog.ROLLBACK)) {
                    // The next statement might commit what is still open.
                    session.close();
                }
            }
        }
        refused.addAll(pending);
        if (session.isLost()) {
            return abandon(refused);
        }
        nameLeftovers(refused);
        draft.marks.remove(Mark.RESIZED_FROM);
        boolean tookBack = done.stream()
                .anyMatch(step -> step.kind() == Kind.DEFINE && step.sql().startsWith("CREATE TABLE") && load != null);
        if (!draft.lasting.isEmpty()) {
            return "No row was changed. " + String.join(" ", draft.lasting);
        }
        return tookBack ? "No rows were kept, and the new table was removed." : "Nothing was changed.";
    }

    /** Nobody will commit now, but Snowflake may hold the transaction open, and may have run the last statement. */
    private String abandon(List<String> pending) {
        session.close();
        boolean untidy = Stream.concat(done.stream(), Stream.ofNullable(inFlight))
                .anyMatch(
                        step -> step.kind() == Kind.DEFINE || step.kind() == Kind.RESIZE || step.kind() == Kind.BEGIN);
        if (untidy) {
            draft.marks.put(Mark.UNSETTLED, "");
        }
        if (inFlight != null && inFlight.kind() == Kind.DEFINE) {
            if (!inFlight.lasts().isEmpty()) {
                draft.lasting.add("If the last statement ran: " + inFlight.lasts());
            }
            pending.add(0, inFlight.undo());
        }
        // Tables and the warehouse are the settlement's to look after.
        pending.removeIf(sql -> sql.matches("(?s)|ROLLBACK|(DROP|ALTER) TABLE .*|ALTER WAREHOUSE .*"));
        nameLeftovers(pending);
        return ("No row was changed. " + (untidy ? Receipt.TIDIES_LATER + " " : "") + String.join(" ", draft.lasting))
                .strip();
    }

    private void nameLeftovers(List<String> statements) {
        if (!statements.isEmpty()) {
            draft.lasting.add("To remove what is left, run: " + String.join("; ", statements) + ";");
        }
    }

    private void afterCommit(Step step) {
        try {
            results.put(step.kind(), session.query(step.sql()));
            if (step.kind() == Kind.RESIZE) {
                draft.marks.remove(Mark.RESIZED_FROM);
            }
        } catch (Failure e) {
            String what = switch (step.kind()) {
                case HISTORY -> "LOAD_HISTORY could not be read";
                case LOOK -> "the table could not be read";
                default -> "this failed: " + step.sql();
            };
            draft.warnings.add(
                    (load == null ? "It is undone" : "The rows are loaded") + ", but " + what + ". " + e.explanation());
        }
    }
}
