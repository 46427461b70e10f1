package dev.snowchute.check;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.Conversion;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.DigitTemplate;
import dev.snowchute.read.run.Cells;
import dev.snowchute.read.run.Numbers;
import dev.snowchute.read.run.Spellings;
import dev.snowchute.read.run.Summary;
import dev.snowchute.read.run.Texts;
import dev.snowchute.read.run.Times;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The cells of a run that {@link Conversion} would take just as they are, summed up.
 *
 * @param extremes values among which are the least and the greatest
 */
record Usual(Summary summary, List<Object> extremes) {
    private static final int MICROS = 6;

    /** Null if the column has no simple form, or if some cell of that form does not fit. */
    static @Nullable Usual of(Column column, Cells all) {
        Cells cells = all.without(column.notation().nulls());
        ColumnType type = column.type();
        Usual usual = switch (type.kind()) {
            case VARCHAR -> texts(type, cells.texts());
            case NUMBER ->
                numbers(type, cells.numbers(column.notation().number().point()));
            case BOOLEAN -> truths(column, cells.spellings());
            case DATE, TIMESTAMP_NTZ, TIMESTAMP_TZ -> times(column, cells);
            case FLOAT, TIME, TIMESTAMP_LTZ, VARIANT, BINARY -> null;
        };
        return usual == null || (column.required() && usual.summary.nulls() > 0) ? null : usual;
    }

    private static @Nullable Usual texts(ColumnType type, Texts texts) {
        return texts.longest() <= type.length() ? between(texts, texts.least(), texts.greatest()) : null;
    }

    private static @Nullable Usual numbers(ColumnType type, Numbers numbers) {
        boolean fit = !numbers.leadingZero()
                && numbers.scale() <= type.scale()
                && numbers.wholeDigits() <= type.size() - type.scale();
        return fit ? between(numbers, numbers.least(), numbers.greatest()) : null;
    }

    private static @Nullable Usual truths(Column column, Spellings spellings) {
        List<Object> truths = new ArrayList<>();
        for (String text : spellings.counts().keySet()) {
            if (!(Conversion.read(column, text) instanceof Boolean truth)) {
                return null;
            }
            truths.add(truth);
        }
        return new Usual(spellings, truths);
    }

    private static @Nullable Usual times(Column column, Cells cells) {
        List<DatePattern> patterns = column.notation().patterns();
        DigitTemplate template = patterns.isEmpty() ? null : patterns.get(0).template();
        if (template == null || patterns.get(0).kind() != column.type().kind()) {
            return null;
        }
        Times times = cells.times(template);
        if (times.count() == 0) {
            return new Usual(times, List.of());
        }
        boolean fit = times.nanos() == 0 || column.type().scale() >= (times.subMicro() ? ColumnType.NANOS : MICROS);
        return fit ? between(times, times.least(), times.greatest()) : null;
    }

    private static Usual between(Summary summary, Object least, Object greatest) {
        return new Usual(summary, summary.count() == 0 ? List.of() : List.of(least, greatest));
    }
}
