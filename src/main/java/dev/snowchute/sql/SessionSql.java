package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.sql.Step.Kind;
import java.util.ArrayList;
import java.util.List;

/** Sets all that a script's statements depend on, so that they mean the same in any session. */
final class SessionSql {
    static final Step BEGIN = Step.of(Kind.BEGIN, "No row changes unless the script reaches COMMIT.", "BEGIN")
            .undoneBy(Catalog.ROLLBACK);
    static final Step IDENTIFY = Step.of(
            Kind.IDENTIFY,
            "Note the session and transaction. If the connection drops, they tell how this ended.",
            "SELECT CURRENT_SESSION(), CURRENT_TRANSACTION()");

    private SessionSql() {}

    static List<Step> opening(LoadPlan plan) {
        List<String> settings = new ArrayList<>();
        if (plan.loaded().stream().anyMatch(column -> column.type().kind().isZoned())) {
            settings.add("TIMEZONE = 'UTC'");
        }
        plan.loaded().stream()
                .map(Column::notation)
                .filter(notation -> notation.patterns().stream().anyMatch(DatePattern::hasTwoDigitYear))
                .findFirst()
                .ifPresent(notation -> settings.add("TWO_DIGIT_CENTURY_START = " + notation.century()));
        return opening(plan.target().role(), plan.target().warehouse(), settings);
    }

    static List<Step> opening(String role, String warehouse, List<String> settings) {
        // After an error nothing must commit half a load, not even a later statement of the user's.
        List<String> statements = new ArrayList<>(
                List.of("ALTER SESSION SET AUTOCOMMIT = TRUE", "ALTER SESSION SET TRANSACTION_ABORT_ON_ERROR = TRUE"));
        settings.forEach(setting -> statements.add("ALTER SESSION SET " + setting));
        if (!role.isEmpty()) {
            statements.add(Catalog.useRole(role));
        }
        if (!warehouse.isEmpty()) {
            statements.add(Catalog.useWarehouse(warehouse));
        }
        List<Step> steps = new ArrayList<>(List.of(
                Step.of(Kind.PREPARE, "Start clean, in case an earlier run stopped halfway.", Catalog.ROLLBACK),
                Step.of(Kind.PREPARE, "Settings that the script depends on.", Catalog.EXACT_NAMES)));
        statements.forEach(sql -> steps.add(Step.of(Kind.PREPARE, "", sql)));
        return steps;
    }
}
