package dev.snowchute.flow;

import dev.snowchute.plan.SourceFile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Which files were read, and how far. */
record Scope(Coverage coverage, List<SourceFile> files) {
    private static final int REMEMBERED = 8;

    /** A map that keeps only the scopes that were used last. */
    static <V> Map<Scope, V> recent() {
        return Collections.synchronizedMap(new LinkedHashMap<>(16, 0.75f, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Scope, V> eldest) {
                return size() > REMEMBERED;
            }
        });
    }
}
