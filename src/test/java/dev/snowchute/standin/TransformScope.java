package dev.snowchute.standin;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Set;

/**
 * What the SELECT list of a COPY may use. Its rows hold the file's name and the record's number, then the fields.
 */
record TransformScope(String alias, Instant scanTime) implements ExpressionCompiler.Scope {
    private static final int METADATA_CELLS = 2;
    private static final Set<String> ALLOWED = Set.of(
            "AND",
            "OR",
            "NOT",
            "IS NULL",
            "=",
            "<>",
            "!=",
            "<",
            "<=",
            ">",
            ">=",
            "||",
            "CASE",
            "IFF",
            "NULLIF",
            "NVL",
            "IFNULL",
            "IN",
            "LIKE",
            "CONCAT",
            "TRIM",
            "LTRIM",
            "RTRIM",
            "REPLACE",
            "REGEXP_REPLACE",
            "REGEXP_SUBSTR",
            "SUBSTR",
            "SPLIT_PART",
            "LPAD",
            "LENGTH",
            "MD5",
            "PARSE_JSON",
            "CONVERT_TIMEZONE");

    static Object[] row(StagedFile file, long number, List<String> fields) {
        var row = new Object[METADATA_CELLS + fields.size()];
        row[0] = file.path();
        row[1] = BigDecimal.valueOf(number);
        System.arraycopy(fields.toArray(), 0, row, METADATA_CELLS, fields.size());
        return row;
    }

    static Term field(int index) {
        return Term.cell(DataType.TEXT, METADATA_CELLS + index);
    }

    @Override
    public Term resolve(Expr expr) {
        if (expr instanceof Expr.Call call && !allows(call)) {
            throw SqlError.compilation(
                    "002300", "0A000", "Function '" + call.function() + "' not supported within a COPY");
        }
        if (expr instanceof Expr.Field field
                && (field.qualifier() == null || field.qualifier().equals(alias))) {
            return field(field.number() - 1);
        }
        if (expr instanceof Expr.Reference reference
                && reference.name().parent().parts().stream().allMatch(qualifier -> qualifier.equals(alias))) {
            return switch (reference.name().last()) {
                case "METADATA$FILENAME" -> Term.cell(DataType.TEXT, 0);
                case "METADATA$FILE_ROW_NUMBER" -> Term.cell(DataType.INTEGER, 1);
                case "METADATA$START_SCAN_TIME" -> Term.constant(scanTime);
                default -> null;
            };
        }
        return null;
    }

    private static boolean allows(Expr.Call call) {
        String function = call.function();
        if (function.equals("TRY_TO_DATE") || function.equals("TRY_TO_TIME")) {
            // They cannot take a format here.
            return call.arguments().size() == 1;
        }
        return ALLOWED.contains(function) || function.startsWith("TO_");
    }
}
