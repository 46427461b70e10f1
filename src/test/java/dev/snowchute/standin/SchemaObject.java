package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;

/** A table, a stage or a file format. */
sealed interface SchemaObject permits Table, Stage, FileFormat {
    ObjectType type();

    String id();

    FullName name();

    boolean temporary();

    default Securable securable() {
        return new Securable(type(), name().written(), id());
    }
}
