package dev.snowchute.app.recipe;

import static java.util.Objects.requireNonNull;

import dev.snowchute.app.Workspace;
import dev.snowchute.app.advice.LoadFigures;
import dev.snowchute.app.connection.DestinationHandle;
import dev.snowchute.app.history.JournalService;
import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.app.load.LoadSession;
import dev.snowchute.model.account.Account;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.model.plan.LeftOutFile;
import dev.snowchute.model.plan.Question;
import dev.snowchute.model.receipt.Fingerprint;
import dev.snowchute.model.receipt.Impact;
import dev.snowchute.model.receipt.Receipt;
import dev.snowchute.model.target.Mode;
import dev.snowchute.model.target.ObjectName;
import dev.snowchute.model.target.Target;
import dev.snowchute.source.Selection;
import dev.snowchute.task.Formats;
import dev.snowchute.task.Progress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The loads that a run must make, if its recipe updates or replaces rows. Making one twice doubles nothing, but an old file
 * must not overwrite what a later one has brought. It goes by the table's receipts.
 */
public final class PendingLoads {
    /** How many loads a file is held against to see whether it was passed over. */
    private static final int LATEST_LOADS = 20;

    private final Mode mode;

    /** The loads that stand, oldest first. */
    private final List<Receipt> loads;

    /** What the latest load of each address took from it: a line, or one for each sheet. */
    private final Map<String, List<Receipt.FileLine>> byAddress = new HashMap<>();

    private final Map<String, SourceFile> byRowsHash = new HashMap<>();
    private final List<Selection> selections = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();

    /**
     * @param ready the matching files that are not being written
     * @param receipts the table's, oldest first
     */
    PendingLoads(RecipeRun recipe, Selection matching, Selection ready, List<Receipt> receipts) {
        mode = recipe.writeOptions().mode();
        loads = standing(receipts);
        loads.forEach(this::record);
        Set<SourceFile> unfinished = new HashSet<>(matching.files());
        ready.files().forEach(unfinished::remove);
        List<SourceFile> all = Stream.concat(matching.files().stream(), matching.archived().stream())
                .toList();
        if (mode == Mode.REPLACE) {
            List<SourceFile> delivery =
                    all.isEmpty() ? all : recipe.replacement().among(all);
            if (delivery.stream().noneMatch(unfinished::contains) && !isInPlace(delivery)) {
                add(matching, delivery, recipe.replacement() == Replacement.ALL);
            }
        } else {
            List<SourceFile> pending = withoutPassedOver(DeliveryOrder.sort(all).stream()
                    .filter(file -> !isTaken(file))
                    .toList());
            if (mode == Mode.UPDATE) {
                DeliveryOrder.refuseIfInDoubt(pending, all);
                // The same key may be in several files, so each is a load of its own, and none overtakes an unfinished
                // one.
                pending.stream()
                        .takeWhile(file -> !unfinished.contains(file))
                        .forEach(file -> add(matching, List.of(file), false));
            } else {
                add(
                        matching,
                        pending.stream()
                                .filter(file -> !unfinished.contains(file))
                                .toList(),
                        false);
            }
        }
    }

    /** Finds the loads by the destination's receipts and its table. Fails while another load has one of the files. */
    public static PendingLoads in(DestinationHandle into, RecipeRun recipe, Selection matching, Selection ready) {
        return in(into, recipe.target(), recipe, matching, ready);
    }

    /** Finds the loads into this target, which need not be the recipe's own. */
    public static PendingLoads in(
            DestinationHandle into, Target asked, RecipeRun recipe, Selection matching, Selection ready) {
        ObjectName table = into.snowflake()
                .map(snowflake -> snowflake.withDefaults(asked).table())
                .orElseGet(() -> into.qualify(asked.table()));
        List<Receipt> journalled = into.workspace().journalService().recover(into.destination(), table);
        JournalService.refuseIfLoading(journalled, matching.files());
        return new PendingLoads(
                recipe,
                matching,
                ready,
                unlessEmptied(
                        into.destination().receipts(table, journalled),
                        into.state(table).rows()));
    }

    /** Returns the files of a recipe's next load by the journal alone, or of its latest if none is pending. For a recipe that appends, that is all of them. */
    public static Selection nextOf(RecipeRun recipe, Selection matching, Workspace workspace) {
        if (recipe.writeOptions().mode() == Mode.APPEND) {
            return matching;
        }
        return new PendingLoads(recipe, matching, matching, journalled(recipe, workspace))
                .selections.stream()
                        .findFirst()
                        .or(() -> new PendingLoads(recipe, matching, matching, List.of())
                                .selections.stream().reduce((earlier, later) -> later))
                        .orElse(matching)
                        .unlessAllArchived();
    }

    /** Returns those of the files that, by the journal alone, no load into the recipe's table has taken as they are now. */
    public static List<SourceFile> untaken(RecipeRun recipe, List<SourceFile> files, Workspace workspace) {
        PendingLoads known = new PendingLoads(recipe, Selection.NONE, Selection.NONE, journalled(recipe, workspace));
        return files.stream().filter(file -> !known.isTaken(file)).toList();
    }

