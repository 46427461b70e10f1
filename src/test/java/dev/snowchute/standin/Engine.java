package dev.snowchute.standin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Runs statements, one at a time across the account. */
final class Engine {
    private Engine() {}

    static Result run(Session session, String sql, String queryId, Cancellation cancellation) {
        synchronized (session.account()) {
            cancellation.check();
            return run(session, Parser.parse(sql, session.parameters().quotedIgnoreCase()), queryId, cancellation);
        }
    }

    private static Result run(Session session, Command command, String queryId, Cancellation cancellation) {
        if (command instanceof Command.Select select) {
            return new Sources(session, cancellation).read(select).asResult(Result.Type.SELECT);
        }
        if (command instanceof Command.Copy copy) {
            return new CopyInto(session, copy).run(queryId, cancellation);
        }
        if (command instanceof Command.Insert insert) {
            return insert(session, insert);
        }
        if (command instanceof Command.Definition definition) {
            return new Definitions(session).run(definition);
        }
        if (command instanceof Command.Show show) {
            return new Listings(session).show(show);
        }
        if (command instanceof Command.ShowGrantsOn show) {
            return new GrantListings(session).on(show);
        }
        if (command instanceof Command.ShowGrantsTo show) {
            return new GrantListings(session).to(show);
        }
        if (command instanceof Command.Describe describe) {
            return new Descriptions(session).describe(describe);
        }
        if (command instanceof Command.ListFiles list) {
            return new StageCommands(session).list(list);
        }
        if (command instanceof Command.Put put) {
            return new StageCommands(session).put(put);
        }
        if (command instanceof Command.Remove remove) {
            return new StageCommands(session).remove(remove);
        }
        if (command instanceof Command.Use use) {
            session.use(use.type(), use.name());
            return Result.done(Result.Type.SESSION);
        }
        if (command instanceof Command.AlterSession alter) {
            session.alter(alter.parameters());
            return Result.done(Result.Type.SESSION);
        }
        switch ((Command.Transaction) command) {
            case BEGIN -> session.begin();
            case COMMIT -> session.endTransaction(true);
            case ROLLBACK -> session.endTransaction(false);
        }
        return Result.done(Result.Type.TRANSACTION);
    }

    private static Result insert(Session session, Command.Insert insert) {
        Table table = session.lookup().table(insert.table(), Privilege.INSERT);
        List<Column> targets = table.columnsNamed(insert.columns());
        session.requireWarehouse();
        Conversions conversions = session.parameters().conversions();
        var compiler = new ExpressionCompiler(new QueryScope(session, List.of()), conversions);
        var rows = new ArrayList<Object[]>();
        for (List<Expr> values : insert.rows()) {
            List<Term> terms = table.assign(
                    targets,
                    values.stream().map(compiler::compile).toList(),
                    (term, type) -> term.as(type, conversions));
            rows.add(IntStream.range(0, terms.size())
                    .mapToObj(i -> table.columns().get(i).check(terms.get(i).evaluate(new Object[0])))
                    .toArray());
        }
        session.write(() -> session.store().append(table, rows));
        return new Result(
                Result.Type.INSERT,
                Result.columns("number of rows inserted#"),
                List.<Object[]>of(Result.row(rows.size())));
    }
}
