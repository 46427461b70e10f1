package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.Figure;
import dev.snowchute.plan.Figure.Measure;
import dev.snowchute.plan.Origin;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoField;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out one column's {@link Figure}s, value by value. */
final class Digest {
    private final Column column;
    private long values;
    private final Total main = new Total();
    private final Total nanos = new Total();
    private final Total instants = new Total();
    private BigDecimal sum = BigDecimal.ZERO;
    private int wholeDigits;
    private final Peak decimals = new Peak();
    private final Peak least = new Peak();
    private final Peak greatest = new Peak();

    Digest(Column column) {
        this.column = column;
    }

    void add(@Nullable Object value) {
        if (value == null) {
            return;
        }
        values++;
        if (value instanceof String text) {
            main.add(text.codePointCount(0, text.length()));
        } else if (value instanceof BigDecimal number) {
            addNumber(number);
        } else if (value instanceof Double number) {
            main.add(number > Math.floor(number) ? 1 : 0);
            least.offer(-number);
            greatest.offer(number);
        } else if (value instanceof Boolean truth) {
            main.add(truth ? 1 : 0);
        } else if (value instanceof LocalDate date) {
            main.add(date.toEpochDay());
        } else {
            addClock(value);
        }
    }

    private void addNumber(BigDecimal number) {
        sum = sum.add(number);
        wholeDigits = Math.max(wholeDigits, number.precision() - number.scale());
        if (number.scale() > 0 && number.scale() >= decimals.value) {
            decimals.offer(number.stripTrailingZeros().scale());
        }
    }

    private void addClock(Object value) {
        if (value instanceof OffsetDateTime zoned) {
            instants.add(zoned.toEpochSecond());
            addClock(zoned.toLocalDateTime());
        } else if (value instanceof LocalDateTime local) {
            main.add(local.toEpochSecond(ZoneOffset.UTC));
            nanos.add(local.get(ChronoField.NANO_OF_SECOND));
        } else if (value instanceof LocalTime time) {
            main.add(time.toSecondOfDay());
            nanos.add(time.get(ChronoField.NANO_OF_SECOND));
        }
    }

    List<Figure> figures() {
        List<Figure> figures = new ArrayList<>(List.of(Figure.values(column, values)));
        // The load time is the warehouse's own.
        if (values > 0 && column.origin() != Origin.LOADED_AT) {
            figures.addAll(
                    switch (column.type().kind()) {
                        case VARCHAR -> List.of(figure(Measure.CHARACTERS, main));
                        case NUMBER -> numberFigures();
                        case FLOAT ->
                            List.of(
                                    figure(Measure.FRACTIONS, main),
                                    figure(Measure.LEAST, spelt(-least.value), least),
                                    figure(Measure.GREATEST, spelt(greatest.value), greatest));
                        case BOOLEAN -> List.of(figure(Measure.TRUTHS, main));
                        case VARIANT, BINARY -> List.<Figure>of();
                        case DATE -> List.of(figure(Measure.DAYS, main));
                        default -> clockFigures();
                    });
        }
        return figures;
    }

    private List<Figure> numberFigures() {
        int scale = column.type().scale();
        boolean summable = wholeDigits + String.valueOf(values).length() + scale <= ColumnType.MAX_DIGITS;
        BigInteger digits = sum.movePointRight(scale).toBigIntegerExact();
        Figure total = summable
                ? new Figure(column, Measure.SUM, "", new BigDecimal(digits, scale))
                : new Figure(
                        column, Measure.CHECKSUM, "", new BigDecimal(digits.mod(BigInteger.valueOf(Figure.MODULUS))));
        return decimals.value > 0
                ? List.of(total, figure(Measure.DECIMALS, String.valueOf((int) decimals.value), decimals))
                : List.of(total);
    }

    private List<Figure> clockFigures() {
        List<Figure> figures = new ArrayList<>(List.of(figure(Measure.SECONDS, main)));
        if (nanos.value().signum() != 0) {
            figures.add(figure(Measure.NANOS, nanos));
        }
        if (column.type().kind() == ColumnType.Kind.TIMESTAMP_TZ) {
            figures.add(figure(Measure.INSTANTS, instants));
        }
        return figures;
    }

    private static String spelt(double number) {
        return String.valueOf(number).replace("Infinity", "inf");
    }

    private Figure figure(Measure measure, Total total) {
        return new Figure(column, measure, "", total.value());
    }

    private Figure figure(Measure measure, String argument, Peak peak) {
        return new Figure(column, measure, argument, BigDecimal.valueOf(peak.count));
    }

    /** A sum that cannot overflow, at the speed of a long. */
    private static final class Total {
        private long small;
        private BigDecimal large = BigDecimal.ZERO;

        void add(long addend) {
            small += addend;
            if (Math.abs(small) > Long.MAX_VALUE / 2) {
                large = value();
                small = 0;
            }
        }

        BigDecimal value() {
            return large.add(BigDecimal.valueOf(small));
        }
    }

    /** The greatest value so far, and how often it came. */
    private static final class Peak {
        double value = Double.NEGATIVE_INFINITY;
        long count;

        void offer(double other) {
            if (other >= value) {
                count = other > value ? 1 : count + 1;
                value = other;
            }
        }
    }
}
