package dev.snowchute.store.recipe;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import dev.snowchute.model.target.EarlierColumns;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A plan and its target as a recipe file stores them: editable text, no secret, and a pattern in place of the files. What is not
 * set is empty.
 *
 * @param connection the name of a Snowflake connection; if empty, the rows go to {@code practice}
 * @param route how Snowflake reads the bucket: {@code stage NAME}, {@code integration NAME}, {@code public}, {@code keys}, {@code sas} or {@code relay}; if empty, a way is found
 * @param options the format options that the user set, by their names on the command line
 * @param expected what the files were found to be like
 * @param skipTotals whether a closing totals row is left out without asking
 * @param transforms as a file of transforms has them
 */
public record Recipe(
        String files,
        S3 s3,
        @Nullable Azure azure,
        String connection,
        String practice,
        String role,
        String warehouse,
        String table,
        @JsonProperty(defaultValue = "{}") Write write,
        String route,
        Map<String, String> options,
        List<String> nulls,
        Map<String, String> expected,
        boolean skipTotals,
        @JsonProperty(defaultValue = "[]") List<JsonNode> transforms,
        List<Field> columns)
        implements SavedRecipe {
    @Override
    public List<String> tableNames() {
        return List.of(table);
    }

    /** Returns where the values of each loaded column came from when the recipe was saved. */
    public EarlierColumns sources() {
        return new EarlierColumns(columns.stream()
                .filter(Field::included)
                .collect(toMap(
                        Field::name,
                        field -> new EarlierColumns.Source(field.heading(), field.currency()),
                        (first, second) -> first)));
    }

    /**
     * What a run does to the table.
     *
     * @param mode as the command line spells it
     * @param keys an update's
     * @param takes which files replace the table's rows: {@code latest-file}, {@code latest-date} or {@code all}
     */
    public record Write(
            @JsonProperty(defaultValue = "\"append\"") String mode,
            @JsonProperty(defaultValue = "[]") List<String> keys,
            @JsonProperty(defaultValue = "\"\"") String takes) {}

    /** How to sign in to S3. Typed keys are never saved. */
    public record S3(
            boolean anonymous,
            String profile,
            String region,
            String endpoint,
            @JsonProperty(defaultValue = "false") boolean instanceRole,
            @JsonProperty(defaultValue = "false") boolean requesterPays) {}

    /**
     * How to sign in to Azure, where the environment is not to decide. A SAS or a key is never saved.
     *
     * @param login whether the Azure CLI's sign-in is used
     */
    public record Azure(
            @JsonProperty(defaultValue = "false") boolean login,
            @JsonProperty(defaultValue = "\"\"") String endpoint) {}

    /**
     * The settings of one column.
     *
     * @param key what the files call it
     * @param heading as the first file with this column wrote it
     */
    public record Field(
            String key,
            @JsonProperty(defaultValue = "\"\"") String heading,
            String name,
            String type,
            boolean included,
            List<String> dateFormats,
            String decimalSeparator,
            String currency,
            List<String> nulls,
            List<String> accept) {}
}
