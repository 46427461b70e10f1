package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.ReadAhead;
import dev.snowchute.read.Reading;
import dev.snowchute.read.Stretch;
import dev.snowchute.read.Tap;
import dev.snowchute.work.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Checks the rows against a guess at the plan while they are being read for their types. If the guess proves right,
 * the files need no second reading; if not, nothing of it is used.
 */
public final class EarlyCheck implements Tap {
    private final LoadPlan guess;
    private final Contents contents;
    private final Checker checker;
    private final List<PlannedFile> started = new ArrayList<>();
    private int finished;
    private boolean failed;

    public EarlyCheck(LoadPlan guess, Contents contents) {
        this.guess = guess;
        this.contents = contents;
        this.checker = new Checker(guess);
    }

    @Override
    public Reading<Stretch> on(PlannedFile file, Reading<? extends Stretch> stretches) {
        Checker.FileCheck check = checker.start(file);
        started.add(file);
        return new ReadAhead<>(new Reading<Stretch>() {
            @Override
            public @Nullable Stretch next() {
                Stretch stretch = stretches.next();
                if (!failed) {
                    see(check, stretch);
                }
                return stretch;
            }

            @Override
            public void close() {
                stretches.close();
            }
        });
    }

    private void see(Checker.FileCheck check, @Nullable Stretch stretch) {
        try {
            if (stretch != null) {
                check.add(stretch);
            } else {
                check.finish(contents);
                finished++;
            }
        } catch (Failure e) {
            // It may be the guess's fault. If not, the real check will meet it too.
            failed = true;
        }
    }

    /** What {@link Checker#check} would find, if this has seen exactly the plan's files and read them as it does. */
    public Optional<Findings> findings(LoadPlan plan) {
        List<Column> guessed = guess.loaded();
        List<Column> columns = plan.loaded();
        boolean holds = finished == started.size()
                && started.equals(plan.files())
                && guess.keys().isEmpty()
                && plan.keys().isEmpty()
                && guessed.size() == columns.size()
                && IntStream.range(0, columns.size()).allMatch(i -> readAlike(guessed.get(i), columns.get(i)));
        return holds ? Optional.of(checker.findings(columns)) : Optional.empty();
    }

    /** Equal in all but their names and reasons. */
    private static boolean readAlike(Column one, Column other) {
        return other.equals(new Column(
                one.key(),
                other.name(),
                one.origin(),
                one.type(),
                one.notation(),
                one.accepted(),
                one.required(),
                one.included(),
                other.reason()));
    }
}
