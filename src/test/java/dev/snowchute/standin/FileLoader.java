package dev.snowchute.standin;

import dev.snowchute.standin.FileLoad.Problem;
import dev.snowchute.standin.FileLoad.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * Turns one staged file into rows for a table, without storing them. There is a term for each of the table's columns,
 * over the rows of {@link TransformScope}.
 */
record FileLoader(
        Table table,
        List<Term> terms,
        CsvFormat format,
        boolean checkWidth,
        OnError onError,
        Cancellation cancellation) {
    FileLoad load(StagedFile file) {
        CsvReader reader;
        try {
            reader = new CsvReader(format.decoder().decode(file.content().get()), format);
        } catch (SqlError e) {
            if (onError.aborts() || !(e.isAboutData() || file.isMissing())) {
                throw e;
            }
            return FileLoad.unread(file, Status.LOAD_FAILED, e.text());
        }
        var rows = new ArrayList<Object[]>();
        var problems = new ArrayList<Problem>();
        long parsed = 0;
        for (CsvReader.Row record = reader.next(); record != null; record = reader.next()) {
            cancellation.check();
            parsed++;
            if (record.blank() && format.skipBlankLines()) {
                continue;
            }
            var row = new Object[terms.size()];
            Failure failure = checkShape(record, rows.isEmpty() && problems.isEmpty());
            if (failure == null) {
                failure = fill(row, TransformScope.row(file, parsed, record.fields()));
            }
            if (failure == null) {
                rows.add(row);
            } else {
                problems.add(report(failure, file, record, parsed));
            }
        }
        long limit = onError.limit(parsed);
        if (problems.isEmpty()) {
            return new FileLoad(file, Status.LOADED, parsed, rows, limit, 0, Problem.NONE);
        }
        boolean failed = rows.isEmpty() || problems.size() >= limit;
        return new FileLoad(
                file,
                failed ? Status.LOAD_FAILED : Status.PARTIALLY_LOADED,
                parsed,
                failed ? List.of() : rows,
                limit,
                problems.size(),
                problems.get(0));
    }

    private record Failure(SqlError error, int column) {}

    private Failure checkShape(CsvReader.Row record, boolean first) {
        int found = record.fields().size();
        int width = terms.size();
        if (record.error() != null) {
            return new Failure(record.error(), Math.min(found, width) - 1);
        }
        if (!checkWidth || found == width) {
            return null;
        }
        int column = Math.min(found, width - 1);
        if (first) {
            return new Failure(
                    new SqlError(
                            "100080",
                            "22000",
                            "Number of columns in file (" + found + ") does not match that of the corresponding table ("
                                    + width + ")"),
                    column);
        }
        if (found > width) {
            return new Failure(
                    new SqlError(
                            "100016",
                            "22000",
                            "Field delimiter '" + format.fieldDelimiter()
                                    + "' found while expecting record delimiter '\\n'"),
                    column);
        }
        return new Failure(
                new SqlError(
                        "100068",
                        "22000",
                        "End of record reached while expected to parse column '" + label(column) + "'"),
                column);
    }

    private Failure fill(Object[] row, Object[] source) {
        for (int i = 0; i < row.length; i++) {
            try {
                row[i] = table.columns().get(i).check(terms.get(i).evaluate(source));
            } catch (SqlError e) {
                if (!e.isAboutData()) {
                    throw e;
                }
                return new Failure(e, i);
            }
        }
        return null;
    }

    /** Describes the failure for the result, or ends the statement with it. */
    private Problem report(Failure failure, StagedFile file, CsvReader.Row record, long number) {
        SqlError error = failure.error();
        int character =
                record.starts().get(Math.min(failure.column(), record.starts().size() - 1));
        if (onError.aborts()) {
            throw new SqlError(
                    error.code(),
                    error.state(),
                    error.text()
                            + "\n  File '" + file.path() + "', line " + record.line() + ", character " + character
                            + "\n  Row " + number + ", column " + label(failure.column())
                            + "\n  If you would like to continue loading when an error is encountered, use other values such as"
                            + " 'SKIP_FILE' or 'CONTINUE' for the ON_ERROR option.");
        }
        return new Problem(error.text(), record.line(), character, label(failure.column()));
    }

    private String label(int column) {
        return "\"" + table.name().name() + "\"[\""
                + table.columns().get(column).name() + "\":" + (column + 1) + "]";
    }
}
