package dev.snowchute.app.load;

import static java.util.stream.Collectors.joining;

import dev.snowchute.app.change.DeliveryChecks;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.model.delivery.ReplacedDeliveries;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.FileCounts;
import dev.snowchute.model.plan.LeftOutFile;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.receipt.Fingerprint;
import dev.snowchute.model.receipt.LoadedFile;
import dev.snowchute.model.receipt.LoadedFiles;
import dev.snowchute.model.receipt.LoadedSheets;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.Target;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the losses that a user may not expect from a load: those to confirm, and those for which it is refused. */
public final class Confirmations {
    private static final int MOST = 5;

    private final Inspection inspection;
    private final LoadPlan plan;
    private final Target target;

    public Confirmations(Inspection inspection) {
        this.inspection = inspection;
        this.plan = inspection.plan();
        this.target = plan.target();
    }

    public List<String> toConfirm() {
        List<String> sentences = new ArrayList<>();
        String table = target.table().name();
        if (target.mode() == Mode.REBUILD) {
            sentences.add(
                    "Replace " + table
                            + " with a new table that has only these rows. Its grants are kept; policies, tags and clustering are not.");
        } else if (target.mode() == Mode.REPLACE
                && inspection.complete()
                && inspection.findings().accepted() == 0) {
            sentences.add("Leave " + table + " empty, as the files have no rows.");
        } else if (target.mode() == Mode.REPLACE_FILES && inspection.complete()) {
            List<String> all =
                    DeliveryChecks.of(inspection).map(DeliveryChecks::toConfirm).orElseGet(this::aboutNamedFiles);
            all.stream().limit(MOST).forEach(sentences::add);
            if (all.size() > MOST) {
                sentences.add("Make similar changes for "
                        + Formats.count((long) all.size() - MOST, "more " + plan.fileNoun()) + ".");
            }
        }
        List<String> doubts = Stream.concat(
                        ChangedMeanings.toConfirm(plan).stream(), inspection.proposal().doubts().stream())
                .toList();
        doubts.stream().limit(MOST).forEach(sentences::add);
        if (doubts.size() > MOST) {
            sentences.add("Do the same for " + Formats.count((long) doubts.size() - MOST, "more column") + ".");
        }
        List<String> special = inspection.selection().special();
        if (target.mode().startsAfresh() && target.mode().removes() && !special.isEmpty()) {
            sentences.add("Replace all rows of " + table + " without these broken links or special files: "
                    + Formats.abbreviate(String.join(", ", special), 160) + ".");
        }
        if (target.writeOptions().deleteSources()) {
            String lost = plan.columns().stream()
                    .filter(column -> !column.included())
                    .map(Column::name)
                    .collect(joining(", "));
            sentences.add("Delete each source file whose rows are all loaded, after the commit. No undo brings it back."
                    + (lost.isEmpty()
                            ? ""
                            : " The columns that are left out go with it: " + Formats.abbreviate(lost, 160) + "."));
        }
        return sentences;
    }

    private List<String> aboutNamedFiles() {
        Set<String> replaced = new HashSet<>(plan.replacedNames());
        return Stream.concat(
                        inspection.findings().files().stream().flatMap(file -> replacing(file, replaced).stream()),
                        plan.earlierSheets().stream().flatMap(earlier -> renaming(earlier, replaced).stream()))
                .distinct()
                .toList();
    }

    private Optional<String> replacing(FileCounts counts, Set<String> replaced) {
        SourceFile file = counts.file().source();
        LoadedFiles loadedFiles = target.loadedFiles();
        List<LoadedFile> replacedOfSameName = replacedOfSameName(file, replaced);
        if (counts.accepted() == 0 && isNewSheet(counts.file())) {
            return Optional.empty();
        }
        if (counts.accepted() == 0) {
            return Optional.of("Remove the rows of " + counts.file().rowSource().name()
                    + " and add none, as it has none to load.");
        }
        if (!replacedOfSameName.isEmpty()
                && replacedOfSameName.stream()
                        .noneMatch(earlier -> earlier.addressHash() == null
                                || earlier.addressHash().equals(file.addressHash()))) {
            return Optional.of("Remove the rows of the " + file.name() + " that was loaded from another place.");
        }
        LoadedFiles.Verdict verdict =
                loadedFiles.statusOf(file, Fingerprint.of(counts).withoutSheet());
        return Optional.ofNullable(verdict.earlier())
                .filter(earlier -> verdict.status() == LoadedFiles.Status.LOADED
                        && !replaced.contains(earlier.name())
                        && !file.addressHash().equals(earlier.addressHash()))
                .map(earlier -> "Add the rows of " + counts.file().name() + " a second time. The table has them from "
                        + earlier.name() + ", which is not superseded.");
    }

