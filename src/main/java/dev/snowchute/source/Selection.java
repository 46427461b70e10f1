package dev.snowchute.source;

import dev.snowchute.plan.SourceFile;
import java.util.List;

/**
 * The files that some addresses stand for.
 *
 * @param leftOut the names of markers and hidden files that a folder or wildcard also matched
 */
public record Selection(List<SourceFile> files, List<String> leftOut) {
    public static final Selection NONE = new Selection(List.of(), List.of());

    public long bytes() {
        return files.stream().mapToLong(SourceFile::size).sum();
    }

    public long remoteBytes() {
        return files.stream()
                .filter(SourceFile::isRemote)
                .mapToLong(SourceFile::size)
                .sum();
    }
}
