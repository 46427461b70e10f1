package dev.snowchute.sql;

import dev.snowchute.work.Words;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One statement of a script.
 *
 * @param comment empty if the step before says it all
 * @param undo what takes it back if the load fails later; empty if nothing need or can
 * @param lasts a sentence that names what it leaves behind, if no rollback takes that back
 * @param part what an upload sends
 * @param rowsByFile what a COPY must load, by the names in its FILES
 */
public record Step(
        Kind kind,
        String comment,
        String sql,
        String undo,
        String lasts,
        @Nullable Part part,
        Map<String, Long> rowsByFile) {
    public enum Kind {
        PREPARE,
        /** Makes or changes something that outlasts the session. */
        DEFINE,
        UPLOAD,
        /** Gives the warehouse another size, or its own again. */
        RESIZE,
        BEGIN,
        /** Gives the ids of the session and the transaction. */
        IDENTIFY,
        COPY,
        /** Gives the script's figures for the loaded rows. */
        FIGURES,
        /** Raises an error unless all is well. */
        GUARD,
        /** Gives a hash of the rows. */
        SEAL,
        /** Counts the rows that go and, in an update, those that come. */
        IMPACT,
        CHANGE,
        /** The one statement that makes the load count. */
        COMMIT,
        CLEAN_UP,
        LOOK,
        HISTORY
    }

    public static Step of(Kind kind, String comment, String sql) {
        return new Step(kind, comment, sql, "", "", null, Map.of());
    }

    Step undoneBy(String statement) {
        return new Step(kind, comment, sql, statement, lasts, part, rowsByFile);
    }

    Step leaving(String sentence) {
        return new Step(kind, comment, sql, undo, sentence, part, rowsByFile);
    }

    /** A line for a list of progress. */
    public String title() {
        if (part != null) {
            return "PUT " + part.name();
        }
        return sql.startsWith("SELECT")
                ? comment.lines().findFirst().orElse("").replaceFirst("[.:]( .*|$)", "")
                : Words.brief(sql.lines().findFirst().orElse("").replaceAll(" \\(.*", ""), 110);
    }
}
