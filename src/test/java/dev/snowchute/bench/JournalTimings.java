package dev.snowchute.bench;

import static dev.snowchute.bench.Report.seconds;
import static dev.snowchute.bench.Report.times;

import dev.snowchute.Commands;
import dev.snowchute.SavedRecipes;
import dev.snowchute.Servers;
import dev.snowchute.SimulatedRuns;
import dev.snowchute.app.Workspace;
import dev.snowchute.app.recipe.RecipeRun;
import dev.snowchute.source.Selection;
import dev.snowchute.standin.StandIn;
import dev.snowchute.store.journal.ReceiptSummary;
import dev.snowchute.task.Formats;
import dev.snowchute.task.Progress;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A recipe's 10,000th run beside its 100th, with every earlier file still in the folder. The runs between are simulated. */
record JournalTimings(Inputs inputs, Processes processes, Report report) {
    private static final int HEAP = 256;
    private static final int EARLY = 100;
    private static final int LATE = 10_000;
    private static final int TRIES = 3;

    /** @param saving the seconds of a run that finds its summary too old, as one in 32 does */
    private record Cost(double seconds, double saving, double listing, long bytes) {}

    void run() throws Exception {
        try (Servers servers = new Servers()) {
            measure("the stand-in", servers.commands(inputs.scratch("hourly/home")), "hourly", servers.snowflake);
        }
        measure(
                "the practice database",
                new Commands(Servers.offline(inputs.scratch("practice/home"))),
                "practice",
                null);
    }

    private void measure(String into, Commands commands, String folder, @Nullable StandIn snowflake) throws Exception {
        SimulatedRuns runs = new SimulatedRuns(inputs.scratch(folder), commands, snowflake);
        Processes user = processes.in(commands.environment());
        for (int run = 0; run < 10; run++) {
            runs.run();
        }
        Cost early = costAt(EARLY, runs, user);
        Cost late = costAt(LATE, runs, user);
        double listing = late.listing() - early.listing();
        beside("A recipe's 10,000th run into " + into + ", listing aside", late.seconds() - listing, early.seconds());
        beside("The same, when it saves its summary, as one run in 32 does", late.saving() - listing, early.saving());
        report.row("What listing 10,000 files adds to it", seconds(listing));
        report.row(
                "What that run adds to the journal",
                Formats.size(late.bytes()),
                "100th " + Formats.size(early.bytes()),
                "within 1.1×",
                late.bytes() <= 1.1 * early.bytes());
        List<Object> history = snowflake == null
                ? List.of("history", "--journal")
                : List.of("history", "--journal", "--connection", Servers.CONNECTION);
        report.row(
                "`history --journal` with those receipts",
                seconds(user.snowchute(HEAP, history.toArray()).seconds()));
        report.row(
                "The file browser's marks from them, in a new process",
                seconds(Double.parseDouble(user.main(HEAP, Marks.class).out().strip())));
    }

    private void beside(String work, double late, double early) {
        report.row(
                work,
                seconds(late) + ", " + times(late / early),
                "100th " + seconds(early),
                "within 2×",
                late <= 2 * early);
    }

    private static Cost costAt(int run, SimulatedRuns runs, Processes user) throws Exception {
        runs.simulateUpTo(run - ReceiptSummary.MOST_MISSING - 2);
        runs.run();
        runs.simulateUpTo(run - 1);
        double saving = timed(runs, user).seconds();
        long before = FileUtils.sizeOfDirectory(runs.journal().toFile());
        double seconds = Processes.best(TRIES, () -> timed(runs, user));
        double listing = Processes.best(TRIES, () -> user.main(Listing.class, runs.recipe()));
        return new Cost(
                seconds,
                saving,
                listing,
                (FileUtils.sizeOfDirectory(runs.journal().toFile()) - before) / TRIES);
    }

    private static Processes.Run timed(SimulatedRuns runs, Processes user) throws Exception {
        runs.deliver();
        Processes.Run run = user.snowchute(HEAP, "run", runs.recipe());
        FileTimings.expect(run, "Loaded 1 row");
        return run;
    }

    /** Finds a recipe's files as a run does, and nothing else. */
    public static final class Listing {
        private Listing() {}

        public static void main(String[] arguments) {
            try (Workspace workspace = new Workspace(System.getenv())) {
                RecipeRun recipe = SavedRecipes.runOf(Path.of(arguments[0]));
                Selection files = workspace.files().matching(recipe.files(), Progress.silent());
                System.out.println(recipe.withoutUnfinished(files, Instant.now())
                        .ready()
                        .files()
                        .size());
            }
        }
    }

    /** Prints the seconds that the file browser waits for the journal's tables. */
    public static final class Marks {
        private Marks() {}

        public static void main(String[] arguments) {
            try (Workspace workspace = new Workspace(System.getenv())) {
                long start = System.nanoTime();
                if (workspace
                                .journalService()
                                .tables()
                                .get(0)
                                .loadedFiles()
                                .names()
                                .size()
                        < LATE) {
                    throw new IllegalStateException("Files are missing");
                }
                System.out.println((System.nanoTime() - start) / 1e9);
            }
        }
    }
}
