package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Schemas' objects by type and name: the account's permanent ones, or one session's temporary ones. */
final class Catalog {
    private record Key(ObjectType type, FullName name) {}

    private final Map<Key, SchemaObject> objects = new HashMap<>();

    /** Returns null if there is none. */
    SchemaObject get(ObjectType type, FullName name) {
        return objects.get(new Key(type, name));
    }

    void put(SchemaObject object) {
        objects.put(new Key(object.type(), object.name()), object);
    }

    void remove(SchemaObject object) {
        objects.remove(new Key(object.type(), object.name()));
    }

    List<SchemaObject> all() {
        return List.copyOf(objects.values());
    }
}
