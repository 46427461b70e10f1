package dev.snowchute.source;

import dev.snowchute.work.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A private temporary folder, made on first use and removed on close or when the program exits. */
public final class Scratch implements AutoCloseable {
    private final Thread onExit = new Thread(this::remove, "scratch");
    private volatile @Nullable Path root;

    /** A folder of this name inside, which exists. */
    public synchronized Path folder(String name) {
        try {
            Path made = root;
            if (made == null) {
                made = Files.createTempDirectory("snowchute-");
                root = made;
                Runtime.getRuntime().addShutdownHook(onExit);
            }
            return Files.createDirectories(made.resolve(name));
        } catch (IOException e) {
            throw Failure.io("make a temporary folder", e);
        }
    }

    @Override
    public void close() {
        remove();
    }

    private void remove() {
        Path made = root;
        if (made != null) {
            FileUtils.deleteQuietly(made.toFile());
        }
    }
}