    private static List<Receipt> journalled(RecipeRun recipe, Workspace workspace) {
        String connection = recipe.recipe().connection();
        return (connection.isEmpty()
                        ? Stream.of(recipe.recipe().practice())
                        : workspace.accounts().all().stream()
                                .filter(account -> account.name().equals(connection))
                                .map(Account::destinationId))
                .findFirst()
                .map(id -> workspace
                        .journalService()
                        .journal()
                        .of(id, recipe.target().table())
                        .receipts())
                .orElse(List.of());
    }

    /** Returns the committed loads that were not undone, since the table was last empty. */
    private static List<Receipt> standing(List<Receipt> receipts) {
        Set<String> undone = receipts.stream()
                .filter(Receipt::committed)
                .flatMap(receipt -> Stream.ofNullable(receipt.undoes()))
                .collect(Collectors.toSet());
        List<Receipt> loads = new ArrayList<>();
        for (Receipt receipt : receipts) {
            if (receipt.committed() && !receipt.isUndo() && !undone.contains(receipt.id())) {
                if (receipt.start().rows() == 0 && hasLeftRows(loads)) {
                    loads.clear();
                }
                loads.add(receipt);
            }
        }
        return loads;
    }

    private static boolean hasLeftRows(List<Receipt> loads) {
        return !loads.isEmpty() && LoadFigures.of(loads.get(loads.size() - 1)).rowsAfter() > 0;
    }

    /** Returns the receipts that still count for a table with this many rows: none if someone has emptied it. */
    private static List<Receipt> unlessEmptied(List<Receipt> receipts, long rows) {
        return rows == 0 && hasLeftRows(standing(receipts)) ? List.of() : receipts;
    }

    private void record(Receipt load) {
        List<Receipt.FileLine> sent = load.files(Receipt.FileDisposition.SENT);
        byAddress.putAll(
                sent.stream().collect(Collectors.groupingBy(line -> line.file().address())));
        sent.stream()
                .filter(line -> line.fingerprint().rowsHash() != null)
                .forEach(
                        line -> byRowsHash.put(requireNonNull(line.fingerprint().rowsHash()), line.file()));
    }

    private List<Receipt.FileLine> takenFrom(SourceFile file) {
        return byAddress.getOrDefault(file.address(), List.of());
    }

    private boolean isTaken(SourceFile file) {
        return takenFrom(file).stream().anyMatch(line -> line.file().version().equals(file.version()));
    }

    private List<Receipt.FileLine> latestReplacement() {
        return loads.stream()
                .filter(load -> load.mode().startsAfresh())
                .reduce((earlier, later) -> later)
                .map(load -> load.files(Receipt.FileDisposition.SENT))
                .orElse(List.of());
    }

    private boolean isInPlace(List<SourceFile> delivery) {
        return Set.copyOf(delivery)
                .equals(latestReplacement().stream().map(Receipt.FileLine::file).collect(Collectors.toSet()));
    }

    /** Leaves out the files that were there when an update by a later file was made without them, as when the recipe was saved. */
    private List<SourceFile> withoutPassedOver(List<SourceFile> files) {
        if (mode != Mode.UPDATE || loads.isEmpty()) {
            return files;
        }
        List<Receipt> latest = loads.subList(Math.max(0, loads.size() - LATEST_LOADS), loads.size());
        Map<Boolean, List<SourceFile>> passedOver = files.stream()
                .collect(Collectors.partitioningBy(file -> takenFrom(file).isEmpty()
                        && latest.stream()
                                .anyMatch(load -> file.modified().isBefore(load.started())
                                        && load.files(Receipt.FileDisposition.SENT).stream()
                                                .allMatch(line -> DeliveryOrder.isNamedBefore(file, line.file())))));
        List<SourceFile> out = requireNonNull(passedOver.get(true));
        if (!out.isEmpty()) {
            notes.add("Left out, so that older values do not overwrite those of later files: "
                    + Formats.abbreviate(out.stream().map(SourceFile::name).collect(Collectors.joining(", ")), 200)
                    + ". To apply one all the same, load it by hand.");
        }
        return requireNonNull(passedOver.get(false));
    }

    /** @param wholeFolder whether a broken link among the matches may stand for a missing part */
    private void add(Selection matching, List<SourceFile> files, boolean wholeFolder) {
        if (!files.isEmpty()) {
            Map<Boolean, List<SourceFile>> archived =
                    files.stream().collect(Collectors.partitioningBy(Set.copyOf(matching.archived())::contains));
            selections.add(new Selection(
                    requireNonNull(archived.get(false)),
                    matching.leftOut(),
                    matching.missed(),
                    requireNonNull(archived.get(true)),
                    wholeFolder ? matching.special() : List.of(),
                    matching.tableNotes()));
        }
    }

    /** Returns the files of each load in order, apart from these. Reading them may still show that some are {@link #needless}. */
    public List<Selection> without(Set<SourceFile> done) {
        return selections.stream()
                .map(selection -> selection.with(selection.files().stream()
                        .filter(file -> !done.contains(file))
                        .toList()))
                .filter(selection -> !selection.files().isEmpty() || !done.containsAll(selection.archived()))
                .toList();
    }

