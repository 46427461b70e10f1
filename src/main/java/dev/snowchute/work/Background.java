package dev.snowchute.work;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads for jobs, and for the parts of one that run beside it. None keeps the program from ending. */
public final class Background {
    private static final ExecutorService THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "background");
        thread.setDaemon(true);
        return thread;
    });

    private Background() {}

    public static void run(Runnable work) {
        THREADS.execute(work);
    }

    /** Throws on this thread what was caught on another. */
    public static RuntimeException rethrown(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        throw failure instanceof RuntimeException e ? e : new IllegalStateException(failure);
    }
}
