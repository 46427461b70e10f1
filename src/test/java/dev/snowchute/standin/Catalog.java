package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Schemas' objects by type and name: the account's permanent ones, or one session's temporary ones. */
final class Catalog {
    private record Key(ObjectType type, FullName name) {}

    private record Dropped(Table table, Instant time) {}

    private final Map<Key, SchemaObject> objects = new HashMap<>();
    private final Map<FullName, List<Dropped>> dropped = new HashMap<>();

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

    void keepDropped(Table table, Instant time) {
        dropped.computeIfAbsent(table.name(), name -> new ArrayList<>()).add(new Dropped(table, time));
    }

    /** The table of this name that was dropped last, of those still retained. */
    Optional<Table> lastDropped(FullName name, Clock clock) {
        return dropped.getOrDefault(name, List.of()).stream()
                .filter(entry -> clock.isWithin(entry.table().lifetime().retentionDays(), entry.time()))
                .map(Dropped::table)
                .reduce((earlier, later) -> later);
    }

    void restore(Table table) {
        dropped.get(table.name()).removeIf(entry -> entry.table().id().equals(table.id()));
        put(table);
    }

    List<SchemaObject> all() {
        return List.copyOf(objects.values());
    }
}
