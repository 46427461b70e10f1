package dev.snowchute.plan;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The files that a table has taken rows from, by which a file about to be loaded is new, loaded or changed. */
public final class Ledger {
    public static final Ledger EMPTY = new Ledger(List.of(), Set.of());

    public enum Standing {
        NEW,
        LOADED,
        CHANGED
    }

    /** A file's standing, with the earlier file that decided it. */
    public record Verdict(Standing standing, @Nullable EarlierFile earlier) {
        public static final Verdict NEW = new Verdict(Standing.NEW, null);
    }

    private final List<EarlierFile> files;
    private final Set<String> loads;
    private final Map<String, EarlierFile> byContent = new HashMap<>();
    private final Map<String, EarlierFile> byPlace = new HashMap<>();
    private final Set<String> gone = new HashSet<>();

    /**
     * Indexes the files, which come oldest first.
     *
     * @param loads the ids of the receipts that were taken into account
     */
    public Ledger(List<EarlierFile> files, Set<String> loads) {
        this.files = List.copyOf(files);
        this.loads = Set.copyOf(loads);
        for (EarlierFile file : files) {
            if (file.gone()) {
                gone.addAll(List.of(file.tag(), file.fingerprint()));
            } else {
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
            return new Verdict(Standing.LOADED, same);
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
    public List<String> names() {
        return files.stream()
                .filter(file -> !file.gone())
                .map(EarlierFile::name)
                .distinct()
                .toList();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Ledger that && files.equals(that.files) && loads.equals(that.loads);
    }

    @Override
    public int hashCode() {
        return files.hashCode();
    }
}
