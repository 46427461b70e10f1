package dev.snowchute.warehouse.snowflake;

import dev.snowchute.net.Network;
import dev.snowchute.plan.Secret;
import dev.snowchute.work.Failure;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Set;

/** Adds to Snowflake's errors what to do about them. */
final class SnowflakeFailures {
    static final int ROLE_IS_FIXED = 3107;

    private static final int NOT_VISIBLE = 2003;

    private SnowflakeFailures() {}

    static Failure of(SQLException e, Collection<Secret> secrets) {
        String said = String.valueOf(e.getMessage());
        for (Secret secret : secrets) {
            said = secret.isEmpty() ? said : said.replace(secret.revealed(), secret.toString());
        }
        said = said.strip().replaceAll("\\s*\\R\\s*", " ");
        // Only the code is kept of the driver's exception, as its text is not redacted.
        SQLException code = new SQLException("", e.getSQLState(), e.getErrorCode());
        return new Failure(
                "Snowflake says: " + said + (said.endsWith(".") ? "" : "."),
                said.contains("PKIX") ? Network.UNTRUSTED : remedy(code),
                code);
    }

    private static String remedy(SQLException e) {
        return switch (e.getErrorCode()) {
            case 390100 -> "Check the user name and the password.";
            case 390144 -> "Check that this key is the one registered for the user.";
            case 390189, 390201 -> "Choose a role, warehouse and database that you have been granted.";
            case 390422, 390432 -> "A network policy stands in the way: ask your administrator, or connect to the VPN.";
            case 390111, 390112, 390114 -> "The session has expired. Sign in again at Target; your edits are kept.";
            case 200015 -> "Check the account identifier, the network and the proxy.";
            case 606 -> "Choose a warehouse that the role may use.";
            case 707 -> "Snowflake no longer keeps the table's state from that time.";
            case 2002 -> "Choose another name, or append to that table.";
            case NOT_VISIBLE, 2043 -> "Check the name, and that the role may use it.";
            case ROLE_IS_FIXED -> "This sign-in cannot change its role: use a token or connection made for that role.";
            case 3001 -> "Choose another role, or ask for that privilege.";
            case 3167, 91003 ->
                "Snowflake's own access to the bucket was refused: check the stage or integration, or upload the rows instead.";
            default -> "";
        };
    }

    static boolean endsSession(SQLException e) {
        return Set.of(390111, 390112, 390114, 200015, 200052).contains(e.getErrorCode());
    }

    /** 0 if it is not one of Snowflake's. */
    static int codeOf(Failure failure) {
        return failure.getCause() instanceof SQLException e ? e.getErrorCode() : 0;
    }

    static boolean lacksWarehouse(Failure failure) {
        return codeOf(failure) == 606;
    }

    static boolean isNotVisible(Failure failure) {
        return codeOf(failure) == NOT_VISIBLE;
    }
}
