package dev.snowchute.standin;

import java.util.concurrent.CompletableFuture;

/** Tells one running statement to stop. */
final class Cancellation {
    private final CompletableFuture<Void> requested = new CompletableFuture<>();

    void request() {
        requested.complete(null);
    }

    void check() {
        if (requested.isDone()) {
            throw SqlError.cancelled();
        }
    }

    /** Waits until the statement is cancelled or released. */
    void awaitOr(CompletableFuture<Void> released) {
        CompletableFuture.anyOf(requested, released).join();
    }
}
