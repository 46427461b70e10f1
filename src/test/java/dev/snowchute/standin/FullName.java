package dev.snowchute.standin;

import java.util.List;

/** Where a schema's object lives. */
record FullName(String database, String schema, String name) {
    Name written() {
        return new Name(List.of(database, schema, name));
    }

    @Override
    public String toString() {
        return database + "." + schema + "." + name;
    }
}
