package dev.snowchute.task;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import org.jspecify.annotations.Nullable;

/** An expected failure, worded for the user. Any other exception is a bug. */
public sealed class Failure extends RuntimeException permits NoRecords, UnreadableFile {
    private final String remedy;

    public Failure(String cause, String remedy) {
        this(cause, remedy, null);
    }

    public Failure(String cause, String remedy, @Nullable Throwable source) {
        super(cause, source);
        this.remedy = remedy;
    }

    /** Returns the failure for a local I/O error. It adds the cause, as the JDK's message is often only a path. */
    public static Failure io(String doing, IOException e) {
        String why = e instanceof AccessDeniedException
                ? "permission was denied"
                : e instanceof NoSuchFileException ? "it does not exist" : e.getMessage();
        return new Failure("Could not " + doing + ": " + why + ".", "Check the location and try again.", e);
    }

    /** Returns the failure for a job whose data does not fit the heap. The memory is free again once the job has ended. */
    public static Failure outOfMemory(OutOfMemoryError e) {
        return new Failure(
                "Snowchute needs more than the "
                        + Formats.number(Runtime.getRuntime().maxMemory() >> 20) + " MB of memory that Java may use.",
                "Allow more, such as with JAVA_TOOL_OPTIONS=-Xmx2g. Very large cells need the most.",
                e);
    }

    public String problem() {
        return String.valueOf(getMessage());
    }

    public String remedy() {
        return remedy;
    }

    /** Cause and remedy as one paragraph. */
    public String explanation() {
        return (problem() + " " + remedy).strip();
    }
}
