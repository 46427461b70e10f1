package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.LoadPlan;
import java.util.ArrayList;
import java.util.List;

/** Sets all that a load's statements depend on, so that they mean the same in any session. */
final class SessionSql {
    private SessionSql() {}

    static List<Step> steps(LoadPlan plan) {
        List<String> statements = new ArrayList<>(List.of(Catalog.EXACT_NAMES));
        if (plan.loaded().stream().anyMatch(column -> column.type().kind().isZoned())) {
            statements.add("ALTER SESSION SET TIMEZONE = 'UTC'");
        }
        plan.loaded().stream()
                .map(Column::notation)
                .filter(notation -> notation.patterns().stream().anyMatch(DatePattern::hasTwoDigitYear))
                .findFirst()
                .ifPresent(notation ->
                        statements.add("ALTER SESSION SET TWO_DIGIT_CENTURY_START = " + notation.century()));
        if (!plan.target().role().isEmpty()) {
            statements.add(Catalog.useRole(plan.target().role()));
        }
        if (!plan.target().warehouse().isEmpty()) {
            statements.add(Catalog.useWarehouse(plan.target().warehouse()));
        }
        return statements.stream()
                .map(sql -> Step.of(
                        Step.Kind.PREPARE,
                        sql.equals(Catalog.EXACT_NAMES) ? "Settings that the load depends on." : "",
                        sql))
                .toList();
    }
}
