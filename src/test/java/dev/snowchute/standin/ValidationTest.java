package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import net.snowflake.client.api.statement.SnowflakeStatement;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ValidationTest extends DriverFixture {

    private static final String COPY =
            "COPY INTO n FROM @s FILE_FORMAT = (SKIP_HEADER = 1 FIELD_OPTIONALLY_ENCLOSED_BY = '\"')";
    private static final String LAST = " FROM TABLE(VALIDATE(n, JOB_ID => '_last'))";

    @BeforeEach
    void stageFiles() throws Exception {
        sql("CREATE TABLE n (a VARCHAR, b INT)");
        put("bad.csv", "a,b\né,1\nlong,2,3\n\"two\nlines\",x\nshort\n\"q\"z,4\nfine,5\n");
        put("good.csv", "a,b\nfine,6\n");
    }

    @Test
    void continueCountsEachFile() throws Exception {
        put("wide.csv", "a,b\n1,2,3\n");
        // A first record of the wrong width is blamed on the line after it.
        assertThat(columns(
                        COPY + " ON_ERROR = CONTINUE",
                        "status",
                        "rows_parsed",
                        "rows_loaded",
                        "errors_seen",
                        "first_error_line",
                        "first_error_column_name"))
                .containsExactly(
                        "PARTIALLY_LOADED|6|2|4|3|\"N\"[\"B\":2]",
                        "LOADED|1|1|0|null|null",
                        "LOAD_FAILED|1|0|1|3|\"N\"[3]");
        assertThat(sql("SELECT b FROM n")).containsExactly("1", "5", "6");
    }

    @Test
    void returnErrorsListsEveryRecordAndLoadsNothing() throws SQLException {
        assertThat(columns(
                        COPY + " VALIDATION_MODE = RETURN_ERRORS",
                        "FILE",
                        "LINE",
                        "CHARACTER",
                        "BYTE_OFFSET",
                        "CATEGORY",
                        "CODE",
                        "ROW_NUMBER",
                        "ROW_START_LINE",
                        "REJECTED_RECORD"))
                .containsExactly(
                        "bad.csv.gz|3|7|15|parsing|100016|2|3|long,2,3",
                        "bad.csv.gz|5|8|30|conversion|100038|3|4|\"two\nlines\",x",
                        "bad.csv.gz|6|6|37|parsing|100068|4|6|short",
                        "bad.csv.gz|7|1|38|parsing|100065|5|7|\"q\"z,4");
        assertThat(sql("SELECT * FROM n")).isEmpty();
        assertThat(sql("SELECT * FROM information_schema.load_history")).isEmpty();
        assertThat(columns(COPY + " FILES = ('good.csv.gz', 'absent') VALIDATION_MODE = 'RETURN_ERRORS'", "CODE"))
                .containsExactly("100112");
        assertFails(2301, "COPY INTO n FROM (SELECT $1, $2 FROM @s) VALIDATION_MODE = RETURN_ERRORS");
    }

    @Test
    void validateReportsAPastLoad() throws SQLException {
        assertFails(2018, "SELECT *" + LAST);
        String id;
        try (var statement = connection.createStatement()) {
            statement.execute(COPY + " ON_ERROR = CONTINUE");
            id = statement.unwrap(SnowflakeStatement.class).getQueryID();
        }
        assertThat(sql("SELECT category, COUNT(*), MIN(line)" + LAST
                        + " WHERE code <> 100065 GROUP BY 1 ORDER BY 2 DESC LIMIT 1"))
                .containsExactly("parsing|2|3");
        assertFails(100016, COPY + " FORCE = TRUE");
        assertThat(sql("SELECT *" + LAST)).isEmpty();
        String byId = "SELECT code FROM TABLE(VALIDATE(n, JOB_ID => '" + id + "'))";
        assertThat(sql(byId)).hasSize(4);
        assertFails(2018, byId.replace("(n,", "(t,"));
        sql("REMOVE @s/bad");
        assertThat(sql(byId)).containsExactly("100112");
        sql("COPY INTO n FROM (SELECT $1, $2 FROM @s) ON_ERROR = CONTINUE");
        assertFails(2018, "SELECT *" + LAST);
    }
}
