package dev.snowchute.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Records the statements that clients send, and fails or holds those that a test has asked for. */
final class Interceptor {
    private record Trap(String fragment, Consumer<Cancellation> action) {}

    private final List<String> statements = new ArrayList<>();
    private final List<Trap> traps = new ArrayList<>();

    synchronized List<String> statements() {
        return List.copyOf(statements);
    }

    synchronized void forgetStatements() {
        statements.clear();
    }

    synchronized void failNext(String fragment, SqlError error) {
        traps.add(new Trap(fragment, cancellation -> {
            throw error;
        }));
    }

    synchronized void holdNext(String fragment) {
        traps.add(new Trap(fragment, Cancellation::await));
    }

    void receive(String sql, Cancellation cancellation) {
        Optional<Trap> trap;
        synchronized (this) {
            statements.add(sql);
            trap = traps.stream()
                    .filter(candidate -> sql.contains(candidate.fragment()))
                    .findFirst();
            trap.ifPresent(traps::remove);
        }
        trap.ifPresent(sprung -> sprung.action().accept(cancellation));
    }
}
