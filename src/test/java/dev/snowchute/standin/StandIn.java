package dev.snowchute.standin;

import java.io.IOException;
import java.net.URI;
import java.security.PublicKey;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * A stand-in Snowflake account on the loopback address. It starts with one user, who has no default warehouse or
 * database; the roles LOADER (the default) and PUBLIC; the warehouse LOAD_WH; and the database ANALYTICS, with schemas
 * PUBLIC and RAW. LOADER owns these and may create databases; PUBLIC may do nothing.
 */
public final class StandIn implements AutoCloseable {
    public static final String USER = "ANALYST";
    public static final String PASSWORD = "stand-in-password";

    private final Account account = new Account();
    private final Session administrator = new Session(account, true);
    private final Credentials credentials = new Credentials();
    private final Interceptor interceptor = new Interceptor();
    private final WireServer server;

    private StandIn() throws IOException, SQLException {
        run("GRANT CREATE DATABASE ON ACCOUNT TO ROLE " + Account.DEFAULT_ROLE);
        run("CREATE WAREHOUSE LOAD_WH");
        run("CREATE DATABASE ANALYTICS");
        run("CREATE SCHEMA RAW");
        run("USE SCHEMA PUBLIC");
        server = new WireServer(account, credentials, interceptor);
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

    /** Lets the user sign in with the matching private key. */
    public void addPublicKey(PublicKey key) {
        credentials.addPublicKey(key);
    }

    /** Lets the user sign in with this programmatic access token. */
    public void addAccessToken(String token) {
        credentials.addAccessToken(token);
    }

    public void addOAuthToken(String token) {
        credentials.addOAuthToken(token);
    }

    /** Makes the password insufficient without this passcode. Unlike a real one, it can be used again. */
    public void requirePasscode(String passcode) {
        credentials.requirePasscode(passcode);
    }

    /** Returns the number of successful logins. */
    public int logins() {
        return server.logins();
    }

    /** Ends every session, with its temporary objects and open transaction. Its later requests fail with 390114. */
    public void expireSessions() {
        server.expireSessions();
    }

    /** Sets the server behind all external stages. Without one they are unreachable. */
    public void s3Endpoint(URI endpoint) {
        synchronized (account) {
            account.s3Endpoint(endpoint);
        }
    }

    /** Adds a storage integration, owned by LOADER, that reads with these keys. The name is stored exactly as given. */
    public void addIntegration(String name, String keyId, String secret, String... allowedLocations) {
        synchronized (account) {
            account.integrations().put(name, new Integration(name, keyId, secret, List.of(allowedLocations)));
            account.grants().own(Securable.of(Command.ObjectType.INTEGRATION, name), Account.DEFAULT_ROLE);
        }
    }

    /**
     * Runs one statement in the administrator's session, which starts in ANALYTICS.PUBLIC. Cells are null or exact text:
     * plain numbers, and ISO dates and times. An error is thrown unchecked, with its code leading the message.
     *
     * <p>The administrator needs no privilege and no warehouse. What it creates belongs to its current role: LOADER,
     * until {@code USE ROLE} names another.
     */
    public List<List<String>> run(String sql) {
        synchronized (account) {
            Result result = Engine.run(administrator, sql, UUID.randomUUID().toString(), new Cancellation());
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