    /** Whether it is a stacked sheet, and the table is known to have rows only from other sheets of its workbook. */
    private boolean isNewSheet(PlannedFile file) {
        Set<String> names = target.loadedFiles().namesFrom(file.source().recordedName());
        return file.stack().isPresent()
                && !names.isEmpty()
                && !names.contains(file.source().recordedName())
                && names.stream().noneMatch(file.rowSource().recordedName()::equalsIgnoreCase);
    }

    /** Returns the earlier files of this name whose rows the load removes. */
    private List<LoadedFile> replacedOfSameName(SourceFile file, Set<String> replaced) {
        return target.loadedFiles().namesFrom(file.recordedName()).stream()
                .filter(replaced::contains)
                .flatMap(name -> target.loadedFiles().named(name).stream())
                .toList();
    }

    private static Optional<String> renaming(LoadedSheets earlier, Set<String> replaced) {
        List<String> gone = earlier.possiblyRenamed();
        return gone.isEmpty() || gone.stream().anyMatch(replaced::contains)
                ? Optional.empty()
                : Optional.of("Add the rows of " + earlier.source().name() + " and keep those of " + gone.get(0)
                        + ", whose sheet the workbook no longer has. If that sheet was renamed, supersede it.");
    }

    /** Refuses to replace a sheet whose rows the table cannot tell from those of other sheets. */
    private Optional<Failure> mixedSheets(Set<String> replaced) {
        return plan.earlierSheets().stream()
                .flatMap(earlier -> earlier.mixed().stream()
                        .filter(name -> !replaced.contains(name))
                        .map(name -> new Failure(
                                "The table's rows from " + name + " do not name their sheet, so those of "
                                        + earlier.source().sheet() + " cannot be replaced alone.",
                                "Supersede " + name + " to remove them all, then load any other sheets again.")))
                .findFirst();
    }

    /** Refuses the source file as a key if earlier rows do not name their sheet, because each would be added again. */
    private Optional<Failure> unmatchedSheets() {
        if (plan.keys().stream().noneMatch(key -> key.origin() == ColumnOrigin.SOURCE_FILE)) {
            return Optional.empty();
        }
        return plan.earlierSheets().stream()
                .flatMap(earlier -> Stream.concat(earlier.same().stream(), earlier.mixed().stream())
                        .filter(name -> name.equals(earlier.source().file().recordedName()))
                        .map(name -> new Failure(
                                "The table's rows from " + name + " do not name their sheet, so the key "
                                        + earlier.source().recordedName() + " would match none of them.",
                                "Replace this file's rows once, or choose a key without the source file.")))
                .findFirst();
    }

    /** Returns the refusal of a load that would remove rows with nothing in their place, or add rows a second time. */
    public Optional<Failure> refusal() {
        List<SourceFile> archived = inspection.selection().archived();
        if (target.mode().removes() && !archived.isEmpty() && !plan.choices().skipBadFiles()) {
            return Optional.of(new Failure(
                    archived.get(0).name() + " is archived, so the table's rows would be replaced without its rows.",
                    "Restore it, or leave it out: narrow the selection, or skip bad files (--skip-bad-files)."));
        }
        if (target.mode() == Mode.UPDATE) {
            return unmatchedSheets();
        }
        if (target.mode() != Mode.REPLACE_FILES) {
            return Optional.empty();
        }
        if (ReplacedDeliveries.applyTo(plan)) {
            return DeliveryChecks.of(inspection).flatMap(DeliveryChecks::refusal);
        }
        if (!target.writeOptions().superseded().isEmpty()
                && inspection.leftOut().stream().anyMatch(LeftOutFile::bad)) {
            return Optional.of(new Failure(
                    "A file that is left out may be the one that supersedes an earlier file.",
                    "Correct it, or take it out of the selection."));
        }
        Set<String> selected =
                plan.files().stream().map(file -> file.source().addressHash()).collect(Collectors.toSet());
        Set<String> replaced = new HashSet<>(plan.replacedNames());
        return plan.sources().stream()
                .filter(file -> {
                    List<LoadedFile> earlier = replacedOfSameName(file, replaced);
                    // The files of different partitions often share a name, and none of them is a version of another.
                    boolean otherPartition = !file.partitions().isEmpty()
                            && earlier.stream()
                                    .anyMatch(one -> one.addressHash() != null
                                            && !one.addressHash().equals(file.addressHash()));
                    return (otherPartition
                                    || earlier.stream()
                                            .anyMatch(one -> !Objects.equals(
                                                    one.addressHash(),
                                                    earlier.get(0).addressHash())))
                            && earlier.stream().anyMatch(one -> !selected.contains(one.addressHash()));
                })
                .findFirst()
                .map(file -> new Failure(
                        "The table has rows from several files named " + file.recordedName()
                                + ", and does not tell them apart.",
                        "Select all of those files, or update by key."))
                .or(() -> mixedSheets(replaced));
    }
}
