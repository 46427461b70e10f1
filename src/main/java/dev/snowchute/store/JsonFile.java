package dev.snowchute.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.snowchute.work.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.function.UnaryOperator;

/** A {@link Versioned} file, replaced atomically. One that is damaged or newer is never overwritten. */
final class JsonFile<T> {
    private final Path path;
    private final Class<T> type;
    private final T empty;

    JsonFile(Path path, Class<T> type, T empty) {
        this.path = path;
        this.type = type;
        this.empty = empty;
    }

    synchronized T read() {
        return Files.exists(path) ? Versioned.read(text(path), type, path) : empty;
    }

    synchronized void update(UnaryOperator<T> change) {
        replace(path, Versioned.write(change.apply(read())));
    }

    static String text(Path path) {
        try {
            return Files.readString(path);
        } catch (IOException e) {
            throw Failure.io("read " + path, e);
        }
    }

    /** The text is on the disk before it takes the file's place, so that a power cut leaves one or the other. */
    static void replace(Path path, String text) {
        try {
            Path next =
                    Files.createTempFile(Files.createDirectories(requireNonNull(path.getParent())), "saving", ".tmp");
            Files.write(next, text.getBytes(UTF_8), StandardOpenOption.WRITE, StandardOpenOption.DSYNC);
            Files.move(next, path, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            throw Failure.io("save " + path, e);
        }
    }
}
