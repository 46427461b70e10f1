package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;

/** A named file format. */
record FileFormat(String id, FullName name, boolean temporary, Instant created, String comment, Format format)
        implements SchemaObject {
    static FileFormat of(String id, FullName name, boolean temporary, Options options) {
        return new FileFormat(id, name, temporary, Instant.now(), options.string("COMMENT", ""), Format.of(options));
    }

    @Override
    public ObjectType type() {
        return ObjectType.FILE_FORMAT;
    }
}
