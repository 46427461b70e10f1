package dev.snowchute.app.batch;

import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.app.recipe.PendingLoads;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.overlap.OverlapAnswer;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.task.NoRecords;
import dev.snowchute.task.Progress;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Checks one table of a batch by the rules of its recipe: files that the table has seen are left out, and drift is not let through. */
record RecipeChecker(TableChecker checker, DestinationHandle into, RecipeRun recipe, Progress progress) {
    /** @param shared the table's name, with the batch's schema, role and warehouse */
    BatchTable check(BatchTable table, Target shared) {
        Target saved = recipe.target();
        Target asked = shared.withWriteOptions(saved.writeOptions());
        if (into.snowflake().isPresent()) {
            asked = asked.withAccess(saved.bucketAccess(), saved.staging());
        }
        if (asked.mode() != Mode.APPEND) {
            return checkPending(table, asked);
        }
        try {
            return table.with(judge(table, session(table, asked), Optional.empty()));
        } catch (NoRecords e) {
            return table.with(new TableCheck.NothingNew(List.of(e.problem())));
        }
    }

    /** Narrows an update or a replacement to the files that bring something new. */
    private BatchTable checkPending(BatchTable all, Target asked) {
        Selection files = all.group().selection();
        PendingLoads pending = PendingLoads.in(into, asked, recipe, files, files);
        Set<SourceFile> done = new HashSet<>();
        List<String> notes = new ArrayList<>();
        while (true) {
            Selection next = pending.without(done).stream().findFirst().orElse(null);
            if (next == null) {
                return all.with(new TableCheck.NothingNew(notes));
            }
            if (next.files().isEmpty() && all.settings().choices().skipBadFiles()) {
                notes.addAll(next.notes());
                done.addAll(next.archived());
                continue;
            }
            BatchTable table = next.unlessAllArchived().files().equals(files.files())
                    ? all
                    : all.narrowedTo(next, checker.workspace());
            LoadSession session;
            try {
                session = session(table, asked);
            } catch (NoRecords e) {
                if (!recipe.passesOverEmptyFiles()) {
                    throw e;
                }
                notes.add(e.problem());
                done.addAll(next.files());
                continue;
            }
            Map<SourceFile, String> needless = pending.needless(session.inspection());
            if (needless.isEmpty()) {
                return table.with(judge(table, session, Optional.of(pending)));
            }
            needless.values().forEach(why -> notes.add("Left out: " + why));
            done.addAll(needless.keySet());
        }
    }

    private LoadSession session(BatchTable table, Target asked) {
        Choices choices = table.settings().choices();
        if (asked.mode() == Mode.APPEND && !choices.answers().containsKey(Question.Kind.LOADED_FILES)) {
            choices = choices.answering(Question.Kind.LOADED_FILES, Choices.SKIP);
        }
        // The list forgets this answer with its destination, but the recipe's holds for every load.
        Optional<OverlapAnswer> saved = OverlapAnswer.in(recipe.choices());
        if (saved.isPresent() && OverlapAnswer.in(choices).isEmpty()) {
            choices = saved.get().addTo(choices);
        }
        checker.downloadIfNeeded(table);
        return checker.session(table, choices, recipe.resolve(into, asked, table.inspector(), progress), progress);
    }

    private TableCheck judge(BatchTable table, LoadSession session, Optional<PendingLoads> pending) {
        Inspection inspection = session.inspection();
        List<String> drift = recipe.drift(inspection);
        Optional.ofNullable(checker.options().unattended()).ifPresent(rules -> rules.enforce(inspection, drift));
        List<String> drifted = drift.isEmpty()
                ? drift
                : List.of("Load the files although they differ from the recipe. " + String.join(" ", drift));
        return checker.forecast(
                session,
                table.settings(),
                impact -> Stream.concat(
                                drifted.stream(),
                                pending.stream().flatMap(loads -> loads.unusual(inspection, impact).stream()))
                        .toList(),
                progress);
    }
}
