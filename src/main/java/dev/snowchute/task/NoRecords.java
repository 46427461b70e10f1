package dev.snowchute.task;

/** Says that the files are sound but have neither rows nor columns, as an empty JSON array has none. */
public final class NoRecords extends Failure {
    public NoRecords(String cause, String remedy) {
        super(cause, remedy);
    }
}
