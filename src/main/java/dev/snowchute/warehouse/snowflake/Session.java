package dev.snowchute.warehouse.snowflake;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.snowchute.plan.Account;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Secret;
import dev.snowchute.plan.Table;
import dev.snowchute.sql.Catalog;
import dev.snowchute.warehouse.QueryResults;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import net.snowflake.client.api.driver.SnowflakeDriver;
import net.snowflake.client.api.exception.SnowflakeSQLException;
import net.snowflake.client.api.statement.SnowflakeStatement;
import org.jspecify.annotations.Nullable;

/** One signed-in connection, running one statement at a time. */
final class Session implements AutoCloseable {
    /** Held, because the log manager would forget the level. The driver's log can quote SQL and tokens. */
    private static final Logger DRIVER_LOG = Logger.getLogger("net.snowflake");

    private final Connection connection;
    private final Set<Secret> secrets = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Supplier<AwsAccess.Keys> lender;
    private volatile boolean lost;

    Session(Account account, Secret secret, Secret passcode) {
        DRIVER_LOG.setLevel(Level.OFF);
        secrets.addAll(List.of(secret, passcode));
        try {
            connection = requireNonNull(new SnowflakeDriver()
                    .connect(DriverSettings.url(account), DriverSettings.properties(account, secret, passcode)));
        } catch (SQLException e) {
            throw SnowflakeFailures.of(e, secrets);
        }
    }

    Table query(String sql) {
        return query(sql, Progress.silent());
    }

    /** Cancelling the progress stops the statement on the server. */
    synchronized Table query(String sql, Progress progress) {
        return alongside(sql, progress);
    }

    /** Also tells the statement's query id, even if it fails. */
    synchronized Table query(String sql, Progress progress, Consumer<String> queryId) {
        return run(sql, progress, queryId);
    }

    /** Does not wait its turn: for the uploads and downloads that the load which holds the session waits for. */
    Table alongside(String sql, Progress progress) {
        return run(sql, progress, id -> {});
    }

    private Table run(String sql, Progress progress, Consumer<String> queryId) {
        try (Statement statement = connection.createStatement()) {
            Runnable abort = () -> cancel(statement);
            progress.addAbort(abort);
            try {
                progress.stopIfCancelled();
                // Only executeQuery keeps what a COPY reports, be it a load or an unload.
                Table result = sql.startsWith("COPY ")
                        ? QueryResults.read(statement.executeQuery(sql))
                        : QueryResults.run(statement, withLentKeys(sql));
                queryId.accept(requireNonNullElse(
                        statement.unwrap(SnowflakeStatement.class).getQueryID(), ""));
                return result;
            } finally {
                progress.removeAbort(abort);
            }
        } catch (SQLException e) {
            if (e instanceof SnowflakeSQLException refusal && refusal.getQueryId() != null) {
                queryId.accept(refusal.getQueryId());
            }
            // A session whose token fixes its role refuses USE ROLE even for that role.
            if (e.getErrorCode() == SnowflakeFailures.ROLE_IS_FIXED && sql.equals(Catalog.useRole(currentRole()))) {
                return Table.EMPTY;
            }
            lost |= SnowflakeFailures.endsSession(e);
            progress.stopIfCancelled();
            throw SnowflakeFailures.of(e, secrets);
        } catch (RuntimeException e) {
            // Cancelling an upload takes the driver's threads away under it.
            progress.stopIfCancelled();
            throw e;
        }
    }

    /** From now on, a temporary stage's placeholders are filled with these keys. */
    void lend(Supplier<AwsAccess.Keys> keys) {
        lender = keys;
    }

    private String withLentKeys(String sql) {
        Supplier<AwsAccess.Keys> from = lender;
        if (from == null || !Catalog.wantsKeys(sql)) {
            return sql;
        }
        AwsAccess.Keys keys = from.get();
        secrets.addAll(List.of(keys.secret(), keys.token()));
        return Catalog.withKeys(sql, keys);
    }

    /** A name without its last part. */
    ObjectName defaultSchema() {
        List<@Nullable String> row = query(Catalog.SESSION).rows().get(0);
        return new ObjectName(requireNonNullElse(row.get(2), ""), requireNonNullElse(row.get(3), ""), "");
    }

    String currentRole() {
        return String.valueOf(query(Catalog.SESSION).rows().get(0).get(0));
    }

    /** Works under this role, if one is named. Then the session has its role and warehouse again, whatever the work took. */
    synchronized <T> T asRole(String role, Supplier<T> work) {
        List<@Nullable String> before = query(Catalog.SESSION).rows().get(0);
        try {
            if (!role.isEmpty()) {
                query(Catalog.useRole(role));
            }
            return work.get();
        } finally {
            Stream.concat(
                            Stream.ofNullable(before.get(0)).map(Catalog::useRole),
                            Stream.ofNullable(before.get(1)).map(Catalog::useWarehouse))
                    .forEach(this::succeeds);
        }
    }

    /** For tidying up, which must not hide how the work itself ended. */
    boolean succeeds(String sql) {
        try {
            query(sql);
            return true;
        } catch (Failure e) {
            return false;
        }
    }

    /** Whether the session has expired, been closed or stopped answering. */
    boolean isLost() {
        return lost;
    }

    /** Empty if Snowflake refuses: for questions to which "you may not" is an answer. */
    Optional<Table> tryQuery(String sql) {
        try {
            return Optional.of(query(sql));
        } catch (Failure e) {
            if (lost) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private static void cancel(Statement statement) {
        try {
            statement.cancel();
        } catch (SQLException e) {
            // The statement has ended, or will; either way the load stops before its next step.
        }
    }

    @Override
    public void close() {
        lost = true;
        try {
            connection.close();
        } catch (SQLException e) {
            // Snowflake ends an abandoned session itself.
        }
    }
}
