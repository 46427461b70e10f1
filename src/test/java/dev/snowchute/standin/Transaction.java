package dev.snowchute.standin;

import java.time.Instant;
import java.util.List;

/** One transaction. Rows point to those that added and removed them, so ending it changes nothing but its state. */
final class Transaction {
    static final List<Column> DESCRIPTION =
            Result.columns("id#", "user", "session name#", "started_on@", "state", "ended_on@");

    private final Clock clock;
    private final long id;
    private final long sessionId;
    private final Instant started;
    private Instant ended;
    private long committedAt = Long.MAX_VALUE;

    Transaction(Clock clock, long sessionId) {
        this.clock = clock;
        this.sessionId = sessionId;
        this.started = clock.now();
        this.id = clock.distinctNow().toEpochMilli() * 1_000_000;
    }

    long id() {
        return id;
    }

    boolean isRunning() {
        return ended == null;
    }

    boolean isCommittedBy(long moment) {
        return committedAt <= moment;
    }

    boolean isCommitted() {
        return committedAt != Long.MAX_VALUE;
    }

    /** Returns false if it had ended already. */
    boolean end(boolean commit) {
        if (!isRunning()) {
            return false;
        }
        ended = clock.now();
        if (commit) {
            committedAt = clock.moment();
        }
        return true;
    }

    Object[] description() {
        String state = isRunning() ? "running" : isCommitted() ? "committed" : "rolled back";
        return Result.row(id, StandIn.USER, sessionId, started, state, ended);
    }
}
