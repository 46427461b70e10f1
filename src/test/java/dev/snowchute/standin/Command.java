package dev.snowchute.standin;

import java.util.List;
import java.util.Locale;

/** A statement as written. A part that was left out is null, or empty if it is a list. */
sealed interface Command {
    enum ObjectType {
        ACCOUNT,
        ROLE,
        WAREHOUSE,
        DATABASE,
        SCHEMA,
        TABLE,
        STAGE,
        FILE_FORMAT,
        INTEGRATION;

        String sql() {
            return name().replace('_', ' ');
        }

        /** As it starts a message. */
        String label() {
            return sql().charAt(0) + sql().substring(1).toLowerCase(Locale.ROOT);
        }

        boolean livesInSchema() {
            return this == TABLE || this == STAGE || this == FILE_FORMAT;
        }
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

    /** No stage means the user's. */
    record StagePath(Name stage, String path) {}

    record Use(ObjectType type, Name name) implements Command {}

    record AlterSession(Options parameters) implements Command {}

    /** No {@code within} means the whole account; no container, as much as the session has selected. */
    record Show(ObjectType type, String like, ObjectType within, Name container) implements Command {}

    record ShowGrantsOn(ObjectType type, Name name) implements Command {}

    record ShowGrantsTo(String role) implements Command {}

    record Describe(ObjectType type, Name name) implements Command {}

    record ListFiles(StagePath from, Options options) implements Command {}

    record Remove(StagePath from, Options options) implements Command {}

    record Put(String localPath, StagePath to, Options options) implements Command {}

    record Insert(Name table, List<String> columns, List<List<Expr>> rows) implements Command {}

    record Copy(Name table, List<String> columns, List<Expr> transform, StagePath from, String alias, Options options)
            implements Command {}

    record Select(
            List<Item> items,
            Source from,
            String alias,
            Expr where,
            List<Expr> groupBy,
            Expr having,
            List<Ordering> orderBy,
            long limit)
            implements Command, Source {}

    /** What FROM can name. */
    sealed interface Source {}

    record Named(Name table) implements Source {}

    record UnionAll(List<Select> branches) implements Source {}

    record Validate(Name table, String jobId) implements Source {}

    record Item(Expr expr, String alias) {}

    record Ordering(Expr expr, boolean descending, boolean nullsFirst) {}

    /** DDL, which commits the open transaction. */
    sealed interface Definition extends Command {}

    /** Creates a role, a warehouse, a database or a schema. */
    record CreateUnit(ObjectType type, Name name, IfExists ifExists, Options options) implements Definition {}

    record CreateTable(Name name, boolean temporary, IfExists ifExists, List<Column> columns) implements Definition {}

    record CreateStage(Name name, boolean temporary, IfExists ifExists, Options options) implements Definition {}

    record CreateFileFormat(Name name, boolean temporary, IfExists ifExists, Options options) implements Definition {}

    record SwitchWarehouse(String name, boolean resume, boolean ifSuspended) implements Definition {}

    record GrantRole(boolean revoke, String role, boolean toUser, String grantee) implements Definition {}

    /** No privileges means ALL. */
    record GrantPrivileges(boolean revoke, List<Privilege> privileges, ObjectType type, Name name, String role)
            implements Definition {}

    record AddColumns(Name table, List<Column> columns) implements Definition {}

    record Drop(ObjectType type, Name name, boolean ifExists) implements Definition {}
}
