package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.List;
import java.util.regex.Pattern;

/**
 * A stage's definition. The name is null for a user's or a table's stage, the URL for any internal one, and the integration unless
 * one is used.
 */
record Stage(
        String id,
        FullName name,
        boolean temporary,
        Instant created,
        String url,
        String integration,
        boolean hasCredentials,
        StageFiles files)
        implements SchemaObject {
    @Override
    public ObjectType type() {
        return ObjectType.STAGE;
    }

    /** What the locations of its files start with. */
    String location() {
        return url == null ? "stages/" + id + "/" : url;
    }

    List<Privilege> grantable() {
        return url == null ? List.of(Privilege.READ, Privilege.WRITE) : List.of(Privilege.USAGE);
    }

    /** The files under a prefix. The pattern, if not null, must match a whole location, hidden parts included. */
    List<StagedFile> list(String prefix, String pattern) {
        Pattern filter = Patterns.java(pattern == null ? "(?s).*" : pattern);
        return files.under(prefix).stream()
                .filter(file -> filter.matcher(file.location()).matches())
                .toList();
    }

    /** As SHOW STAGES spells it; null for an internal stage. */
    String cloud() {
        return url == null ? null : url.startsWith("azure:") ? "AZURE" : url.startsWith("gcs:") ? "GCP" : "AWS";
    }
}
