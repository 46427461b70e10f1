package dev.snowchute;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.app.inspect.Coverage;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.check.Findings;
import dev.snowchute.format.csv.CsvFormat;
import dev.snowchute.format.excel.SheetFormat;
import dev.snowchute.infer.Proposal;
import dev.snowchute.model.EmptyText;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.Dialect;
import dev.snowchute.model.format.Format;
import dev.snowchute.model.format.Sheets;
import dev.snowchute.model.format.TableOutline;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.FileCounts;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.receipt.Fingerprint;
import dev.snowchute.model.receipt.LoadedFile;
import dev.snowchute.model.receipt.LoadedFiles;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.TableState;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.model.type.ValueFormat;
import dev.snowchute.source.Locations;
import dev.snowchute.source.Selection;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Values of the model for tests of pure code. No file is read. */
public final class Examples {
    public static final Instant NOON = Instant.parse("2025-03-01T12:00:00Z");
    public static final ObjectName TABLE = ObjectName.parse("DB.RAW.SALES");

    private Examples() {}

    /** Returns a file from "address" or "address#version". It was modified before {@link #NOON}. */
    public static SourceFile file(String spec) {
        String[] parts = (spec + "#1").split("#", -1);
        return Locations.storedFile(parts[0], 100, NOON.minusSeconds(3600), parts[1]);
    }

    /** Returns the counts of a CSV file, whose rows have this hash. */
    public static FileCounts csv(String spec, String rowsHash, long accepted) {
        return counts(spec, new CsvFormat(UTF_8, Dialect.STANDARD, 0, 1, 1, false), rowsHash, accepted);
    }

    /** Returns the counts of the first of a workbook's sheets. */
    public static FileCounts sheet(String spec, String rowsHash, String... sheets) {
        return counts(spec, new SheetFormat(new Sheets(sheets[0], List.of(sheets), null), 0, 1, 1), rowsHash, 10);
    }

    private static FileCounts counts(String spec, Format format, String rowsHash, long accepted) {
        return new FileCounts(
                new PlannedFile(file(spec), format, List.of("ID"), List.of("id"), TableOutline.WHOLE),
                accepted,
                0,
                0,
                0,
                0,
                0,
                50,
                1,
                "NONE",
                null,
                EmptyText.toNull(rowsHash));
    }

    /** Returns what a receipt says of a file that was loaded at {@link #NOON}. */
    public static LoadedFile loaded(FileCounts counts) {
        SourceFile file = counts.file().source();
        return new LoadedFile(
                counts.file().rowSource().recordedName(),
                file.addressHash(),
                file.identity(),
                Fingerprint.of(counts),
                NOON,
                LoadedFile.Rows.ALL);
    }

    /** Returns what a source-file column says of a file: only its name. */
    public static LoadedFile named(String name) {
        return new LoadedFile(name, null, null, Fingerprint.UNKNOWN, null, LoadedFile.Rows.ALL);
    }

    public static Column column(String key, ColumnOrigin origin, boolean included) {
        return new Column(
                key, Names.normalize(key), origin, ColumnType.TEXT, ValueFormat.PLAIN, Set.of(), false, included, "");
    }

    public static Target target(WriteOptions options, List<LoadedFile> earlier) {
        return Target.NONE
                .withTable(TABLE)
                .withWriteOptions(options)
                .withState(TableState.NONE, new LoadedFiles(earlier, Set.of(), Instant.EPOCH, true, List.of()));
    }

    /** Returns the inspection of files whose rows have all been checked. */
    public static Inspection inspection(List<FileCounts> files, List<Column> columns, Target target, Choices choices) {
        LoadPlan plan = new LoadPlan(files.stream().map(FileCounts::file).toList(), columns, target, choices);
        return new Inspection(
                Selection.NONE.with(
                        plan.files().stream().map(PlannedFile::source).toList()),
                new Proposal(
                        plan, List.of(), List.of(), List.of(), List.of(), Map.of(), Map.of(), Map.of(), List.of(),
                        List.of()),
                new Findings(files, Map.of(), List.of(), List.of(), List.of(), List.of(), List.of()),
                Coverage.HERE,
                List.of());
    }
}
