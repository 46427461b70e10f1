package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.snowchute.standin.StandIn.Corruption;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest extends DriverFixture {
    private static final int NETWORK_ERROR = 200015;
    private static final String INSERT = "INSERT INTO t (a) VALUES ('x')";

    @Test
    void positionsCountFromNow() throws SQLException {
        standIn.failAt(1);
        standIn.failAt(3);
        sql(INSERT);
        assertFails(603, INSERT);
        sql(INSERT);
        standIn.clearFaults();
        assertThat(sql("SELECT * FROM t")).hasSize(2);
    }

    @Test
    void aHeldStatementIsCancelledOrReleased() throws SQLException {
        try (var statement = connection.createStatement()) {
            standIn.holdAt(0, () -> assertThatCode(statement::cancel).doesNotThrowAnyException());
            assertThatThrownBy(() -> statement.execute(INSERT)).hasMessageContaining("canceled");
        }
        standIn.holdAt(0, standIn::release);
        sql(INSERT);
        assertThat(sql("SELECT * FROM t")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"false, running, 0", "true, committed, 1"})
    void aDisconnectLeavesTheSessionAsItWas(boolean afterRunning, String state, int rows) throws SQLException {
        sql("BEGIN");
        sql(INSERT);
        String id = value("SELECT CURRENT_TRANSACTION()");
        standIn.disconnectNext("COMMIT", afterRunning);
        assertFails(NETWORK_ERROR, "COMMIT");
        assertFails(NETWORK_ERROR, "ROLLBACK");
        replaceLostConnection();
        assertThat(columns("DESCRIBE TRANSACTION " + id, "state")).containsExactly(state);
        assertThat(sql("SELECT * FROM t")).hasSize(rows);
    }

    @Test
    void aVanishedClientsStatementCanBeCancelledFromAnotherSession() throws SQLException {
        String session = value("SELECT CURRENT_SESSION()");
        standIn.holdNext("INSERT");
        standIn.disconnectAt(0, true);
        assertFails(NETWORK_ERROR, INSERT);
        replaceLostConnection();
        assertThat(value("SELECT SYSTEM$CANCEL_ALL_QUERIES(" + session + ")")).isEqualTo("1 cancelled.");
        standIn.release();
        assertThat(sql("SELECT * FROM t")).isEmpty();
    }

    @Test
    void anActionRunsOnceBeforeItsStatement() throws SQLException {
        standIn.beforeNext("FROM t", () -> standIn.run(INSERT));
        assertThat(sql("SELECT * FROM t")).hasSize(1);
        assertThat(sql("SELECT * FROM t")).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({
        "DROP_ROW, 2|2, 9.5|2024-03-04",
        "MISCOUNT, 1|1, 9.5|2024-03-04",
        "DOUBLE_ROW, 2|2, 1.0|2024-01-13 9.5|2024-03-04 1.0|2024-01-13",
        "ROUND_VALUE, 2|2, 1.0|2024-01-13 9.0|2024-03-04",
        "SWAP_DAY_AND_MONTH, 2|2, 1.0|2024-01-13 9.5|2024-04-03"
    })
    void aCorruptCopySucceeds(Corruption corruption, String reported, String stored) throws Exception {
        put("a.csv", "1,2024-01-13\n9.5,2024-03-04\n");
        sql("CREATE TABLE u (n NUMBER(2,1), d DATE)");
        standIn.corrupt(corruption);
        assertThat(columns("COPY INTO u FROM @s", "rows_parsed", "rows_loaded")).containsExactly(reported);
        assertThat(String.join(" ", sql("SELECT * FROM u"))).isEqualTo(stored);
    }

    @Test
    void corruptNextWaitsForACopyThatLoads() throws Exception {
        put("a.csv", "1,2\n");
        standIn.corruptNext("INTO t", Corruption.DROP_ROW);
        sql(INSERT);
        sql("COPY INTO t FROM @s VALIDATION_MODE = RETURN_ERRORS");
        sql("COPY INTO t FROM @s");
        assertThat(sql("SELECT a FROM t")).containsExactly("x");
        sql("COPY INTO t FROM @s FORCE = TRUE");
        assertThat(sql("SELECT a FROM t")).containsExactly("x", "1");
    }

    private void replaceLostConnection() throws SQLException {
        assertThatThrownBy(connection::close)
                .isInstanceOfSatisfying(
                        SQLException.class, e -> assertThat(e.getErrorCode()).isEqualTo(NETWORK_ERROR));
        assertThat(connection.isClosed()).isTrue();
        connection = another();
    }
}
