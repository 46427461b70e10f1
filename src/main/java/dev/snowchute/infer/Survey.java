package dev.snowchute.infer;

import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.plan.Choices;
import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Question;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What one reading of the files found.
 *
 * @param fields the columns of all files together, in order of first appearance
 * @param notes how the files differ from one another
 * @param unreadable the bad files that the user has chosen to skip
 */
public record Survey(
        List<PlannedFile> files,
        List<Field> fields,
        @Nullable Question encoding,
        List<String> notes,
        List<LeftOutFile> unreadable) {
    /** A column of the files, {@code named} if a header names it. */
    public record Field(String key, boolean named, ColumnProfile profile) {}

    /** The choices that a survey depends on. While they stay the same, an edit needs no new one. */
    public record Basis(FormatChoices format, Map<String, List<String>> nullsByKey, boolean skipBadFiles) {
        public static Basis of(Choices choices) {
            Map<String, List<String>> nulls = new HashMap<>();
            choices.edits().forEach((key, edit) -> nulls.put(key, edit.nulls()));
            nulls.values().removeIf(List::isEmpty);
            return new Basis(choices.format(), nulls, choices.skipBadFiles());
        }

        List<String> nulls(String key) {
            return Stream.concat(format.nulls().stream(), nullsByKey.getOrDefault(key, List.of()).stream())
                    .toList();
        }
    }
}
