package dev.snowchute.source;

import dev.snowchute.plan.SourceFile;
import org.jspecify.annotations.Nullable;

/**
 * A line of a listing: a file, or a folder if {@code file} is null.
 *
 * @param name the path below the folder that was listed, parted by {@code /}
 */
public record Entry(String address, String name, @Nullable SourceFile file) {
    public boolean isFolder() {
        return file == null;
    }
}
