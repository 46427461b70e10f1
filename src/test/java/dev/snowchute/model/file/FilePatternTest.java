package dev.snowchute.model.file;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilePatternTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            sales_2026-03-15.csv.bz2, sales_*.csv.bz2
            sales_Jan_2026.csv,       sales_*.csv
            Sales 2026 MÄRZ.xlsx,     Sales *.xlsx
            o_10Jan2026.csv,          o_*.csv
            orders 3 May 2026.csv,    orders *.csv
            expenses_jan.csv,         expenses_jan.csv
            april_2026.csv,           april_*.csv
            market_2026_mayor.csv,    market_*_mayor.csv
            trojan_12.csv,            trojan_*.csv
            """)
    void aGuessLeavesTheDateOpen(String name, String glob) {
        SourceFile file = new SourceFile(new S3Address("bucket", "in/" + name), 1, Instant.EPOCH, "v");
        assertThat(FilePattern.of(List.of(file))).hasToString("s3://bucket/in/" + glob);
    }
}
