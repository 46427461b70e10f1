package dev.snowchute.plan;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that a table has taken rows from, by which a file about to be loaded is new, loaded or changed. */
public final class Ledger {
    public static final Ledger EMPTY = new Ledger(List.of());

    public enum Standing {
        NEW,
        LOADED,
        CHANGED,
        UNCERTAIN
    }

    /** A file's standing, with the earlier file that decided it. */
    public record Verdict(Standing standing, @Nullable EarlierFile earlier) {
        public static final Verdict NEW = new Verdict(Standing.NEW, null);
    }

    private final List<EarlierFile> files;
    private final Set<String> loads;
    private final Map<String, EarlierFile> byRows = new HashMap<>();
    private final Map<String, List<EarlierFile>> byVersion = new HashMap<>();
    private final Map<String, List<EarlierFile>> byPlace = new HashMap<>();
    private final Instant lastRecorded;
    private final Map<String, List<EarlierFile>> byName = new LinkedHashMap<>();
    private final Set<String> gone = new HashSet<>();

    public Ledger(List<EarlierFile> files) {
        this(files, Set.of(), Instant.EPOCH);
    }

    /**
     * Indexes the files, which come oldest first.
     *
     * @param loads the ids of the receipts that were taken into account
     * @param lastRecorded the time of the table's latest line of history, by the warehouse's clock
     */
    public Ledger(List<EarlierFile> files, Set<String> loads, Instant lastRecorded) {
        this.lastRecorded = lastRecorded;
        this.files = List.copyOf(files);
        this.loads = Set.copyOf(loads);
        for (EarlierFile file : files) {
            if (file.gone()) {
                gone.addAll(List.of(file.tag(), rowsIn(file.fingerprint())));
            } else {
                byName.computeIfAbsent(file.name(), any -> new ArrayList<>()).add(file);
                byRows.put(rowsIn(file.fingerprint()), file);
                byVersion
                        .computeIfAbsent(file.version(), any -> new ArrayList<>())
                        .add(file);
                byPlace.computeIfAbsent(file.tag().isEmpty() ? file.name() : file.tag(), any -> new ArrayList<>())
                        .add(file);
            }
        }
        byRows.remove("");
        gone.remove("");
    }

    /** What a file is judged and recorded by: the hash of its rows and, in a workbook, a slash and their sheet. */
    public static String fingerprintOf(FileTally tally) {
        return tally.fingerprint() + (tally.file().format() instanceof SheetFormat format ? "/" + format.sheet() : "");
    }

    private static String rowsIn(String fingerprint) {
        return fingerprint.split("/", 2)[0];
    }

    /** Empty unless it is known to be a sheet's. */
    public static String sheetIn(String fingerprint) {
        return fingerprint.contains("/") ? fingerprint.split("/", 2)[1] : "";
    }

    private static Optional<EarlierFile> latest(@Nullable List<EarlierFile> files, Predicate<EarlierFile> wanted) {
        return Stream.ofNullable(files).flatMap(List::stream).filter(wanted).reduce((earlier, later) -> later);
    }

    /**
     * Judges a file. Read with other options it is still the same file; only another sheet is other data.
     *
     * @param fingerprint see {@link #fingerprintOf}; empty for a file that has not been read
     */
    public Verdict judge(SourceFile file, String fingerprint) {
        String sheet = sheetIn(fingerprint);
        EarlierFile same = Optional.ofNullable(byRows.get(rowsIn(fingerprint)))
                .or(() -> latest(
                        byVersion.get(file.identity()),
                        earlier -> sheet.isEmpty() || sheet.equals(sheetIn(earlier.fingerprint()))))
                .orElse(null);
        if (same != null) {
            return new Verdict(same.rows() == EarlierFile.Rows.UNCERTAIN ? Standing.UNCERTAIN : Standing.LOADED, same);
        }
        // In another version of the workbook, another name may be the same sheet renamed.
        EarlierFile namesake = latest(
                        byPlace.getOrDefault(file.tag(), byPlace.get(file.recordedName())),
                        earlier -> !earlier.version().equals(file.identity())
                                || sheetIn(earlier.fingerprint()).isEmpty())
                .orElse(null);
        if (namesake == null) {
            return Verdict.NEW;
        }
        // A warehouse's own history has only a name and a time.
        boolean untouched = namesake.version().isEmpty()
                && (namesake.fingerprint().isEmpty() || rowsIn(fingerprint).isEmpty())
                && namesake.loaded() != null
                && !file.modified().isAfter(namesake.loaded());
        return new Verdict(untouched ? Standing.LOADED : Standing.CHANGED, namesake);
    }

    /** Whether Snowflake may skip this file although the table no longer has its rows. */
    public boolean wasRemoved(SourceFile file, String fingerprint) {
        return gone.contains(file.tag()) || gone.contains(rowsIn(fingerprint));
    }

    /** The names whose rows go when these files replace their own and others. Rows corrected apart go with their file. */
    public List<String> replacedBy(List<SourceFile> sent, List<String> superseded) {
        Set<String> names = new LinkedHashSet<>();
        sent.forEach(file -> names.add(file.recordedName()));
        names.addAll(superseded);
        Set<String> tags = sent.stream().map(SourceFile::tag).collect(Collectors.toCollection(HashSet::new));
        List<String> found = List.copyOf(names);
        // A correction can have corrections of its own.
        while (!found.isEmpty()) {
            found.forEach(name -> named(name).forEach(file -> tags.add(file.tag())));
            tags.remove("");
            found = byName.keySet().stream()
                    .filter(name -> !names.contains(name) && tags.contains(SourceFile.correctedTag(name)))
                    .toList();
            names.addAll(found);
        }
        return List.copyOf(names);
    }

    public boolean knows(String load) {
        return loads.contains(load);
    }

    /** The names of the files whose rows are still there. */
    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    public List<EarlierFile> named(String name) {
        return byName.getOrDefault(name, List.of());
    }

    public Instant lastRecorded() {
        return lastRecorded;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ledger that
                && files.equals(that.files)
                && loads.equals(that.loads)
                && lastRecorded.equals(that.lastRecorded);
    }

    @Override
    public int hashCode() {
        return files.hashCode();
    }

    public Ledger and(List<EarlierFile> more) {
        return new Ledger(Stream.concat(files.stream(), more.stream()).toList(), loads, lastRecorded);
    }
}
