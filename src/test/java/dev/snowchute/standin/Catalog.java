package dev.snowchute.standin;

import java.util.HashMap;
import java.util.Map;

/** Tables and stages by name: the account's permanent ones, or one session's temporary ones. */
record Catalog(Map<FullName, Table> tables, Map<FullName, Stage> stages) {
    Catalog() {
        this(new HashMap<>(), new HashMap<>());
    }
}
