package dev.snowchute.work;

/** Unwinds a job that the user has cancelled. */
public final class Cancelled extends RuntimeException {
    public Cancelled() {
        super("Cancelled.");
    }
}
