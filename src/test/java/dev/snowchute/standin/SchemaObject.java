package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;

/** What lives in a schema. */
sealed interface SchemaObject permits Table, ExternalTable, Stage, FileFormat, Pipe {
    ObjectType type();

    String id();

    FullName name();

    boolean temporary();

    default Securable securable() {
        return new Securable(type(), name().written(), id());
    }
}
