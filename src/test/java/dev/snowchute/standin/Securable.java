package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.util.List;

/** What a privilege is granted on. The id tells apart a schema's objects that share a name; other things have none. */
record Securable(ObjectType type, Name name, String id) {
    static final Securable ACCOUNT = of(ObjectType.ACCOUNT, "STAND_IN");

    static Securable of(ObjectType type, String... path) {
        return new Securable(type, new Name(List.of(path)), null);
    }

    static Securable role(String name) {
        return of(ObjectType.ROLE, name);
    }

    static Securable database(String name) {
        return of(ObjectType.DATABASE, name);
    }

    static Securable schema(String database, String name) {
        return of(ObjectType.SCHEMA, database, name);
    }
}
