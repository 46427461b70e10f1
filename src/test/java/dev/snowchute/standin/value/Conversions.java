package dev.snowchute.standin.value;

import dev.snowchute.standin.engine.Parameters;
import dev.snowchute.standin.engine.SqlError;
import dev.snowchute.standin.value.DataType.Kind;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.time.temporal.Temporal;
import java.util.Locale;
import java.util.Set;

/** Converts values between types, under the settings that decide how text and zones are read. */
public record Conversions(ZoneId zone, int centuryStart, String dateFormat, String timeFormat, String timestampFormat) {
    public static final String AUTO = "AUTO";

    private static final Set<String> TRUE = Set.of("true", "t", "yes", "y", "on", "1");
    private static final Set<String> FALSE = Set.of("false", "f", "no", "n", "off", "0");
    private static final BigDecimal LARGEST_EPOCH = new BigDecimal("1e15");

    public Conversions withAutoFormats() {
        return new Conversions(zone, centuryStart, AUTO, AUTO, AUTO);
    }

    /** A file format's AUTO defers to the session. */
    public Conversions withFormats(String date, String time, String timestamp) {
        return new Conversions(
                zone,
                centuryStart,
                isAuto(date) ? dateFormat : date,
                isAuto(time) ? timeFormat : time,
                isAuto(timestamp) ? timestampFormat : timestamp);
    }

    /** The value's own type must be convertible: see {@link DataType#requireConvertibleTo}. */
    public Object convert(Object value, DataType type) {
        if (value == null) {
            return null;
        }
        if (value instanceof Variant variant && type.kind() != Kind.VARIANT) {
            return VariantCasts.cast(variant, type, this);
        }
        return switch (type.kind()) {
            case GEOGRAPHY -> throw SqlError.unsupported("A GEOGRAPHY value");
            case NULL -> null;
            case VARIANT -> Variant.of(value);
            case BINARY ->
                (value instanceof Binary bytes ? bytes : Binary.parse((String) value, "HEX")).fit(type.size());
            case VARCHAR -> fit(text(value), type.size());
            case NUMBER -> number(value, type);
            case FLOAT -> value instanceof Number number ? number.doubleValue() : NumberParser.floating((String) value);
            case BOOLEAN -> truth(value);
            case DATE -> temporal(value, type, dateFormat);
            case TIME -> temporal(value, type, timeFormat);
            case TIMESTAMP_NTZ, TIMESTAMP_LTZ, TIMESTAMP_TZ -> temporal(value, type, timestampFormat);
        };
    }

    public Object temporal(Object value, DataType type, String format) {
        if (value instanceof BigDecimal seconds) {
            return fromEpoch(seconds, type);
        }
        if (value instanceof String text) {
            return parse(text, type, format);
        }
        if (value instanceof LocalDateTime clock) {
            return narrow(clock, null, type);
        }
        if (value instanceof LocalDate date) {
            return narrow(date.atStartOfDay(), null, type);
        }
        OffsetDateTime moment = moment(value);
        return narrow(moment.toLocalDateTime(), moment.getOffset(), type);
    }

    /** Any date or time value as a clock reading with an offset. Only LTZ and TZ values have a real one. */
    public OffsetDateTime moment(Object value) {
        if (value instanceof Instant instant) {
            return instant.atZone(zone).toOffsetDateTime();
        }
        if (value instanceof LocalDateTime clock) {
            return clock.atOffset(ZoneOffset.UTC);
        }
        if (value instanceof LocalDate date) {
            return moment(date.atStartOfDay());
        }
        return value instanceof LocalTime time ? moment(time.atDate(LocalDate.EPOCH)) : (OffsetDateTime) value;
    }

    public String text(Object value) {
        if (value instanceof Temporal) {
            return DateTimeFormat.of(
                            Parameters.outputFormat(DataType.ofValue(value).kind()))
                    .print(moment(value));
        }
        if (value instanceof Double number) {
            return FloatPrinter.lossy(number);
        }
        return Values.text(value, zone);
    }

