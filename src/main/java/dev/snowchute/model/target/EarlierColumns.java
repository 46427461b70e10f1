package dev.snowchute.model.target;

import java.util.Map;
import java.util.Optional;

/**
 * What an earlier load put into a table's columns, as far as their names and types do not say it.
 *
 * @param byName by the column's name in the table
 */
public record EarlierColumns(Map<String, Source> byName) {
    public static final EarlierColumns UNKNOWN = new EarlierColumns(Map.of());

    /**
     * Where a column's values came from.
     *
     * @param heading as the file wrote it; empty if it is not known
     * @param currency empty if the values had none
     */
    public record Source(String heading, String currency) {}

    public EarlierColumns {
        byName = Map.copyOf(byName);
    }

    /**
     * Returns the heading that a column had, if this one gives the same name but means something else, as Sales % does after
     * Sales $. A symbol that is only added or dropped changes nothing, unless it is % or tells two columns apart.
     */
    public Optional<String> headingUnlike(String column, String heading) {
        Source source = byName.get(column);
        // A heading that is the column's own name, as in an export of the table, has lost its symbols and shows
        // nothing.
        if (source == null
                || heading.equals(column)
                || heading.equals(source.heading())
                || !haveOneName(source.heading(), heading)) {
            return Optional.empty();
        }
        String before = Names.symbolsOf(source.heading());
        String now = Names.symbolsOf(heading);
        boolean differs = !before.equals(now)
                && ((!before.isEmpty() && !now.isEmpty())
                        || (before + now).contains("%")
                        || byName.values().stream()
                                .anyMatch(other ->
                                        Names.symbolsOf(other.heading()).equals(now)
                                                && haveOneName(other.heading(), heading)));
        return differs ? Optional.of(source.heading()) : Optional.empty();
    }

    private static boolean haveOneName(String earlier, String heading) {
        return !earlier.isEmpty()
                && !heading.isEmpty()
                && Names.comparable(earlier).equals(Names.comparable(heading));
    }

    /** Returns the currency that a column had, if it had one and that is not this one. */
    public Optional<String> currencyUnlike(String column, String currency) {
        return Optional.ofNullable(byName.get(column))
                .map(Source::currency)
                .filter(before -> !before.isEmpty() && !currency.isEmpty() && !before.equals(currency));
    }
}
