package dev.snowchute.infer.format;

import dev.snowchute.plan.Dialect;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Role;
import dev.snowchute.read.csv.Tokenizer;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** The first records of a sample under one dialect, leaving out those that hold nothing. */
record Glimpse(List<RawRecord> records, int width) {
    private static final int MOST_RECORDS = 300;
    private static final int A_TABLE = 20;

    static Glimpse of(String text, String name, Dialect dialect, int skipLines) {
        List<RawRecord> records = new ArrayList<>();
        try (Tokenizer tokens = new Tokenizer(new StringReader(text), name, dialect)) {
            int skipped = 0;
            while (skipped < skipLines && tokens.nextLine() != null) {
                skipped++;
            }
            for (RawRecord record; records.size() < MOST_RECORDS && (record = tokens.next()) != null; ) {
                if (record.role() != Role.BLANK && record.role() != Role.EMPTY) {
                    records.add(record);
                }
            }
        }
        return new Glimpse(records, usualWidth(records));
    }

    /** Wide records count for more, so that a table outweighs the notes above it; of two tables, the first wins. */
    private static int usualWidth(List<RawRecord> records) {
        Map<Integer, Integer> counts = new LinkedHashMap<>();
        records.stream()
                .filter(r -> r.role() != Role.OPEN_QUOTE)
                .forEach(r -> counts.merge(r.width(), 1, Integer::sum));
        ToDoubleFunction<Integer> weight = width -> (counts.getOrDefault(width, 0) - 0.5) * Math.min(width, 6);
        int heaviest =
                counts.keySet().stream().max(Comparator.comparingDouble(weight)).orElse(1);
        return counts.keySet().stream()
                .filter(width -> counts.getOrDefault(width, 0) >= A_TABLE)
                .filter(width -> weight.applyAsDouble(width) >= 0.8 * weight.applyAsDouble(heaviest))
                .findFirst()
                .orElse(heaviest);
    }

    boolean isUsual(RawRecord record) {
        return record.width() == width && record.role() != Role.OPEN_QUOTE;
    }

    /** The index of the first record of the usual width; the size if there is none. */
    int firstUsual() {
        return IntStream.range(0, records.size())
                .filter(i -> isUsual(records.get(i)))
                .findFirst()
                .orElse(records.size());
    }

    double share(Predicate<RawRecord> test) {
        List<RawRecord> table = records.subList(firstUsual(), records.size());
        return table.isEmpty() ? 0 : (double) table.stream().filter(test).count() / table.size();
    }

    /** Up to so many records of the usual width below this index. */
    List<RawRecord> below(int index, int most) {
        return records.stream()
                .skip(index + 1L)
                .filter(this::isUsual)
                .limit(most)
                .toList();
    }

    /** The usual width, without columns at the end that are empty throughout. */
    int extent() {
        return records.stream()
                .filter(this::isUsual)
                .mapToInt(RawRecord::extent)
                .max()
                .orElse(1);
    }
}
