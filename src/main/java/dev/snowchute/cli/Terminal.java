package dev.snowchute.cli;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Table;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import dev.snowchute.work.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The two streams of a command. */
record Terminal(PrintWriter out, PrintWriter err) {
    private static final long BETWEEN_REPORTS = 2_000_000_000L;

    void say(@Nullable String message) {
        err.println(message);
        err.flush();
    }

    /** A line every few seconds, so that quick jobs say nothing and logs stay short. */
    Progress progress() {
        AtomicLong last = new AtomicLong(System.nanoTime());
        return new Progress((doing, fraction) -> {
            if (System.nanoTime() - last.get() > BETWEEN_REPORTS) {
                last.set(System.nanoTime());
                say(doing + (fraction < 0 ? "" : ": " + Math.round(100 * fraction) + "%"));
            }
        });
    }

    /** Runs a load. On Ctrl-C it is cancelled, and gets the time to put the table back. */
    Receipt undoneOnInterrupt(Progress progress, Supplier<Receipt> load) {
        CompletableFuture<String> ending = new CompletableFuture<>();
        Thread hook = new Thread(() -> {
            progress.cancel();
            say(ending.completeOnTimeout("The load did not stop in time: look at the table.", 30, TimeUnit.SECONDS)
                    .join());
        });
        Runtime.getRuntime().addShutdownHook(hook);
        try {
            Receipt receipt = load.get();
            ending.complete(receipt.summary());
            return receipt;
        } catch (Failure e) {
            ending.complete(e.explanation());
            throw e;
        } finally {
            ending.complete("");
            try {
                Runtime.getRuntime().removeShutdownHook(hook);
            } catch (IllegalStateException exiting) {
                // The hook is already running, and says how the load ended.
            }
        }
    }

    /** Aligned columns, with null as NULL. */
    void print(Table table) {
        List<List<String>> lines = new ArrayList<>(List.of(table.columns()));
        table.rows()
                .forEach(row -> lines.add(row.stream()
                        .map(cell -> cell == null ? "NULL" : Words.brief(cell, 120))
                        .toList()));
        int[] widths = IntStream.range(0, table.columns().size())
                .map(i -> lines.stream()
                        .mapToInt(line -> line.get(i).length())
                        .max()
                        .orElse(0))
                .toArray();
        for (List<String> line : lines) {
            out.println(IntStream.range(0, widths.length)
                    .mapToObj(i ->
                            line.get(i) + " ".repeat(widths[i] - line.get(i).length()))
                    .collect(joining("  "))
                    .stripTrailing());
        }
    }
}
