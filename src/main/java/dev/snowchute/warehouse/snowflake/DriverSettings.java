package dev.snowchute.warehouse.snowflake;

import dev.snowchute.plan.Account;
import dev.snowchute.plan.Secret;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** An {@link Account} as the driver wants it. */
final class DriverSettings {
    private static final Pattern LOOPBACK = Pattern.compile("http://(127\\.0\\.0\\.1|localhost|\\[::1])(:\\d+)?/?");
    private static final Pattern SECURE = Pattern.compile("(?:https://)?([\\w.-]+(:\\d+)?)/?");

    private DriverSettings() {}

    static String url(Account account) {
        if (LOOPBACK.matcher(account.url()).matches()) {
            return "jdbc:snowflake://" + account.url().substring("http://".length());
        }
        String address = account.url().isEmpty() ? account.identifier() + ".snowflakecomputing.com" : account.url();
        Matcher secure = SECURE.matcher(address);
        if (!secure.matches()) {
            throw new Failure(
                    Words.brief(account.url().isEmpty() ? account.identifier() : account.url())
                            + " is not a Snowflake account or an https address.",
                    "Give the account identifier, such as myorg-myaccount.");
        }
        return "jdbc:snowflake://" + secure.group(1) + "/";
    }

    static Properties properties(Account account, Secret secret) {
        Map<String, String> settings = new HashMap<>();
        // Without the first, the driver probes cloud metadata addresses at every sign-in.
        settings.put("disablePlatformDetection", "true");
        settings.put("CLIENT_TELEMETRY_ENABLED", "false");
        settings.put("CLIENT_OUT_OF_BAND_TELEMETRY_ENABLED", "false");
        settings.put("enableCopyResultSet", "true");
        settings.put("loginTimeout", "30");
        // The driver would otherwise keep tokens in a file of its own.
        settings.put("clientStoreTemporaryCredential", "false");
        settings.put("clientRequestMfaToken", "false");
        settings.put("account", account.identifier());
        settings.put("user", account.user());
        settings.put("role", account.role());
        settings.put("warehouse", account.warehouse());
        settings.put("db", account.database());
        settings.put("schema", account.schema());
        if (LOOPBACK.matcher(account.url()).matches()) {
            settings.putAll(Map.of("ssl", "off", "disableOCSPChecks", "true", "loginTimeout", "5"));
        }
        settings.putAll(
                switch (account.signIn()) {
                    case PASSWORD -> Map.of("password", secret.revealed());
                    case BROWSER -> Map.of("authenticator", "externalbrowser");
                    case KEY_PAIR ->
                        Map.of(
                                "authenticator",
                                "snowflake_jwt",
                                "private_key_file",
                                account.privateKeyFile(),
                                "private_key_pwd",
                                secret.revealed());
                    case ACCESS_TOKEN ->
                        Map.of("authenticator", "programmatic_access_token", "token", secret.revealed());
                    case OAUTH -> Map.of("authenticator", "oauth", "token", secret.revealed());
                });
        settings.values().removeIf(String::isEmpty);
        Properties properties = new Properties();
        properties.putAll(settings);
        return properties;
    }
}
