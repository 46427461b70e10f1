package dev.snowchute.standin;

import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;

/** What a query may use: the columns of its table, bare or qualified, and the session's context. */
record QueryScope(Session session, String qualifier, List<Column> columns) implements ExpressionCompiler.Scope {
    @Override
    public Term resolve(Expr expr) {
        if (expr instanceof Expr.Reference reference
                && reference.name().parent().parts().stream().allMatch(part -> part.equals(qualifier))) {
            for (int i = 0; i < columns.size(); i++) {
                if (columns.get(i).name().equals(reference.name().last())) {
                    return Term.cell(columns.get(i).type(), i);
                }
            }
        }
        if (expr instanceof Expr.Call call && call.arguments().isEmpty()) {
            return switch (call.function()) {
                case "CURRENT_ROLE" -> text(session.role());
                case "CURRENT_WAREHOUSE" -> text(session.warehouse());
                case "CURRENT_DATABASE" -> text(session.database());
                case "CURRENT_SCHEMA" -> text(session.schema());
                case "CURRENT_AVAILABLE_ROLES" ->
                    text(Account.ROLES.stream().collect(Collectors.joining("\",\"", "[\"", "\"]")));
                case "CURRENT_TIMESTAMP" -> Term.constant(Instant.now());
                default -> null;
            };
        }
        return null;
    }

    private static Term text(String value) {
        return new Term(DataType.TEXT, row -> value);
    }
}
