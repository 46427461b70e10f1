package dev.snowchute.cli;

import dev.snowchute.Commands;
import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Targets;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.Intent;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Staging;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** A process that replaces the rows of a practice table, and hangs just before its commit. */
public final class StalledLoad {
    private StalledLoad() {}

    static Process start(Commands commands, Path database, Path file) throws IOException {
        return commands.startMain(StalledLoad.class, database, file);
    }

    public static void main(String[] arguments) {
        Workspace workspace = new Workspace(System.getenv());
        Warehouse practice = workspace.practice(Path.of(arguments[0]));
        Progress progress = Progress.silent();
        Inspector inspector = workspace.inspect(workspace.files().select(List.of(arguments[1]), false, progress));
        Target asked =
                Target.of(ObjectName.typed("t"), Intent.to(Mode.REPLACE), "", "", Reach.NOT_ASKED, Staging.TEMPORARY);
        Inspection checked = inspector.check(
                Choices.NONE,
                Targets.resolve(workspace.loads(), practice, asked, false, inspector, progress),
                progress);
        List<String> titles = new ArrayList<>();
        Attempt.Watcher stall = new Attempt.Watcher() {
            @Override
            public void planned(List<String> steps) {
                titles.addAll(steps);
            }

            @Override
            public void starting(int step) {
                if (step == titles.size() - 1) {
                    System.out.println(titles.get(step));
                    new CompletableFuture<>().join();
                }
            }
        };
        workspace.attempt().load(inspector, checked, practice, null, stall, progress);
    }
}
