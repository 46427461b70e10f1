package dev.snowchute.standin;

import java.util.List;

/** A dotted name, qualified as far as it was written. */
record Name(List<String> parts) {
    String last() {
        return parts.get(parts.size() - 1);
    }

    /** The name of what contains this object; it has no parts when the name is bare. */
    Name parent() {
        return new Name(parts.subList(0, parts.size() - 1));
    }

    @Override
    public String toString() {
        return String.join(".", parts);
    }
}
