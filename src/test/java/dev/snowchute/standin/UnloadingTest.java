package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class UnloadingTest extends BucketFixture {
    private static final String ROW =
            "(SELECT 123.456789012345::FLOAT f, '2024-01-31 01:02:03.123456'::TIMESTAMP_NTZ ts,"
                    + " 'a,\"b' s, NULL::INT n, 1.50::NUMBER(5,2) d, TO_BINARY('FF') b)";

    @BeforeEach
    void createFormat() throws SQLException {
        sql("CREATE FILE FORMAT lines FIELD_DELIMITER = NONE ESCAPE_UNENCLOSED_FIELD = NONE");
    }

    @Test
    void csvDefaultsLoseDigits() throws SQLException {
        assertThat(columns("COPY INTO @lake/out/ FROM " + ROW + " DETAILED_OUTPUT = TRUE", "FILE_NAME"))
                .containsExactly("out/data_0_0_0.csv.gz");
        assertThat(lines("@lake/out/")).containsExactly("123.456789012,2024-01-31 01:02:03.123,a\\,\"b,\\\\N,1.50,FF");
        assertFails(1030, "COPY INTO @lake/out/ FROM " + ROW);
        sql("COPY INTO @lake/out/ FROM " + ROW + " OVERWRITE = TRUE HEADER = TRUE FILE_FORMAT = (NULL_IF = ()"
                + " FIELD_OPTIONALLY_ENCLOSED_BY = '\"' TIMESTAMP_FORMAT = 'SS.FF9' BINARY_FORMAT = BASE64)");
        assertThat(lines("@lake/out/"))
                .hasSize(2)
                .endsWith("123.456789012,\"03.123456000\",\"a,\"\"b\",,1.50,\"/w==\"");
    }

    @Test
    void filesAreSplitNamedOrLeftOut() throws SQLException {
        assertThat(columns("COPY INTO @s/x FROM t", "rows_unloaded")).containsExactly("0");
        sql("INSERT INTO t VALUES ('1', '2'), ('3', '4')");
        assertFails(100083, "COPY INTO @s/x FROM t SINGLE = TRUE MAX_FILE_SIZE = 4");
        sql("COPY INTO @s/x FROM t MAX_FILE_SIZE = 4 FILE_FORMAT = (COMPRESSION = NONE)");
        sql("COPY INTO @s/y FROM (SELECT OBJECT_CONSTRUCT_KEEP_NULL('a', a, 'n', NULL) FROM t) SINGLE = TRUE"
                + " MAX_FILE_SIZE = 5368709120 FILE_FORMAT = (TYPE = JSON)");
        assertThat(columns("LIST @s", "name")).containsExactly("s/x_0_0_0.csv", "s/x_0_0_1.csv", "s/y");
        assertThat(lines("@s/y")).startsWith("{\"a\":\"1\",\"n\":null}");
    }

    @Test
    void parquetKeepsFloatsAndMilliseconds() throws SQLException {
        sql("CREATE FILE FORMAT p TYPE = PARQUET USE_VECTORIZED_SCANNER = TRUE");
        assertFails(100171, "COPY INTO @s FROM (SELECT CURRENT_TIMESTAMP()) FILE_FORMAT = (TYPE = PARQUET)");
        sql("COPY INTO @s FROM " + ROW + " FILE_FORMAT = (TYPE = PARQUET) HEADER = TRUE");
        assertThat(standIn.run("SELECT $1 FROM @s (FILE_FORMAT => p)").get(0).get(0))
                .isEqualTo("{\"B\":\"FF\",\"D\":1.5,\"F\":123.456789012345,\"N\":null,\"S\":\"a,\\\"b\","
                        + "\"TS\":\"2024-01-31T01:02:03.123\"}");
    }

    @Test
    void onlyScientificNotationKeepsAFloat() throws SQLException {
        assertThat(value(
                        "SELECT f::VARCHAR, TO_VARCHAR(f, 'TME'), TO_VARCHAR(f, 'FM9.0000000000000000EE'), 1e20::FLOAT::VARCHAR"
                                + " FROM (SELECT 0.1::FLOAT + 0.2::FLOAT f)"))
                .isEqualTo("0.3|3.0000000000000004E-1|3.0000000000000004E-1|1e+20");
    }

    private List<String> lines(String location) throws SQLException {
        return sql("SELECT $1 FROM " + location + " (FILE_FORMAT => lines)");
    }
}
