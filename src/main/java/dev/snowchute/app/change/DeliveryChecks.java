package dev.snowchute.app.change;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.model.delivery.Delivery;
import dev.snowchute.model.delivery.EarlierDeliveries;
import dev.snowchute.model.delivery.ReplacedDeliveries;
import dev.snowchute.model.file.RowSource;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.model.plan.PlannedFile;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.TableColumn;
import dev.snowchute.model.target.Target;
import dev.snowchute.model.target.ValueRange;
import dev.snowchute.model.target.WriteOptions;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what stops a load from replacing earlier deliveries without a source-file column, what it could do instead, and what must be confirmed. */
public final class DeliveryChecks {
    private final Inspection inspection;
    private final LoadPlan plan;
    private final Target target;
    private final ReplacedDeliveries replaced;

    private DeliveryChecks(Inspection inspection, ReplacedDeliveries replaced) {
        this.inspection = inspection;
        this.plan = inspection.plan();
        this.target = plan.target();
        this.replaced = replaced;
    }

    /** Returns the checks; empty if the load replaces no files, or goes by a source-file column. */
    public static Optional<DeliveryChecks> of(Inspection inspection) {
        return ReplacedDeliveries.of(inspection.plan()).map(replaced -> new DeliveryChecks(inspection, replaced));
    }

    public Optional<Failure> refusal() {
        Set<String> going = replaced.all().stream().map(Delivery::addressHash).collect(Collectors.toSet());
        if (inspection.leftOut().stream()
                .anyMatch(out -> out.bad()
                        && (replaced.range().isPresent()
                                || !target.writeOptions().superseded().isEmpty()
                                || (out.unit().sheet() == null
                                        && going.contains(out.file().addressHash()))))) {
            return Optional.of(new Failure(
                    "A file that is left out may be the one that replaces the earlier rows.",
                    "Correct it, or take it out of the selection."));
        }
        return replaced.range().isPresent()
                ? replaced.range().flatMap(this::refusalOf)
                : unproven().or(this::unknownName).or(this::unknownPast);
    }

    private Optional<Failure> refusalOf(ValueRange range) {
        Optional<TableColumn> column = replaced.rangeColumn();
        if (column.isEmpty()) {
            return Optional.of(new Failure(
                    "The range " + Formats.abbreviate(range.spelling(), 120)
                            + " does not suit a column that both the files and the table have.",
                    "Name a column of dates, numbers or text. Give the least value first, and dates as YYYY-MM-DD."));
        }
        return column.filter(
                        found -> target.state().traits().masking().columns().contains(found.name()))
                .map(found -> new Failure(
                        found.name() + " has a masking policy or a tag, so its values may not select the right rows.",
                        "Give a range of another column, or update by key."));
    }

    private Optional<Failure> unproven() {
        return replaced.unproven().stream()
                .findFirst()
                .map(first -> new Failure(
                        "The rows of " + first.delivery().describe() + " cannot be told from the table's others. "
                                + first.why(),
                        "No row is removed on a guess."
                                + (first.interleaved()
                                                && first.delivery()
                                                                .load()
                                                                .files(Receipt.FileDisposition.SENT)
                                                                .size()
                                                        > 1
                                        ? " Loading all files of that load again may replace them together."
                                        : "")));
    }

    private Optional<Failure> unknownName() {
        List<String> known = Stream.concat(replaced.all().stream(), replaced.kept().stream())
                .map(Delivery::name)
                .distinct()
                .toList();
        return target.writeOptions().superseded().stream()
                .filter(name -> known.stream()
                        .noneMatch(other ->
                                other.equals(name) || RowSource.fileIn(other).equals(name)))
                .findFirst()
                .map(name -> noReceipt(name, known));
    }

    /** A file without an earlier version is only added, which is safe if the receipts show that nobody else has loaded it. */
    private Optional<Failure> unknownPast() {
        if (!target.writeOptions().superseded().isEmpty()
                || target.loadedFiles().isComplete()) {
            return Optional.empty();
        }
        return replaced.withoutEarlierVersion().stream()
                .findFirst()
                .map(file -> noReceipt(
                        file.rowSource().recordedName(),
                        replaced.kept().stream().map(Delivery::name).distinct().toList()));
    }

    private static Failure noReceipt(String name, List<String> known) {
        return new Failure(
                "No column of the table says which file each row came from, and no receipt here has rows from " + name
                        + ".",
                (known.isEmpty()
                        ? "The table's rows were loaded from another computer, or by other means."
                        : "The receipts have rows from: " + Formats.abbreviate(String.join(", ", known), 300)
                                + ". Supersede the one that this corrects."));
    }

    /** Returns the modes that can do what a refused load cannot. */
    public List<ModeOffer> alternatives() {
        if (replaced.range().isPresent() || refusal().isEmpty()) {
            return List.of();
        }
        Optional<ModeOffer> append = Optional.of(new ModeOffer(
                        "append",
                        "Append",
                        "You are asked about rows that the table has",
                        new WriteOptions(
                                Mode.APPEND,
                                List.of(),
                                List.of(),
                                target.writeOptions().deleteSources())))
                .filter(any -> replaced.all().isEmpty());
        return Stream.of(rangeOffer(), updateOffer(), append)
                .flatMap(Optional::stream)
                .toList();
    }

