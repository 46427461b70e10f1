package dev.snowchute.standin;

import dev.snowchute.standin.Command.IfExists;
import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** CREATE, ALTER and DROP. */
record Definitions(Session session) {
    /** The open transaction is committed first, so it stays committed even if the statement fails. */
    Result run(Command.Definition definition) {
        session.endTransaction(true);
        if (definition instanceof Command.CreateUnit create) {
            createUnit(create);
        } else if (definition instanceof Command.CreateTable create) {
            createTable(create);
        } else if (definition instanceof Command.CreateStage create) {
            FullName name = creatable(ObjectType.STAGE, create.name());
            add(new StageDefinition(session).stage(name, create.temporary(), create.options()), create.ifExists());
        } else if (definition instanceof Command.CreateFileFormat create) {
            FullName name = creatable(ObjectType.FILE_FORMAT, create.name());
            add(
                    FileFormat.of(session.account().newId(), name, create.temporary(), create.options()),
                    create.ifExists());
        } else if (definition instanceof Command.AddColumns add) {
            addColumns(add);
        } else if (definition instanceof Command.SwitchWarehouse change) {
            switchWarehouse(change);
        } else if (definition instanceof Command.GrantRole grant) {
            new Granting(session).run(grant);
        } else if (definition instanceof Command.GrantPrivileges grant) {
            new Granting(session).run(grant);
        } else {
            drop((Command.Drop) definition);
        }
        return Result.done(Result.Type.DDL);
    }

    private void createUnit(Command.CreateUnit create) {
        Account account = session.account();
        ObjectType type = create.type();
        String name = create.name().last();
        String database =
                type == ObjectType.SCHEMA ? session.databaseOf(create.name().parent()) : null;
        if (database != null) {
            session.access().require(Privilege.USAGE, Securable.database(database));
        }
        session.access()
                .require(Privilege.toCreate(type), database == null ? Securable.ACCOUNT : Securable.database(database));
        Warehouse warehouse = type == ObjectType.WAREHOUSE ? Warehouse.of(create.options()) : null;
        create.options().refuseTheRest();
        Securable unit = database == null ? Securable.of(type, name) : Securable.schema(database, name);
        if (!proceeds(account.exists(unit), create.ifExists(), name)) {
            return;
        }
        switch (type) {
            case ROLE -> account.grants().roles().add(name);
            case WAREHOUSE -> account.warehouses().put(name, warehouse);
            case DATABASE -> {
                account.schemasByDatabase()
                        .put(name, new TreeSet<>(Set.of(Account.PUBLIC_SCHEMA, Account.INFORMATION_SCHEMA)));
                account.grants().own(Securable.schema(name, Account.PUBLIC_SCHEMA), session.role());
            }
            default -> account.schemasByDatabase().get(database).add(name);
        }
        account.grants().own(unit, session.role());
        if (type != ObjectType.ROLE) {
            session.use(type, create.name());
        }
    }

    private void switchWarehouse(Command.SwitchWarehouse change) {
        session.access().require(Privilege.OPERATE, Securable.of(ObjectType.WAREHOUSE, change.name()));
        Warehouse warehouse = session.account().warehouses().get(change.name());
        if (warehouse.running() == change.resume() && !change.ifSuspended()) {
            throw new SqlError(
                    change.resume() ? "090063" : "090064",
                    "22000",
                    "Invalid state. Warehouse '" + change.name() + "' cannot be "
                            + (change.resume() ? "resumed." : "suspended."));
        }
        session.account().warehouses().put(change.name(), warehouse.withRunning(change.resume()));
    }

    private void createTable(Command.CreateTable create) {
        FullName name = session.lookup().qualify(create.name());
        // Only tables are certain to need no privilege when temporary.
        if (!create.temporary() || name.schema().equals(Account.INFORMATION_SCHEMA)) {
            session.access().require(Privilege.CREATE_TABLE, Securable.schema(name.database(), name.schema()));
        }
        List<Column> columns =
                create.columns().stream().map(this::withTypedDefault).toList();
        add(new Table(session.account().newId(), name, create.temporary(), Instant.now(), columns), create.ifExists());
    }

    private FullName creatable(ObjectType type, Name name) {
        FullName full = session.lookup().qualify(name);
        session.access().require(Privilege.toCreate(type), Securable.schema(full.database(), full.schema()));
        return full;
    }

    private void add(SchemaObject object, IfExists ifExists) {
        Catalog catalog = session.catalog(object.temporary());
        SchemaObject earlier = catalog.get(object.type(), object.name());
        if (!proceeds(earlier != null, ifExists, object.name().name())) {
            return;
        }
        if (earlier != null) {
            session.access().require(Privilege.OWNERSHIP, earlier.securable());
            session.drop(earlier);
        }
        if (object instanceof Table table) {
            session.store().create(table);
        }
        catalog.put(object);
        session.account().grants().own(object.securable(), session.role());
    }

    private void addColumns(Command.AddColumns add) {
        Table table = session.lookup().table(add.table(), Privilege.OWNERSHIP);
        List<Column> columns =
                add.columns().stream().map(this::withTypedDefault).toList();
        Table widened = table;
        for (Column column : columns) {
            if (!column.nullable()
                    && column.defaultValue() == null
                    && session.store().count(table) > 0) {
                throw SqlError.syntax("Non-nullable column '" + column.name()
                        + "' cannot be added to a non-empty table unless it has a non-null default value.");
            }
            widened = widened.with(column);
        }
        for (int i = 0; i < columns.size(); i++) {
            session.store().addColumn(widened, table.columns().size() + i);
        }
        session.catalog(table.temporary()).put(widened);
    }

    private Column withTypedDefault(Column column) {
        Term value = Term.constant(column.defaultValue())
                .as(column.type(), session.parameters().conversions());
        return new Column(column.name(), column.type(), column.nullable(), value.evaluate(new Object[0]));
    }

    private void drop(Command.Drop drop) {
        Lookup lookup = session.lookup();
        if (!drop.ifExists()
                || lookup.find(drop.type(), lookup.qualify(drop.name())).isPresent()) {
            SchemaObject object = lookup.object(drop.type(), drop.name());
            session.access().require(Privilege.OWNERSHIP, object.securable());
            session.drop(object);
        }
    }

    private static boolean proceeds(boolean exists, IfExists ifExists, String name) {
        if (exists && ifExists == IfExists.FAIL) {
            throw SqlError.exists(name);
        }
        return !exists || ifExists == IfExists.REPLACE;
    }
}
