package dev.snowchute.standin;

/** How long a table or a schema's tables last, and for how many days their past is kept. */
record Lifetime(Persistence persistence, int retentionDays) {
    static final Lifetime DEFAULT = new Lifetime(Persistence.PERMANENT, 1);
    static final String RETENTION = "DATA_RETENTION_TIME_IN_DAYS";

    enum Persistence {
        PERMANENT,
        TRANSIENT,
        TEMPORARY
    }

    /** The lifetime of something created inside this. The days are null if they are to be inherited. */
    Lifetime child(Persistence asked, Integer days) {
        Persistence actual = asked == Persistence.PERMANENT ? persistence : asked;
        int most = actual == Persistence.PERMANENT ? 90 : 1;
        if (days != null && days > most) {
            throw Options.invalid(RETENTION, days);
        }
        return new Lifetime(actual, days == null ? Math.min(retentionDays, most) : days);
    }
}