    /** Returns sentences on the files that no load takes. */
    public List<String> notes() {
        return List.copyOf(notes);
    }

    /**
     * Returns the files whose rows show that they bring nothing new, each with a sentence that says why. A
     * replacement needs all of its files or none. An update also passes over a bad file that the user skips.
     */
    public Map<SourceFile, String> needless(Inspection inspection) {
        if (mode == Mode.UPDATE
                && inspection.loadsNothing()
                && inspection.plan().choices().skipBadFiles()) {
            return inspection.leftOut().stream()
                    .collect(Collectors.toMap(LeftOutFile::file, LeftOutFile::why, (first, second) -> first));
        }
        Map<SourceFile, List<Fingerprint>> found = new LinkedHashMap<>();
        inspection
                .findings()
                .files()
                .forEach(counts -> found.computeIfAbsent(counts.file().source(), any -> new ArrayList<>())
                        .add(Fingerprint.of(counts)));
        Map<SourceFile, String> needless = new LinkedHashMap<>();
        found.forEach((file, rows) -> {
            if (rows.stream().allMatch(sheet -> sheet.rowsHash() != null)) {
                whyNeedless(file, rows, inspection.plan().choices()).ifPresent(why -> needless.put(file, why));
            }
        });
        if (mode != Mode.REPLACE) {
            return needless;
        }
        Set<String> inPlace =
                latestReplacement().stream().map(line -> line.file().address()).collect(Collectors.toSet());
        boolean unchanged = needless.size() == found.size();
        if (unchanged
                && inPlace.equals(
                        found.keySet().stream().map(SourceFile::address).collect(Collectors.toSet()))) {
            return needless;
        }
        return Map.of();
    }

    private Optional<String> whyNeedless(SourceFile file, List<Fingerprint> rows, Choices choices) {
        List<Receipt.FileLine> taken = takenFrom(file);
        if (!taken.isEmpty()) {
            return taken.stream().map(Receipt.FileLine::fingerprint).toList().equals(rows)
                    ? Optional.of(file.name() + " has the same rows as when it was loaded.")
                    : Optional.empty();
        }
        // The next file of a series may rightly repeat an earlier one. A file under any other name is a copy.
        SourceFile original = byRowsHash.get(rows.get(0).rowsHash());
        boolean copy = original != null
                && mode != Mode.REPLACE
                && rows.stream().allMatch(sheet -> original.equals(byRowsHash.get(sheet.rowsHash())))
                && !choices.answered(Question.Kind.LOADED_FILES, Choices.APPEND)
                && (choices.answered(Question.Kind.LOADED_FILES, Choices.SKIP)
                        || !DeliveryOrder.seriesOf(file).equals(DeliveryOrder.seriesOf(original)));
        return copy
                ? Optional.of(file.name() + " has the same rows as "
                        + requireNonNull(original).name() + ", which has been loaded.")
                : Optional.empty();
    }

    /** Returns a session that needs confirming if the load is too unusual to be made unwatched, and removes no more rows than were counted. */
    public LoadSession guarding(LoadSession session, Progress progress) {
        Inspection inspection = session.inspection();
        long rows = inspection.plan().target().state().rows();
        // Counting an update takes a trial of the whole load, so it is counted only if it could be unusual.
        if (mode == Mode.UPDATE
                && RemovalLimit.exceeded(mode, new Impact(inspection.findings().accepted(), 0), rows, earlierImpacts())
                        .isEmpty()) {
            return session;
        }
        Impact impact = session.forecast(progress);
        return session.requiringForecast(impact).alsoRequiring(unusual(inspection, impact));
    }

    /** Returns a sentence to confirm for each way in which a load with this impact is unusual. */
    public List<String> unusual(Inspection inspection, Impact impact) {
        long rows = inspection.plan().target().state().rows();
        return Stream.concat(
                        stepBack(inspection).stream(),
                        RemovalLimit.exceeded(mode, impact, rows, earlierImpacts()).stream())
                .toList();
    }

    /** Returns a sentence if these files would replace those of a delivery whose names come later. */
    private Optional<String> stepBack(Inspection inspection) {
        List<SourceFile> files = inspection.plan().sources();
        return latestReplacement().stream()
                .map(Receipt.FileLine::file)
                .findFirst()
                .filter(current -> mode == Mode.REPLACE
                        && latestReplacement().stream()
                                .noneMatch(line -> files.stream()
                                        .anyMatch(file -> file.address()
                                                .equals(line.file().address())))
                        && DeliveryOrder.isNamedBefore(files.get(0), current))
                .map(current -> "Replace the rows of " + current.name() + " with those of "
                        + files.get(0).name() + ", whose name comes earlier.");
    }

    /** Returns what the latest loads in this mode did, the latest first. */
    private List<Impact> earlierImpacts() {
        List<Impact> impacts = loads.stream()
                .filter(load -> load.mode() == mode)
                .map(Receipt::impact)
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.reverse(impacts);
        return impacts;
    }
}
