package dev.snowchute.sql;

import dev.snowchute.work.Words;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a script.
 *
 * @param comment empty if the step before says it all
 * @param undo what takes it back if the load fails later; empty if nothing need or can
 * @param part what an upload sends
 * @param rowsByFile what a COPY must load, by the names in its FILES
 */
public record Step(
        Kind kind,
        String comment,
        String sql,
        String undo,
        @Nullable Part part,
        Map<String, Long> rowsByFile) {
    public enum Kind {
        PREPARE,
        CREATE_TABLE,
        ADD_COLUMN,
        UPLOAD,
        BEGIN,
        COPY,
        COMMIT,
        CLEAN_UP,
        LOOK,
        HISTORY
    }

    static Step of(Kind kind, String comment, String sql) {
        return new Step(kind, comment, sql, "", null, Map.of());
    }

    Step undoneBy(String statement) {
        return new Step(kind, comment, sql, statement, part, rowsByFile);
    }

    /** The statement's first words, for a list of progress. */
    public String title() {
        return part != null
                ? "PUT " + part.name()
                : Words.brief(sql.lines().findFirst().orElse("").replaceAll(" \\(.*", ""), 90);
    }
}
