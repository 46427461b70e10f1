package dev.snowchute.standin;

import java.util.concurrent.CountDownLatch;

/** Tells one running statement to stop. */
final class Cancellation {
    private final CountDownLatch requested = new CountDownLatch(1);

    void request() {
        requested.countDown();
    }

    void check() {
        if (requested.getCount() == 0) {
            throw SqlError.cancelled();
        }
    }

    void await() {
        try {
            requested.await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            request();
        }
    }
}
