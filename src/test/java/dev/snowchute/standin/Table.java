package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A table's definition. The id names its rows in DuckDB, and is never used again. */
record Table(String id, FullName name, boolean temporary, Instant created, List<Column> columns)
        implements SchemaObject {
    Table {
        var names = new HashSet<String>();
        for (Column column : columns) {
            if (!names.add(column.name())) {
                throw duplicate(column.name());
            }
        }
    }

    @Override
    public ObjectType type() {
        return ObjectType.TABLE;
    }

    Table with(Column added) {
        return new Table(
                id,
                name,
                temporary,
                created,
                Stream.concat(columns.stream(), Stream.of(added)).toList());
    }

    /** The columns of a column list; all of them if it is empty. */
    List<Column> columnsNamed(List<String> names) {
        var found = new ArrayList<Column>();
        for (String wanted : names) {
            Column column = columns.stream()
                    .filter(c -> c.name().equals(wanted))
                    .findFirst()
                    .orElseThrow(() -> SqlError.invalidIdentifier(wanted));
            if (found.contains(column)) {
                throw duplicate(wanted);
            }
            found.add(column);
        }
        return names.isEmpty() ? columns : found;
    }

    /** A term for every column: the converted source for each target, and the default for the rest. */
    List<Term> assign(List<Column> targets, List<Term> sources, BiFunction<Term, DataType, Term> conversion) {
        if (sources.size() != targets.size()) {
            throw SqlError.compilation(
                    "002020",
                    "21S01",
                    "Insert value list does not match column list expecting " + targets.size() + " but got "
                            + sources.size());
        }
        var assigned = new HashMap<String, Term>();
        for (int i = 0; i < targets.size(); i++) {
            assigned.put(
                    targets.get(i).name(),
                    conversion.apply(sources.get(i), targets.get(i).type()));
        }
        return columns.stream()
                .map(column ->
                        assigned.getOrDefault(column.name(), new Term(column.type(), row -> column.defaultValue())))
                .toList();
    }

    private static SqlError duplicate(String column) {
        return SqlError.compilation("002025", "42S21", "duplicate column name '" + column + "'");
    }
}
