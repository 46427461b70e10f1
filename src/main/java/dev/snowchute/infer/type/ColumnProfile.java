package dev.snowchute.infer.type;

import dev.snowchute.plan.Notation;
import dev.snowchute.plan.Numeral;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What a column's values allow it to be, gathered in constant memory. */
public final class ColumnProfile {
    private final List<String> chosenNulls;
    private final NumberEvidence withPoint = new NumberEvidence('.');
    private final NumberEvidence withComma = new NumberEvidence(',');
    private final TruthEvidence truth = new TruthEvidence();
    private final List<DateEvidence> dates = new ArrayList<>();
    private final Set<String> markers = new TreeSet<>();
    private boolean padded;
    private int strangers;
    private @Nullable Sighting first;
    private @Nullable Sighting dotted;
    private final Map<Boolean, Sighting> twoWaysBySemicolons = new HashMap<>();
    private final Set<Boolean> settledBySemicolons = new HashSet<>();

    /** Starts a profile that passes over what the user has said stands for null. */
    public ColumnProfile(List<String> chosenNulls) {
        this.chosenNulls = chosenNulls;
    }

    /** Takes in a value. The file's name is empty when there is only one. */
    public void add(String field, String file, boolean semicolons, long line) {
        String text = Notation.unpadded(field);
        padded |= text.length() < field.length();
        if (chosenNulls.contains(text)) {
            return;
        }
        if (NullMarkers.isUsual(text)) {
            markers.add(text);
            return;
        }
        Supplier<Sighting> here = () -> new Sighting(text, file, line);
        if (dotted == null && text.indexOf('.') >= 0) {
            dotted = here.get();
        }
        boolean number = withPoint.add(text, here);
        number |= withComma.add(text, here);
        if (number && !file.isEmpty() && !settledBySemicolons.contains(semicolons)) {
            noteSeparator(text, semicolons, here);
        }
        truth.add(text, here);
        boolean dated = false;
        for (DateEvidence date : dates) {
            dated |= date.add(text, here);
        }
        if (!dated && strangers <= Evidence.PATIENCE) {
            strangers++;
            discoverDates(text, here);
        }
        if (first == null) {
            first = here.get();
        }
    }

    private void noteSeparator(String text, boolean semicolons, Supplier<Sighting> here) {
        if (text.indexOf('.') < 0 && text.indexOf(',') < 0) {
            return;
        }
        if (Numeral.read(text, '.') == null || Numeral.read(text, ',') == null) {
            settledBySemicolons.add(semicolons);
        } else {
            twoWaysBySemicolons.computeIfAbsent(semicolons, any -> here.get());
        }
    }

    /** A number that reads two ways, if no file that is (or is not) parted by semicolons shows its decimal separator. */
    public Optional<Sighting> unsettledIn(boolean semicolons) {
        return Optional.ofNullable(twoWaysBySemicolons.get(semicolons))
                .filter(any -> !settledBySemicolons.contains(semicolons) && settledBySemicolons.contains(!semicolons));
    }

    private void discoverDates(String text, Supplier<Sighting> here) {
        for (DateSpellings.Spelling spelling : DateSpellings.of(text)) {
            if (dates.stream().noneMatch(known -> known.date().equals(spelling.date()))) {
                DateEvidence found = new DateEvidence(spelling.date());
                Sighting earlier = first;
                if (earlier != null) {
                    found.miss(() -> earlier, found.mismatch());
                }
                found.add(text, here);
                dates.add(found);
            }
        }
    }

    /** The first value that is not null under any type; null if there is none. */
    public @Nullable Sighting first() {
        return first;
    }

    /** The first value with a point in it. */
    public @Nullable Sighting dotted() {
        return dotted;
    }

    /** Whether the column holds nothing at all, not even a null marker. */
    public boolean isBlank() {
        return first == null && markers.stream().allMatch(String::isEmpty);
    }

    public NumberEvidence numbers(char point) {
        return point == ',' ? withComma : withPoint;
    }

    public TruthEvidence truth() {
        return truth;
    }

    public List<DateEvidence> dates() {
        return Collections.unmodifiableList(dates);
    }

    /** The usual null markers that occur, the empty string among them. */
    public Set<String> markers() {
        return Collections.unmodifiableSet(markers);
    }

    public boolean padded() {
        return padded;
    }
}