    /** The range covers the earlier delivery too, whose first or last rows may have been withdrawn. None is offered where it would take other deliveries' rows. */
    private Optional<ModeOffer> rangeOffer() {
        FileRanges ranges = new FileRanges(inspection);
        boolean deletes = target.writeOptions().deleteSources();
        return ranges.telling().stream()
                .filter(FileRanges::marksAPeriod)
                .filter(any -> replaced.unproven().stream().noneMatch(EarlierDeliveries.Unproven::interleaved))
                .flatMap(column -> ranges
                        .of(column)
                        .filter(own -> !own.withNulls())
                        .map(own -> replaced.all().stream()
                                .flatMap(earlier -> FileRanges.of(column, earlier).stream())
                                .reduce(own, (one, other) -> one.covering(other, TableColumn.of(column))))
                        .stream())
                .findFirst()
                .map(range -> new ModeOffer(
                        "range",
                        "Replace a range of " + range.column(),
                        "Removes all rows " + range.describe() + ", and adds these",
                        new WriteOptions(
                                Mode.REPLACE_FILES,
                                List.of(),
                                target.writeOptions().superseded(),
                                range,
                                deletes)));
    }

    private Optional<ModeOffer> updateOffer() {
        List<Column> shared = plan.loaded().stream()
                .filter(column -> column.origin() == ColumnOrigin.FIELD && target.has(column))
                .toList();
        return new KeyFinder(inspection, shared)
                .keys(target.loadedFiles().lastKey()).stream()
                        .findFirst()
                        .map(key -> key.stream().map(Column::name).toList())
                        .map(key -> new ModeOffer(
                                "update",
                                "Update by " + String.join(", ", key),
                                "Overwrites and adds rows. Withdrawn rows stay",
                                new WriteOptions(
                                        Mode.UPDATE,
                                        key,
                                        List.of(),
                                        target.writeOptions().deleteSources())));
    }

    public List<String> toConfirm() {
        if (replaced.range().isPresent()) {
            return List.of("Remove every row " + replaced.range().get().describe() + ", whichever load brought it.");
        }
        if (refusal().isPresent()) {
            return List.of();
        }
        List<Delivery> kept = replaced.kept();
        return Stream.of(
                        replaced.all().stream().flatMap(delivery -> doubtAbout(delivery, kept).stream()),
                        emptied(),
                        target.writeOptions().superseded().isEmpty() ? onlyAdded(kept) : Stream.<String>empty())
                .flatMap(sentences -> sentences)
                .toList();
    }

    /** A name alone does not say which delivery is meant if it has come from another place, or more than once. */
    private Optional<String> doubtAbout(Delivery delivery, List<Delivery> kept) {
        List<SourceFile> namesakes = plan.sources().stream()
                .filter(file ->
                        file.recordedName().equals(delivery.line().file().recordedName()))
                .toList();
        boolean samePlace =
                namesakes.stream().anyMatch(file -> file.addressHash().equals(delivery.addressHash()));
        long others = kept.stream()
                .filter(other -> other.name().equals(delivery.name())
                        && (!samePlace || other.addressHash().equals(delivery.addressHash())))
                .count();
        if (others > 0) {
            return Optional.of("Remove the rows of " + delivery.describe() + ", and keep those of "
                    + Formats.count(others, "earlier load") + " of that name.");
        }
        return namesakes.isEmpty() || samePlace
                ? Optional.empty()
                : Optional.of("Remove the rows of the " + delivery.line().file().name()
                        + " that was loaded from another place.");
    }

    private Stream<String> emptied() {
        List<PlannedFile> onlyAdded =
                target.writeOptions().superseded().isEmpty() ? replaced.withoutEarlierVersion() : List.of();
        return inspection.findings().files().stream()
                .filter(counts -> counts.accepted() == 0 && !onlyAdded.contains(counts.file()))
                .map(counts -> "Remove the rows of " + counts.file().rowSource().name()
                        + " and add none, as it has none to load.");
    }

    /** Nothing compares such a file's rows with the table's beforehand, so any delivery that might have them is named. */
    private Stream<String> onlyAdded(List<Delivery> kept) {
        DeliveryMatcher matcher = new DeliveryMatcher(inspection);
        Set<PlannedFile> files = Set.copyOf(replaced.withoutEarlierVersion());
        return inspection.findings().files().stream()
                .filter(counts -> counts.accepted() > 0 && files.contains(counts.file()))
                .flatMap(counts -> matcher
                        .likeliest(counts.file().rowSource(), counts.accepted(), kept, List.of())
                        .map(
                                earlier -> "Add the rows of " + counts.file().name() + " and keep those of "
                                        + earlier.name()
                                        + ", which may be the same. If it corrects that file, name that one as replaced (at Target, or with --supersedes).")
                        .stream());
    }
}
