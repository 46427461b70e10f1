package dev.snowchute.source;

import dev.snowchute.plan.SourceFile;
import java.util.List;

/**
 * The files that some addresses stand for.
 *
 * @param leftOut the names of markers and hidden files that a folder or wildcard also matched
 * @param missed the names of packed files that a wildcard would match but for their ending, as *.csv does a.csv.gz
 */
public record Selection(List<SourceFile> files, List<String> leftOut, List<String> missed) {
    public static final Selection NONE = new Selection(List.of(), List.of(), List.of());

    public Selection with(List<SourceFile> others) {
        return new Selection(others, leftOut, missed);
    }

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
