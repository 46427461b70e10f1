package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

class TransactionsTest extends DriverFixture {

    @Test
    void anotherSessionsInsertSurvivesAndIsSeenOnceCommitted() throws SQLException {
        sql("INSERT INTO t (a) VALUES ('old')");
        sql("BEGIN");
        sql("TRUNCATE t");
        sql("INSERT INTO t (a) VALUES ('mine')");
        try (Connection other = another()) {
            sql(other, "BEGIN");
            sql(other, "INSERT INTO t (a) VALUES ('theirs')");
            assertThat(sql("SELECT a FROM t")).containsExactly("mine");
            sql(other, "COMMIT");
            assertThat(sql("SELECT a FROM t")).containsExactly("mine", "theirs");
            assertThat(sql(other, "SELECT a FROM t")).containsExactly("old", "theirs");
            sql("COMMIT");
            assertThat(sql(other, "SELECT a FROM t")).containsExactly("mine", "theirs");
        }
    }

    @Test
    void aDeleteWaitsForAnotherTransactionsLock() throws Exception {
        administer("BEGIN", "DELETE FROM t", "INSERT INTO t (a) VALUES ('theirs')");
        sql("ALTER SESSION SET LOCK_TIMEOUT = 0");
        assertFails(625, "DELETE FROM t");
        sql("ALTER SESSION SET LOCK_TIMEOUT = 60");
        var arrived = new CountDownLatch(1);
        standIn.beforeNext("DELETE", arrived::countDown);
        var delete = new FutureTask<>(() -> columns("DELETE FROM t", "number of rows deleted"));
        new Thread(delete).start();
        arrived.await();
        administer("COMMIT");
        assertThat(delete.get()).containsExactly("1");
    }

    @Test
    void aTransactionCanBeDescribedAfterItEnds() throws SQLException {
        assertThat(value("SELECT CURRENT_TRANSACTION()")).isEqualTo("null");
        String first = begin();
        assertThat(columns("DESC TRANSACTION " + first, "id", "session name", "state", "ended_on"))
                .containsExactly(first + "|" + value("SELECT CURRENT_SESSION()") + "|running|null");
        sql("CREATE TABLE u (a INT)");
        String second = begin();
        reconnect();
        assertThat(columns("DESCRIBE TRANSACTION " + first, "state")).containsExactly("committed");
        assertThat(columns("DESCRIBE TRANSACTION " + second, "state")).containsExactly("rolled back");
        assertThat(value("SELECT SYSTEM$ABORT_TRANSACTION(" + first + ")")).startsWith("Could not abort");
    }

    @Test
    void anAbortedTransactionCannotCommit() throws SQLException {
        String id = begin();
        sql("INSERT INTO t (a) VALUES ('mine')");
        assertThat(standIn.run("SELECT SYSTEM$ABORT_TRANSACTION(" + id + ")"))
                .containsExactly(List.of("Aborted transaction id: " + id));
        assertFails(624, "SELECT 1");
        assertFails(670, "COMMIT");
        assertThat(sql("SELECT * FROM t")).isEmpty();
    }

    @Test
    void anErrorAbortsTheTransactionOnRequest() throws SQLException {
        sql("ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE");
        sql("BEGIN");
        sql("INSERT INTO t (a) VALUES ('mine')");
        standIn.failAt(0);
        assertFails(603, "SELECT 1");
        assertFails(624, "CREATE TABLE u (a INT)");
        sql("ROLLBACK");
        assertThat(sql("SELECT * FROM t")).isEmpty();
    }

    @Test
    void everyStatementHasItsOwnId() throws SQLException {
        assertThat(List.of(idOf("BEGIN"), idOf("SELECT 1"), idOf("SELECT 1"), idOf("COMMIT"), idOf("COMMIT")))
                .doesNotContainNull()
                .doesNotHaveDuplicates();
    }

    private String begin() throws SQLException {
        sql("BEGIN");
        return value("SELECT CURRENT_TRANSACTION()");
    }
}
