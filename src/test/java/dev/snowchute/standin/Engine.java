package dev.snowchute.standin;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;

/** Runs statements, one at a time across the account. */
final class Engine {
    private static final DateTimeFormat LISTED_TIME = DateTimeFormat.of("DY, DD MON YYYY HH24:MI:SS \"GMT\"");
    private static final Set<String> SOURCE_COMPRESSIONS =
            Set.of("AUTO_DETECT", "GZIP", "BZ2", "BROTLI", "ZSTD", "DEFLATE", "RAW_DEFLATE", "NONE");

    private Engine() {}

    static Result run(Session session, String sql, Cancellation cancellation) {
        synchronized (session.account()) {
            cancellation.check();
            return run(session, Parser.parse(sql, session.parameters().quotedIgnoreCase()), cancellation);
        }
    }

    private static Result run(Session session, Command command, Cancellation cancellation) {
        if (command instanceof Command.Select select) {
            return new Query(session, select).run(cancellation);
        }
        if (command instanceof Command.Copy copy) {
            return new CopyInto(session, copy).run(cancellation);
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
        if (command instanceof Command.Describe describe) {
            return new Listings(session).describe(describe);
        }
        if (command instanceof Command.ListFiles list) {
            return list(session, list);
        }
        if (command instanceof Command.Put put) {
            return put(session, put);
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
        Table table = session.table(insert.table());
        List<Column> targets = table.columnsNamed(insert.columns());
        session.requireWarehouse();
        Conversions conversions = session.parameters().conversions();
        var compiler = new ExpressionCompiler(new QueryScope(session, null, List.of()), conversions);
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

    private static Result list(Session session, Command.ListFiles list) {
        String pattern = list.options().string("PATTERN", null);
        list.options().refuseTheRest();
        List<Object[]> rows = session
                .stage(list.from().stage())
                .list(list.from().path(), pattern)
                .stream()
                .map(file -> Result.row(
                        file.name(),
                        file.size(),
                        file.md5(),
                        LISTED_TIME.print(file.modified().atOffset(ZoneOffset.UTC))))
                .toList();
        return new Result(Result.Type.LIST, Result.columns("name", "size#", "md5", "last_modified"), rows);
    }

    private static Result put(Session session, Command.Put put) {
        Options options = put.options();
        boolean autoCompress = options.flag("AUTO_COMPRESS", true);
        boolean overwrite = options.flag("OVERWRITE", false);
        int parallel = options.integer("PARALLEL", 4, 1, 99);
        String compression = options.keyword("SOURCE_COMPRESSION", "AUTO_DETECT");
        if (!SOURCE_COMPRESSIONS.contains(compression)) {
            throw Options.invalid("SOURCE_COMPRESSION", compression);
        }
        options.refuseTheRest();
        if (!(session.stage(put.to().stage()).files() instanceof InternalFiles files)) {
            throw new SqlError("091025", "0A000", "GET and PUT commands are not supported with external stage");
        }
        var upload = new Result.Upload(
                put.localPath(),
                files.receive(put.to().path(), overwrite),
                autoCompress,
                compression.toLowerCase(Locale.ROOT),
                overwrite,
                parallel);
        return new Result(Result.Type.PUT, List.of(), List.of(), upload);
    }
}
