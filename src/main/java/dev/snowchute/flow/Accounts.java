package dev.snowchute.flow;

import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.Account;
import dev.snowchute.plan.Secret;
import dev.snowchute.store.Connections;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Signs in to Snowflake, at most one account at a time. Secrets stay in memory. */
public final class Accounts implements AutoCloseable {
    private final Connections connections;
    private final Map<String, String> environment;
    private volatile @Nullable Snowflake current;

    Accounts(Connections connections, Map<String, String> environment) {
        this.connections = connections;
        this.environment = environment;
    }

    public List<Account> all() {
        return connections.all().stream().map(Connections.Known::account).toList();
    }

    public Account named(String name) {
        List<Account> all = all();
        return all.stream()
                .filter(account -> account.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new Failure(
                        "There is no connection named " + name + ".",
                        all.isEmpty()
                                ? "Add one in the wizard, or in Snowflake's connections.toml."
                                : "There are: "
                                        + all.stream().map(Account::name).collect(joining(", ")) + "."));
    }

    /** The variable that may hold this account's secret. */
    public static String secretVariable(Account account) {
        return switch (account.signIn()) {
            case PASSWORD -> "SNOWFLAKE_PASSWORD";
            case KEY_PAIR -> "PRIVATE_KEY_PASSPHRASE";
            default -> "SNOWFLAKE_TOKEN";
        };
    }

    /** The secret that Snowflake's own file or the environment gives for this account, if either does. */
    public Secret knownSecret(Account account) {
        return connections.all().stream()
                .filter(known ->
                        known.account().equals(account) && !known.secret().isEmpty())
                .map(Connections.Known::secret)
                .findFirst()
                .orElse(new Secret(environment.getOrDefault(secretVariable(account), "")));
    }

    /** Signs in, and saves the account once that has worked. */
    public Snowflake signIn(Account account, Secret typed) {
        Secret secret = typed.isEmpty() ? knownSecret(account) : typed;
        if (account.identifier().isEmpty() || account.user().isEmpty()) {
            throw new Failure("The account or the user is missing.", "Enter both.");
        }
        if (secret.isEmpty() && account.signIn().needsSecret()) {
            throw new Failure(
                    "The " + account.signIn().secretName().toLowerCase(Locale.ROOT) + " for " + account.name()
                            + " is missing.",
                    "Enter it, or set " + secretVariable(account) + ".");
        }
        Snowflake snowflake = new Snowflake(account, secret);
        close();
        current = snowflake;
        if (!all().contains(account)) {
            connections.save(account);
        }
        return snowflake;
    }

    @Override
    public void close() {
        Snowflake open = current;
        current = null;
        if (open != null) {
            open.close();
        }
    }
}
