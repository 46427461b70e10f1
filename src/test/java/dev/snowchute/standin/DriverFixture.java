package dev.snowchute.standin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import net.snowflake.client.api.statement.SnowflakeStatement;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A fresh stand-in and a driver connection to it, in ANALYTICS.PUBLIC with table T and stage S. */
@Timeout(60)
abstract class DriverFixture {
    final StandIn standIn = StandIn.start();
    Connection connection;

    @TempDir
    Path folder;

    @BeforeEach
    void signIn() throws SQLException {
        connection = another();
        sql("CREATE TABLE t (a VARCHAR, b VARCHAR)");
        sql("CREATE STAGE s");
    }

    @AfterEach
    void stop() throws SQLException {
        try (standIn) {
            connection.close();
        }
    }

    Connection connect(String... settings) throws SQLException {
        var properties = new Properties();
        properties.putAll(Map.of(
                "account",
                "test",
                "user",
                StandIn.USER,
                "password",
                StandIn.PASSWORD,
                "ssl",
                "off",
                "loginTimeout",
                "5",
                "enableCopyResultSet",
                "true"));
        // These keep the driver on the loopback address.
        properties.putAll(Map.of(
                "disablePlatformDetection",
                "true",
                "disableOCSPChecks",
                "true",
                "CLIENT_TELEMETRY_ENABLED",
                "false",
                "CLIENT_OUT_OF_BAND_TELEMETRY_ENABLED",
                "false"));
        // These keep it away from the machine's token cache.
        properties.setProperty("clientStoreTemporaryCredential", "false");
        properties.setProperty("clientRequestMfaToken", "false");
        for (int i = 0; i < settings.length; i += 2) {
            properties.setProperty(settings[i], settings[i + 1]);
        }
        return DriverManager.getConnection("jdbc:snowflake://127.0.0.1:" + standIn.port() + "/", properties);
    }

    void reconnect(String... settings) throws SQLException {
        connection.close();
        connection = connect(settings);
    }

    void put(String name, String content) throws IOException, SQLException {
        put(Files.writeString(folder.resolve(name), content));
    }

    void put(Path file) throws SQLException {
        assertThat(sql("PUT 'file://" + file.toString().replace('\\', '/') + "' @s"))
                .hasSize(1);
    }

    /** Returns each row as its cells joined by bars. */
    List<String> sql(String text) throws SQLException {
        return sql(connection, text);
    }

    static List<String> sql(Connection connection, String text) throws SQLException {
        var lines = new ArrayList<String>();
        try (var statement = connection.createStatement()) {
            if (statement.execute(text)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    var cells = new ArrayList<String>();
                    for (int i = 1; i <= rows.getMetaData().getColumnCount(); i++) {
                        cells.add(rows.getString(i));
                    }
                    lines.add(String.join("|", cells));
                }
            }
        }
        return lines;
    }

    /** Runs a statement and returns its query id. */
    String idOf(String text) throws SQLException {
        try (var statement = connection.createStatement()) {
            statement.execute(text);
            return statement.unwrap(SnowflakeStatement.class).getQueryID();
        }
    }

    String value(String query) throws SQLException {
        return sql(query).get(0);
    }

    Connection another() throws SQLException {
        return connect("warehouse", "load_wh", "db", "analytics");
    }

    void assertFails(int code, String statement) {
        assertThatThrownBy(() -> sql(statement))
                .isInstanceOfSatisfying(
                        SQLException.class,
                        e -> assertThat(e.getErrorCode()).as(e.getMessage()).isEqualTo(code));
    }

    /** Returns the named columns of each row, joined by bars. */
    List<String> columns(String query, String... names) throws SQLException {
        var lines = new ArrayList<String>();
        try (var statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                var cells = new ArrayList<String>();
                for (String name : names) {
                    cells.add(rows.getString(name));
                }
                lines.add(String.join("|", cells));
            }
        }
        return lines;
    }

    void administer(String... statements) {
        for (String statement : statements) {
            standIn.run(statement);
        }
    }

    void assertRefused(int code, String... settings) {
        assertThatThrownBy(() -> connect(settings).close())
                .isInstanceOfSatisfying(
                        SQLException.class,
                        e -> assertThat(e.getErrorCode()).as(e.getMessage()).isEqualTo(code));
    }
}
