package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.SQLException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChangesTest extends DriverFixture {
    private static final String HISTORY = "SELECT COUNT(*) FROM information_schema.load_history";
    private static final String MERGE = "MERGE INTO t AS x USING u AS y ON x.a = y.a";
    private static final String UPDATE = " WHEN MATCHED THEN UPDATE SET x.b = x.b || y.b";
    private static final String INSERT = " WHEN NOT MATCHED THEN INSERT (a, b) VALUES (y.a, y.b)";

    @BeforeEach
    void load() throws Exception {
        put("a.csv", "1,one\n2,two\n");
        sql("COPY INTO t FROM @s");
        sql("CREATE TABLE u (a VARCHAR, b VARCHAR)");
    }

    @Test
    void truncateErasesLoadMetadataUnlessRolledBack() throws SQLException {
        sql("BEGIN");
        sql("TRUNCATE t");
        assertThat(sql("SELECT * FROM t")).isEmpty();
        assertThat(standIn.run("SELECT * FROM t")).hasSize(2);
        sql("ROLLBACK");
        assertThat(value(HISTORY)).isEqualTo("1");
        sql("TRUNCATE TABLE t");
        assertThat(value(HISTORY)).isEqualTo("0");
        assertThat(columns("COPY INTO t FROM @s", "rows_loaded")).containsExactly("2");
    }

    @Test
    void deleteKeepsLoadMetadata() throws SQLException {
        assertThat(columns("DELETE FROM t WHERE t.a = '1'", "number of rows deleted"))
                .containsExactly("1");
        try (var statement = connection.createStatement()) {
            assertThat(statement.executeUpdate("DELETE FROM t")).isEqualTo(1);
        }
        assertThat(value(HISTORY)).isEqualTo("1");
        assertThat(sql("COPY INTO t FROM @s")).containsExactly("Copy executed with 0 files processed.");
    }

    @Test
    void aStatementThatFailsOnOneRowChangesNone() throws SQLException {
        sql("CREATE TABLE n (a NUMBER(1,0) NOT NULL, b VARCHAR DEFAULT 'none')");
        sql("BEGIN");
        assertFails(100039, "INSERT INTO n (a) SELECT a::INT * 5 FROM t");
        assertFails(100088, "INSERT INTO n (a) SELECT NULLIF(a, '2') FROM t");
        assertFails(2020, "INSERT INTO n SELECT a FROM t WHERE FALSE");
        assertFails(100038, "DELETE FROM t WHERE a = '1' OR b::INT = 0");
        assertThat(columns("INSERT INTO n (a) SELECT a FROM t", "number of rows inserted"))
                .containsExactly("2");
        sql("COMMIT");
        assertThat(sql("SELECT * FROM n")).containsExactly("1|none", "2|none");
    }

    @Test
    void mergeReportsAColumnForEachClause() throws SQLException {
        sql("INSERT INTO u VALUES ('2', '!'), ('3', 'new'), ('3', 'new'), (NULL, 'null')");
        assertThat(columns(MERGE + UPDATE + INSERT, "number of rows inserted", "number of rows updated"))
                .containsExactly("3|1");
        assertThat(sql("SELECT * FROM t ORDER BY a")).containsExactly("1|one", "2|two!", "3|new", "3|new", "null|null");
        sql(MERGE + INSERT);
        assertThat(sql("SELECT * FROM TABLE(RESULT_SCAN(LAST_QUERY_ID()))")).containsExactly("1");
        assertFails(904, MERGE + " WHEN NOT MATCHED THEN INSERT (a) VALUES (x.a)");
    }

    @Test
    void mergeRefusesToUpdateARowTwice() throws SQLException {
        sql("INSERT INTO u VALUES ('3', 'new'), ('2', '!'), ('2', '!')");
        assertFails(100090, MERGE + UPDATE + INSERT);
        assertThat(sql("SELECT b FROM t")).containsExactly("one", "two");
        sql("ALTER SESSION SET ERROR_ON_NONDETERMINISTIC_MERGE = FALSE");
        assertThat(columns(MERGE + UPDATE, "number of rows updated")).containsExactly("1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "TRUNCATE; TRUNCATE t",
                "DELETE; DELETE FROM t",
                "UPDATE; " + MERGE + UPDATE,
                "INSERT; " + MERGE + INSERT
            })
    void eachChangeHasItsOwnPrivilege(String privilege, String statement) throws SQLException {
        administer(
                "GRANT USAGE ON WAREHOUSE load_wh TO public",
                "GRANT USAGE ON DATABASE analytics TO public",
                "GRANT USAGE ON SCHEMA public TO public",
                "GRANT SELECT ON TABLE u TO public",
                "GRANT ALL ON TABLE t TO public",
                "REVOKE " + privilege + " ON TABLE t FROM public");
        sql("USE ROLE public");
        assertFails(3001, statement);
        administer("GRANT " + privilege + " ON TABLE t TO public");
        assertThat(columns("SHOW GRANTS ON TABLE t", "privilege")).contains(privilege);
        sql(statement);
    }
}
