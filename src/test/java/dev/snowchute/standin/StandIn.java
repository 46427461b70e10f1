package dev.snowchute.standin;

import java.io.IOException;
import java.net.URI;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.stream.Stream;

/**
 * A stand-in Snowflake account on the loopback address. It starts with one user, who has no default warehouse or
 * database; the roles LOADER (the default) and PUBLIC; the warehouse LOAD_WH; and the database ANALYTICS, with schemas
 * PUBLIC and RAW.
 */
public final class StandIn implements AutoCloseable {
    public static final String USER = "ANALYST";
    public static final String PASSWORD = "stand-in-password";

    private final Account account = new Account();
    private final Session administrator = new Session(account);
    private final Interceptor interceptor = new Interceptor();
    private final WireServer server;

    private StandIn() throws IOException, SQLException {
        run("USE WAREHOUSE " + Account.WAREHOUSE);
        run("CREATE DATABASE ANALYTICS");
        run("CREATE SCHEMA RAW");
        run("USE SCHEMA PUBLIC");
        server = new WireServer(account, interceptor);
    }

    public static StandIn start() {
        try {
            return new StandIn();
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("The stand-in could not start", e);
        }
    }

    public int port() {
        return server.port();
    }

    /** Sets the server behind all external stages. Without one they are unreachable. */
    public void s3Endpoint(URI endpoint) {
        synchronized (account) {
            account.s3Endpoint(endpoint);
        }
    }

    /** Adds a storage integration that reads with these keys. The name is stored exactly as given. */
    public void addIntegration(String name, String keyId, String secret, String... allowedLocations) {
        synchronized (account) {
            account.integrations().put(name, new Integration(name, keyId, secret, List.of(allowedLocations)));
        }
    }

    /**
     * Runs one statement in the administrator's session, which starts in ANALYTICS.PUBLIC. Cells are null or exact text:
     * plain numbers, and ISO dates and times. An error is thrown unchecked, with its code leading the message.
     */
    public List<List<String>> run(String sql) {
        synchronized (account) {
            Result result = Engine.run(administrator, sql, new Cancellation());
            if (result.upload() != null) {
                throw SqlError.unsupported("PUT without the driver");
            }
            ZoneId zone = administrator.parameters().conversions().zone();
            return result.rows().stream()
                    .map(row ->
                            Stream.of(row).map(cell -> Cells.text(cell, zone)).toList())
                    .toList();
        }
    }

    /** Returns the text of every statement received over HTTP, in order. */
    public List<String> statements() {
        return interceptor.statements();
    }

    public void forgetStatements() {
        interceptor.forgetStatements();
    }

    /** Makes the next statement received that contains the fragment fail without effect. */
    public void failNext(String sqlFragment, String code, String message) {
        interceptor.failNext(sqlFragment, new SqlError(code, "22000", message));
    }

    /** Keeps the next statement received that contains the fragment running until it is cancelled. */
    public void holdNext(String sqlFragment) {
        interceptor.holdNext(sqlFragment);
    }

    @Override
    public void close() {
        server.close();
        synchronized (account) {
            try {
                administrator.close();
                account.close();
            } catch (IOException | SQLException e) {
                throw new IllegalStateException("The stand-in could not stop", e);
            }
        }
    }
}
