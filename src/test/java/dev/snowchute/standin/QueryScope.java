package dev.snowchute.standin;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.time.Instant;
import java.util.List;

/** What a query may use: the columns of its source, by position, and the session's context. */
record QueryScope(Session session, List<Column> columns) implements ExpressionCompiler.Scope {
    private static final ObjectMapper JSON = new ObjectMapper();

    @Override
    public Term resolve(Expr expr) {
        if (expr instanceof Expr.Field field && field.qualifier() == null && field.number() <= columns.size()) {
            return Term.cell(columns.get(field.number() - 1).type(), field.number() - 1);
        }
        if (expr instanceof Expr.Call call && Aggregate.is(call)) {
            throw SqlError.compilation("002035", "42601", "Invalid aggregate function " + call.function() + " here");
        }
        if (expr instanceof Expr.Call call
                && call.function().equals("IS_ROLE_IN_SESSION")
                && call.arguments().size() == 1
                && call.arguments().get(0) instanceof Expr.Literal literal
                && literal.value() instanceof String role) {
            return Term.constant(session.access().activeRoles().contains(role));
        }
        if (expr instanceof Expr.Call call && call.arguments().isEmpty()) {
            return switch (call.function()) {
                case "CURRENT_ROLE" -> text(session.role());
                case "CURRENT_WAREHOUSE" -> text(session.warehouse());
                case "CURRENT_DATABASE" -> text(session.database());
                case "CURRENT_SCHEMA" -> text(session.schema());
                case "CURRENT_AVAILABLE_ROLES" ->
                    text(JSON.valueToTree(session.account().grants().availableRoles())
                            .toString());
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
