package dev.snowchute.standin;

import java.util.List;

/** A statement as written. A part that was left out is null, or empty if it is a list. */
sealed interface Command {
    enum ObjectType {
        ROLE,
        WAREHOUSE,
        DATABASE,
        SCHEMA,
        TABLE,
        STAGE,
        INTEGRATION
    }

    enum IfExists {
        FAIL,
        KEEP,
        REPLACE
    }

    enum Transaction implements Command {
        BEGIN,
        COMMIT,
        ROLLBACK
    }

    record StagePath(Name stage, String path) {}

    record Use(ObjectType type, Name name) implements Command {}

    record AlterSession(Options parameters) implements Command {}

    /** No {@code within} means the whole account; no container, as much as the session has selected. */
    record Show(ObjectType type, String like, ObjectType within, Name container) implements Command {}

    record Describe(ObjectType type, Name name) implements Command {}

    record ListFiles(StagePath from, Options options) implements Command {}

    record Put(String localPath, StagePath to, Options options) implements Command {}

    record Insert(Name table, List<String> columns, List<List<Expr>> rows) implements Command {}

    record Copy(Name table, List<String> columns, List<Expr> transform, StagePath from, String alias, Options options)
            implements Command {}

    record Select(List<Item> items, Name from, String alias, Expr where, List<Ordering> orderBy, long limit)
            implements Command {}

    record Item(Expr expr, String alias) {}

    record Ordering(Expr expr, boolean descending, boolean nullsFirst) {}

    /** DDL, which commits the open transaction. */
    sealed interface Definition extends Command {}

    record CreateContainer(ObjectType type, Name name, IfExists ifExists) implements Definition {}

    record CreateTable(Name name, boolean temporary, IfExists ifExists, List<Column> columns) implements Definition {}

    record CreateStage(Name name, boolean temporary, IfExists ifExists, Options options) implements Definition {}

    record AddColumns(Name table, List<Column> columns) implements Definition {}

    record Drop(ObjectType type, Name name, boolean ifExists) implements Definition {}
}
