package dev.snowchute.plan;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
    private final Map<String, EarlierFile> byContent = new HashMap<>();
    private final Map<String, EarlierFile> byPlace = new HashMap<>();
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
                gone.addAll(List.of(file.tag(), file.fingerprint()));
            } else {
                byName.computeIfAbsent(file.name(), any -> new ArrayList<>()).add(file);
                byContent.put(file.fingerprint(), file);
                byContent.put(file.version(), file);
                byPlace.put(file.tag().isEmpty() ? file.name() : file.tag(), file);
            }
        }
        byContent.remove("");
        gone.remove("");
    }

    /** Judges a file; its {@code fingerprint} is empty while its rows have not all been read. */
    public Verdict judge(SourceFile file, String fingerprint) {
        EarlierFile same = byContent.getOrDefault(fingerprint, byContent.get(file.identity()));
        if (same != null) {
            return new Verdict(same.rows() == EarlierFile.Rows.UNCERTAIN ? Standing.UNCERTAIN : Standing.LOADED, same);
        }
        EarlierFile namesake = byPlace.getOrDefault(file.tag(), byPlace.get(file.recordedName()));
        if (namesake == null) {
            return Verdict.NEW;
        }
        // A warehouse's own history has only a name and a time.
        boolean untouched = namesake.version().isEmpty()
                && (namesake.fingerprint().isEmpty() || fingerprint.isEmpty())
                && namesake.loaded() != null
                && !file.modified().isAfter(namesake.loaded());
        return new Verdict(untouched ? Standing.LOADED : Standing.CHANGED, namesake);
    }

    /** Whether Snowflake may skip this file although the table no longer has its rows. */
    public boolean wasRemoved(SourceFile file, String fingerprint) {
        return gone.contains(file.tag()) || gone.contains(fingerprint);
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
