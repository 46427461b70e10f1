package dev.snowchute.model.plan;

import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.FileKind;
import dev.snowchute.model.receipt.LoadedSheets;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.transform.Naming;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which files to load, how to read them, their columns and the target. The preview, the check and the SQL are all
 * derived from it.
 *
 * @param choices the user's decisions; an edit changes these, and inference proposes the next plan
 */
public record LoadPlan(
        List<PlannedFile> files, List<Column> columns, Target target, Choices choices, RepeatedKeys repeatedKeys) {
    public LoadPlan {
        files = List.copyOf(files);
        columns = List.copyOf(columns);
    }

    public LoadPlan(List<PlannedFile> files, List<Column> columns, Target target, Choices choices) {
        this(files, columns, target, choices, RepeatedKeys.NONE);
    }

    public FileKind kind() {
        return files.get(0).format().kind();
    }

    /** Returns each of the files once, however many of its sheets are loaded. */
    public List<SourceFile> sources() {
        return files.stream().map(PlannedFile::source).distinct().toList();
    }

    /** Whether the {@link #files} are stacked sheets. */
    public boolean stacksSheets() {
        return files.stream().anyMatch(file -> file.stack().isPresent());
    }

    /** Returns what a sentence calls one of the {@link #files}. */
    public String fileNoun() {
        return stacksSheets() ? "sheet" : "file";
    }

    public LoadPlan withTarget(Target other) {
        return new LoadPlan(files, columns, other, choices, repeatedKeys);
    }

    public LoadPlan withRepeatedKeys(RepeatedKeys found) {
        return new LoadPlan(files, columns, target, choices, found);
    }

    /** The loaded column that the user means by this name. */
    public Optional<Column> named(String name) {
        return Stream.<Predicate<Column>>of(
                        column -> column.name().equals(name),
                        column -> Names.comparable(column.name()).equals(Names.comparable(name)))
                .flatMap(matches -> loaded().stream().filter(matches))
                .findFirst();
    }

    /** The columns that identify a row in an update. */
    public List<Column> keys() {
        return target.writeOptions().keys().stream()
                .flatMap(name -> named(name).stream())
                .distinct()
                .toList();
    }

    /** Returns each different header of the files, as headings by column key. */
    public List<Map<String, String>> headers() {
        Set<List<List<String>>> seen = new HashSet<>();
        return files.stream()
                .filter(file -> seen.add(List.of(file.keys(), file.headings())))
                .map(PlannedFile::headingsByKey)
                .toList();
    }

    /** Returns the recorded names whose rows are removed when these files' rows are replaced. */
    public List<String> replacedNames() {
        // Even a table that could not be asked may have a one-sheet workbook's rows under the workbook's name.
        Stream<String> workbooks = earlierSheets().stream()
                .filter(LoadedSheets::hasOneSheet)
                .map(earlier -> earlier.source().file().recordedName());
        return target.loadedFiles()
                .replacedBy(
                        files.stream().map(PlannedFile::rowSource).toList(),
                        Stream.concat(superseded().stream(), workbooks).toList());
    }

    /** The names that the user has superseded, and any others under which the table has these sheets. */
    public List<String> superseded() {
        Stream<String> sameSheets = earlierSheets().stream()
                .flatMap(earlier -> earlier.same().stream()
                        .filter(name -> !name.equals(earlier.source().recordedName())));
        return Stream.concat(target.writeOptions().superseded().stream(), sameSheets)
                .distinct()
                .toList();
    }

    /** Returns, by column key, the heading as written in the first file that has one. */
    public Map<String, String> headingsByKey() {
        long fields = columns.stream()
                .filter(column -> column.origin() == ColumnOrigin.FIELD)
                .count();
        Map<String, String> headings = new HashMap<>();
        for (PlannedFile file : files) {
            for (int i = 0; i < file.keys().size(); i++) {
                if (!file.headings().get(i).isBlank()) {
                    headings.putIfAbsent(file.keys().get(i), file.headings().get(i));
                }
            }
            if (headings.size() >= fields) {
                break;
            }
        }
        return headings;
    }

    /** Returns, for each workbook, the sheets that the table already has rows from. */
    public List<LoadedSheets> earlierSheets() {
        return files.stream()
                .flatMap(file -> file
                        .format()
                        .sheets()
                        .map(sheets -> new LoadedSheets(file.source(), sheets, target.loadedFiles()))
                        .stream())
                .toList();
    }

    /** A column's decimal separator, if the files have shown it or the user has chosen it. */
    public @Nullable Character pointOf(Column column) {
        boolean chosen =
                column.type().kind().isNumeric() && choices.edit(column.key()).point() != null;
        return chosen || column.showsPoint() ? column.valueFormat().number().point() : null;
    }

    public Optional<Column> loaded(ColumnOrigin origin) {
        return loaded().stream().filter(column -> column.origin() == origin).findFirst();
    }

    /** Returns the columns that some file has a field for, without those from folder names or about the load. */
    public List<Column> columnsInFiles() {
        Set<String> keys = files.stream().flatMap(file -> file.keys().stream()).collect(Collectors.toSet());
        return columns.stream().filter(column -> keys.contains(column.key())).toList();
    }

    /** Returns the columns that are loaded. */
    public List<Column> loaded() {
        return columns.stream().filter(Column::included).toList();
    }

    /** The loaded columns that must first be added to an existing table. */
    public List<Column> added() {
        return target.existing().isEmpty()
                ? List.of()
                : loaded().stream().filter(column -> !target.has(column)).toList();
    }

    public boolean loads(ColumnOrigin origin) {
        return loaded(origin).isPresent();
    }

    /** Whether a column is left out only because it has neither a name nor values, and not by the user's choice. */
    public boolean isMargin(Column column) {
        return !column.included()
                && column.key().matches("C\\d+(_\\d+)?")
                && choices.edit(column.key()).included() == null
                && !choices.answered(Question.Kind.NEW_COLUMNS, Choices.SKIP)
                && files.stream().anyMatch(file -> file.keys().contains(column.key()));
    }

    /** Returns the names that the user sees, for sentences about the transforms. */
    public Naming naming() {
        return new Naming(
                columns.stream().collect(Collectors.toMap(Column::key, Column::name, (first, other) -> first)),
                files.size() > 1);
    }
}
