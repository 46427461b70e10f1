package dev.snowchute.infer.type;

import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.Conversion;
import dev.snowchute.plan.NumberStyle;
import dev.snowchute.plan.Numeral;
import dev.snowchute.read.run.Cells;
import dev.snowchute.read.run.Numbers;
import dev.snowchute.read.run.Summary;
import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A column read as numbers with one decimal separator. */
public final class NumberEvidence extends Evidence {
    /** Network addresses and phone numbers whose groups happen to have three digits. */
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.[012]\\d\\d){3}|\\d{3} \\d{3} \\d{3}");

    private NumberStyle style;
    private int wholeDigits;
    private int scale;
    private boolean pointed;
    private boolean signed;
    private boolean allAddresses = true;
    private boolean infinite;
    private @Nullable Sighting separated;
    private @Nullable Sighting finest;
    private @Nullable Sighting zero;
    private @Nullable Sighting code;
    private @Nullable Sighting notFloat;
    private boolean scientific;

    NumberEvidence(char point) {
        style = new NumberStyle(point, "", "", false);
    }

    @Override
    @Nullable
    String misfit(Value here) {
        String text = here.text();
        Numeral numeral = here.numeral(style.point());
        if (numeral == null) {
            boolean infinity = Conversion.infinity(text) != null;
            infinite |= infinity;
            allAddresses = false;
            return infinity ? null : text.endsWith("%") ? "is a percentage" : "is not a number";
        }
        if (!style.allows(numeral)) {
            style = style.including(numeral);
            if (!style.allows(numeral)) {
                return "has another currency or thousands separator than the values before it";
            }
        }
        BigDecimal value = numeral.value();
        wholeDigits = Math.max(wholeDigits, numeral.wholeDigits());
        if (value.scale() > scale) {
            scale = value.scale();
            finest = here.sighting();
        }
        pointed |= numeral.pointed();
        signed |= value.signum() < 0;
        allAddresses = allAddresses
                && !numeral.grouping().isEmpty()
                && ADDRESS.matcher(text).matches();
        scientific |= numeral.exponent();
        if (separated == null && !here.isBareNumber() && (text.indexOf('.') >= 0 || text.indexOf(',') >= 0)) {
            separated = here.sighting();
        }
        if (zero == null && numeral.leadingZero()) {
            zero = here.sighting();
        }
        if (code == null && !numeral.pointed() && (numeral.plus() || numeral.exponent())) {
            code = here.sighting();
        }
        if (notFloat == null && !numeral.survivesAsFloat()) {
            notFloat = here.sighting();
        }
        return null;
    }

    @Override
    @Nullable
    Summary familiar(Cells cells) {
        Numbers numbers = cells.numbers(style.point());
        boolean known = !allAddresses
                && numbers.scale() <= scale
                && numbers.wholeDigits() <= wholeDigits
                && (signed || numbers.least().signum() >= 0)
                && (separated != null || numbers.scale() == 0)
                && (zero != null || !numbers.leadingZero())
                && (notFloat != null || numbers.digits() <= Numeral.FLOAT_DIGITS);
        return known ? numbers : null;
    }

    public NumberStyle style() {
        return style;
    }

    /** The first value with a point or comma: the kind that the two separators read differently. */
    public @Nullable Sighting separated() {
        return separated;
    }

    /** The most digits that a value has after the point. */
    public int scale() {
        return scale;
    }

    @Override
    public String objection() {
        if (!readsAll()) {
            return super.objection();
        }
        if (zero != null) {
            return zero + " starts with a zero";
        }
        if (allAddresses) {
            return "Its values look like addresses or phone numbers";
        }
        if (code != null && !pointed && (scientific || !signed)) {
            return code
                    + (code.value().startsWith("+")
                            ? " starts with a plus, as a phone number does"
                            : " looks like a code");
        }
        if (isExact() || (notFloat == null && (pointed || signed))) {
            return "";
        }
        return notFloat == null
                ? "Its values are not all finite numbers of up to 38 digits"
                : notFloat + " has more digits than a number can hold here";
    }

    private boolean isExact() {
        return !infinite && wholeDigits + scale <= ColumnType.MAX_DIGITS && scale < ColumnType.MAX_DIGITS;
    }

    @Override
    public ColumnType type() {
        return isExact() ? ColumnType.number(scale) : ColumnType.of(ColumnType.Kind.FLOAT);
    }

    @Override
    public String reason() {
        String what = !isExact()
                ? "Every value is a number" + (scientific ? " in a range" : ", some") + " too wide for 38 exact digits"
                : scale == 0
                        ? "Every value is a whole number"
                        : "Every value is a number; " + finest + " has the most decimals";
        return what
                + (style.point() == ',' && scale > 0 ? "; the comma is the decimal separator" : "")
                + (style.currency().isEmpty() ? "" : "; amounts are in " + style.currency());
    }
}
