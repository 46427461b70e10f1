package dev.snowchute.standin;

import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/** A stage's definition. The URL is null for an internal stage, and the integration unless one is used. */
record Stage(
        FullName name,
        boolean temporary,
        Instant created,
        String url,
        String integration,
        boolean hasCredentials,
        StageFiles files) {
    /** The files under a prefix. The pattern, if not null, must match a whole location, hidden parts included. */
    List<StagedFile> list(String prefix, String pattern) {
        Pattern filter = Patterns.java(pattern == null ? "(?s).*" : pattern);
        return files.under(prefix).stream()
                .filter(file -> filter.matcher(file.location()).matches())
                .toList();
    }
}
