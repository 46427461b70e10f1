package dev.snowchute.standin;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Reads what the FROM clauses of one statement name. A table is read once, however often it is named. */
final class Sources {
    private final Session session;
    private final Cancellation cancellation;
    private final Map<String, Relation> tablesById = new HashMap<>();

    Sources(Session session, Cancellation cancellation) {
        this.session = session;
        this.cancellation = cancellation;
    }

    /** No source gives one row without columns. */
    Relation read(Command.Source source) {
        cancellation.check();
        if (source instanceof Command.Select select) {
            return new Query(session, select, read(select.from())).run(cancellation);
        }
        if (source instanceof Command.Named named) {
            return named(named.table());
        }
        if (source instanceof Command.UnionAll union) {
            return union(union.branches().stream().map(this::read).toList());
        }
        if (source instanceof Command.Validate validate) {
            return CopyJob.validate(session, validate);
        }
        return new Relation(List.of(), List.<Object[]>of(new Object[0]));
    }

    private Relation named(Name name) {
        FullName full = session.lookup().qualify(name);
        if (full.schema().equals(Account.INFORMATION_SCHEMA)) {
            if (!full.name().equals("LOAD_HISTORY")) {
                throw SqlError.unsupported("View " + full);
            }
            session.requireWarehouse();
            return new Relation(LoadHistory.VIEW, new LoadHistory(session).view(full.database()));
        }
        Table table = session.lookup().table(name, Privilege.SELECT);
        session.requireWarehouse();
        return tablesById.computeIfAbsent(
                table.id(), id -> new Relation(table.columns(), session.store().read(table)));
    }

    /** The first branch names the columns, and every branch has a say in their types. */
    private Relation union(List<Relation> branches) {
        var columns = new ArrayList<>(branches.get(0).columns());
        for (Relation branch : branches) {
            if (branch.columns().size() != columns.size()) {
                throw SqlError.compilation(
                        "001789", "42601", "invalid number of result columns for set operator input branches");
            }
            for (int i = 0; i < columns.size(); i++) {
                Column column = columns.get(i);
                columns.set(
                        i,
                        new Column(
                                column.name(),
                                column.type().commonWith(branch.columns().get(i).type())));
            }
        }
        Conversions conversions = session.parameters().conversions();
        var rows = new ArrayList<Object[]>();
        for (Relation branch : branches) {
            var terms = new ArrayList<Term>();
            for (int i = 0; i < columns.size(); i++) {
                terms.add(Term.cell(branch.columns().get(i).type(), i)
                        .as(columns.get(i).type(), conversions));
            }
            branch.rows().forEach(row -> rows.add(Term.evaluateAll(terms, row)));
        }
        return new Relation(columns, rows);
    }
}
