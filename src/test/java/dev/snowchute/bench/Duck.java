package dev.snowchute.bench;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.Properties;

/** DuckDB as a process of its own. The arguments are a database file, or nothing for memory, and statements. */
public final class Duck {
    private Duck() {}

    public static void main(String[] arguments) throws SQLException {
        Properties offline = new Properties();
        offline.setProperty("autoinstall_known_extensions", "false");
        offline.setProperty("autoload_known_extensions", "false");
        try (Connection duck = DriverManager.getConnection("jdbc:duckdb:" + arguments[0], offline);
                Statement sql = duck.createStatement()) {
            for (String statement : Arrays.copyOfRange(arguments, 1, arguments.length)) {
                sql.execute(statement);
            }
        }
    }
}
