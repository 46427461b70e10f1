package dev.snowchute.infer.format;

import dev.snowchute.infer.type.DateSpellings;
import dev.snowchute.infer.type.NullMarkers;
import dev.snowchute.plan.Numeral;

/** What a cell looks like at a glance. */
enum Look {
    NOTHING,
    NUMBER,
    DATE,
    TRUTH,
    WORDS;

    static Look of(String cell) {
        if (cell.isEmpty() || NullMarkers.isUsual(cell)) {
            return NOTHING;
        }
        if (isNumber(cell)) {
            return NUMBER;
        }
        if (cell.equalsIgnoreCase("true") || cell.equalsIgnoreCase("false")) {
            return TRUTH;
        }
        return DateSpellings.isAny(cell) ? DATE : WORDS;
    }

    static boolean isNumber(String cell) {
        String bare = cell.endsWith("%") ? cell.substring(0, cell.length() - 1) : cell;
        return Numeral.read(bare, '.') != null || Numeral.read(bare, ',') != null;
    }

    boolean isValue() {
        return this != NOTHING && this != WORDS;
    }
}
