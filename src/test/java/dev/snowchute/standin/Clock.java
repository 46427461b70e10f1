package dev.snowchute.standin;

import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** The account's time, which a test can move on, and the moment: a count of statements that orders commits exactly. */
final class Clock {
    private Duration ahead = Duration.ZERO;
    private Instant lastDistinct = Instant.EPOCH;
    private long moment;

    Instant now() {
        return Instant.now().plus(ahead);
    }

    /** A whole millisecond that was not given out before. Real statements are too slow to share one. */
    Instant distinctNow() {
        Instant now = now().truncatedTo(ChronoUnit.MILLIS);
        lastDistinct = now.isAfter(lastDistinct) ? now : lastDistinct.plusMillis(1);
        return lastDistinct;
    }

    /** Nothing is within no days. */
    boolean isWithin(int days, Instant past) {
        return days > 0 && past.plus(Duration.ofDays(days)).isAfter(now());
    }

    void pass(Duration time) {
        ahead = ahead.plus(time);
    }

    long moment() {
        return moment;
    }

    void endStatement() {
        moment++;
    }
}