    private Object parse(String text, DataType type, String format) {
        BigDecimal seconds = isAuto(format) ? AutoFormats.epochSeconds(text) : null;
        if (seconds != null) {
            return fromEpoch(seconds, type);
        }
        DateTimeFormat.Reading reading = isAuto(format)
                ? AutoFormats.parse(text, type.kind(), centuryStart)
                : DateTimeFormat.of(format).parse(text, centuryStart);
        if (reading == null) {
            throw unrecognised(text, type);
        }
        return narrow(reading.clock(), reading.offset(), type);
    }

    private Object fromEpoch(BigDecimal seconds, DataType type) {
        if (seconds.abs().compareTo(LARGEST_EPOCH) > 0) {
            throw unrecognised(seconds.toPlainString(), type);
        }
        Instant instant = Instant.ofEpochSecond(
                seconds.longValue(),
                seconds.remainder(BigDecimal.ONE).movePointRight(9).longValue());
        ZoneOffset offset = type.kind() == Kind.TIMESTAMP_TZ ? zone.getRules().getOffset(instant) : ZoneOffset.UTC;
        return narrow(LocalDateTime.ofInstant(instant, offset), offset, type);
    }

    /** Drops whatever the type cannot hold; a missing offset comes from the session's zone. */
    private Object narrow(LocalDateTime exact, ZoneOffset offset, DataType type) {
        int nano = exact.toLocalTime().get(ChronoField.NANO_OF_SECOND);
        LocalDateTime clock = exact.withNano(nano - nano % (int) Math.pow(10, 9 - type.scale()));
        return switch (type.kind()) {
            case DATE -> clock.toLocalDate();
            case TIME -> clock.toLocalTime();
            case TIMESTAMP_NTZ -> clock;
            case TIMESTAMP_LTZ -> clock.atZone(offset == null ? zone : offset).toInstant();
            default -> clock.atZone(offset == null ? zone : offset).toOffsetDateTime();
        };
    }

    private static SqlError unrecognised(String text, DataType type) {
        String rest = " '" + text + "' is not recognized";
        return switch (type.kind()) {
            case DATE -> new SqlError("100040", "22007", "Date" + rest);
            case TIME -> new SqlError("100108", "22007", "Time" + rest);
            default -> new SqlError("100035", "22007", "Timestamp" + rest);
        };
    }

    private static String fit(String text, int length) {
        if (text.length() > length && text.codePointCount(0, text.length()) > length) {
            throw new SqlError(
                    "100074",
                    "54000",
                    "User character length limit (" + length + ") exceeded by string '" + text + "'");
        }
        return text;
    }

    private static BigDecimal number(Object value, DataType type) {
        BigDecimal exact;
        if (value instanceof BigDecimal number) {
            exact = number;
        } else if (value instanceof Boolean truth) {
            exact = truth ? BigDecimal.ONE : BigDecimal.ZERO;
        } else {
            exact = NumberParser.decimal(value.toString());
        }
        BigDecimal rounded = exact.setScale(type.scale(), RoundingMode.HALF_UP);
        if (rounded.precision() > type.size()) {
            throw NumberParser.outOfRange(value);
        }
        return rounded;
    }

    private static boolean truth(Object value) {
        if (value instanceof Boolean truth) {
            return truth;
        }
        if (value instanceof BigDecimal number) {
            return number.signum() != 0;
        }
        String word = value.toString().toLowerCase(Locale.ROOT);
        if (!TRUE.contains(word) && !FALSE.contains(word)) {
            throw new SqlError("100037", "22018", "Boolean value '" + value + "' is not recognized");
        }
        return TRUE.contains(word);
    }

    private static boolean isAuto(String format) {
        return format.equalsIgnoreCase(AUTO);
    }
}
