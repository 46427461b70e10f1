package dev.snowchute.model.type;

import dev.snowchute.model.plan.Column;
import dev.snowchute.model.type.ColumnType.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How Java reads a field into a column. {@code sql.ColumnSql} says the same in SQL; a test holds the two together. */
public final class Conversion {
    private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "on", "1");
    private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "off", "0");

    private Conversion() {}

    /**
     * The value as it would be loaded: null, a String, BigDecimal, Double, Boolean or one of java.time's values; or
     * a {@link ConversionError}.
     */
    public static @Nullable Object read(Column column, @Nullable String field) {
        ValueFormat valueFormat = column.valueFormat();
        String text = field != null && valueFormat.padded() ? ValueFormat.unpadded(field) : field;
        if (text == null || valueFormat.nulls().contains(text)) {
            return column.required() ? ConversionError.MISSING : null;
        }
        return switch (column.type().kind()) {
            case VARCHAR -> text(column, text);
            case NUMBER, FLOAT -> number(column, text);
            case BOOLEAN -> truth(text);
            // RowConverter checks that the text is valid JSON.
            case VARIANT -> new EncodedValue(text);
            case BINARY -> bytes(column.type(), text);
            case DATE, TIME, TIMESTAMP_NTZ, TIMESTAMP_LTZ, TIMESTAMP_TZ -> temporal(column, text);
        };
    }

    /** Whether a field that loads is rounded, cut or otherwise changed with the user's consent. */
    public static boolean changes(Column column, @Nullable String field) {
        return !column.accepted().isEmpty() && read(column.withoutConsent(), field) instanceof ConversionError;
    }

    private static Object text(Column column, String text) {
        int longest = column.type().length();
        if (text.length() <= longest || text.codePointCount(0, text.length()) <= longest) {
            return text;
        }
        return changed(column, LossyChange.CUT, text.substring(0, text.offsetByCodePoints(0, longest)));
    }

    private static Object bytes(ColumnType type, String hex) {
        if (hex.length() % 2 != 0 || !hex.chars().allMatch(HexFormat::isHexDigit)) {
            return new ConversionError("is not bytes written in hex", null);
        }
        return hex.length() / 2 > (type.size() == 0 ? ColumnType.DEFAULT_BYTES : type.size())
                ? tooLarge(type)
                : new EncodedValue(hex.toUpperCase(Locale.ROOT));
    }

    private static Object truth(String text) {
        String word = text.toLowerCase(Locale.ROOT);
        boolean truth = TRUE.contains(word);
        return truth || FALSE.contains(word) ? truth : new ConversionError("is not true or false", null);
    }

    /** The infinity that this text spells in a way Snowflake reads, or null. */
    public static @Nullable Double infinity(String text) {
        if (text.equalsIgnoreCase("inf")) {
            return Double.POSITIVE_INFINITY;
        }
        return text.equalsIgnoreCase("-inf") ? Double.valueOf(Double.NEGATIVE_INFINITY) : null;
    }

    private static Object number(Column column, String text) {
        ColumnType type = column.type();
        NumberStyle style = column.valueFormat().number();
        ParsedNumber parsed = style.currency().isEmpty()
                ? ParsedNumber.read(text, style.point())
                : ParsedNumber.readAmount(text, style.point());
        if (parsed == null || !style.allows(parsed)) {
            Double special = text.equals("NaN") ? Double.valueOf(Double.NaN) : infinity(text);
            return special != null && type.kind() == Kind.FLOAT
                    ? special
                    : new ConversionError(
                            parsed == null ? "is not a number" : "has another currency or separator", null);
        }
        if (parsed.leadingZero() && !column.accepted().contains(LossyChange.DROP_ZEROS)) {
            return ConversionError.of(LossyChange.DROP_ZEROS);
        }
        if (type.kind() == Kind.FLOAT) {
            double near = parsed.value().doubleValue();
            if (Double.isInfinite(near)) {
                return tooLarge(type);
            }
            return parsed.survivesAsFloat() ? Double.valueOf(near) : changed(column, LossyChange.ROUND, near);
        }
        BigDecimal exact = parsed.value();
        BigDecimal kept = exact.scale() <= type.scale() ? exact : exact.setScale(type.scale(), RoundingMode.HALF_UP);
        if (kept.signum() != 0 && kept.precision() - kept.scale() > type.size() - type.scale()) {
            return tooLarge(type);
        }
        return exact.scale() <= type.scale() || kept.compareTo(exact) == 0
                ? kept
                : changed(column, LossyChange.ROUND, kept);
    }

    private static ConversionError tooLarge(ColumnType type) {
        return new ConversionError("is too large for " + type, null);
    }

    private static Object temporal(Column column, String text) {
        ValueFormat valueFormat = column.valueFormat();
        for (DatePattern pattern : valueFormat.patterns()) {
            Temporal value = pattern.read(text, valueFormat.century());
            if (value != null) {
                return fitted(column, value);
            }
            // As in SQL, the first pattern of the right shape decides.
            if (pattern.shape().matcher(text).matches()) {
                break;
            }
        }
        String what = column.type().kind() == Kind.TIME ? "is not a time" : "is not a date";
        return new ConversionError(
                valueFormat.patterns().isEmpty()
                        ? what
                        : what + " written " + valueFormat.patterns().get(0),
                null);
    }

    private static Object fitted(Column column, Temporal value) {
        Kind kind = column.type().kind();
        if (value instanceof LocalTime time) {
            return kind == Kind.TIME ? cutToScale(column, time) : new ConversionError("has no date", null);
        }
        if (kind == Kind.TIME) {
            return new ConversionError("is a date, not a time of day", null);
        }
        if (value instanceof OffsetDateTime zoned && kind.isZoned()) {
            // TIMESTAMP_LTZ keeps the instant but not the offset.
            boolean losesOffset =
                    kind == Kind.TIMESTAMP_LTZ && !zoned.getOffset().equals(ZoneOffset.UTC);
            return losesOffset
                    ? changed(
                            column,
                            LossyChange.DROP_OFFSET,
                            cutToScale(column, zoned.withOffsetSameInstant(ZoneOffset.UTC)))
                    : cutToScale(column, zoned);
        }
        if (value instanceof OffsetDateTime zoned) {
            return changed(column, LossyChange.DROP_OFFSET, fitted(column, zoned.toLocalDateTime()));
        }
        if (kind == Kind.DATE) {
            return value instanceof LocalDateTime local && !local.toLocalTime().equals(LocalTime.MIDNIGHT)
                    ? changed(column, LossyChange.CUT, local.toLocalDate())
                    : LocalDate.from(value);
        }
        LocalDateTime local = value instanceof LocalDate date ? date.atStartOfDay() : (LocalDateTime) value;
        return kind.isZoned()
                ? changed(column, LossyChange.ASSUME_UTC, cutToScale(column, local.atOffset(ZoneOffset.UTC)))
                : cutToScale(column, local);
    }

    private static Object cutToScale(Column column, Temporal value) {
        int nanos = value.get(ChronoField.NANO_OF_SECOND);
        int excess = nanos == 0
                ? 0
                : nanos % (int) Math.pow(10, ColumnType.NANOS - column.type().scale());
        return excess == 0
                ? value
                : changed(column, LossyChange.CUT, value.with(ChronoField.NANO_OF_SECOND, nanos - excess));
    }

    private static Object changed(Column column, LossyChange change, Object result) {
        return column.accepted().contains(change) ? result : ConversionError.of(change);
    }
}
