package dev.snowchute.standin;

import dev.snowchute.standin.Command.IfExists;
import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import software.amazon.awssdk.auth.credentials.AnonymousCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.auth.credentials.AwsSessionCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;

/** CREATE, ALTER TABLE and DROP. */
record Definitions(Session session) {
    /** The open transaction is committed first, so it stays committed even if the statement fails. */
    Result run(Command.Definition definition) {
        session.endTransaction(true);
        if (definition instanceof Command.CreateContainer create) {
            createContainer(create);
        } else if (definition instanceof Command.CreateTable create) {
            createTable(create);
        } else if (definition instanceof Command.CreateStage create) {
            createStage(create);
        } else if (definition instanceof Command.AddColumns add) {
            addColumns(add);
        } else {
            drop((Command.Drop) definition);
        }
        return Result.done(Result.Type.DDL);
    }

    private void createContainer(Command.CreateContainer create) {
        Map<String, Set<String>> databases = session.account().schemasByDatabase();
        String name = create.name().last();
        boolean existed;
        if (create.type() == ObjectType.DATABASE) {
            existed = databases.putIfAbsent(
                            name, new TreeSet<>(Set.of(Account.PUBLIC_SCHEMA, Account.INFORMATION_SCHEMA)))
                    != null;
        } else {
            String database = session.databaseOf(create.name().parent());
            if (!databases.containsKey(database)) {
                throw SqlError.missing("Database", database);
            }
            existed = !databases.get(database).add(name);
        }
        if (proceeds(existed, create.ifExists(), create.name())) {
            session.use(create.type(), create.name());
        }
    }

    private void createTable(Command.CreateTable create) {
        var table = new Table(
                session.account().newId(),
                writable(create.name()),
                create.temporary(),
                Instant.now(),
                create.columns().stream().map(this::withTypedDefault).toList());
        Map<FullName, Table> tables = session.catalog(create.temporary()).tables();
        if (proceeds(tables.containsKey(table.name()), create.ifExists(), create.name())) {
            session.store().create(table);
            Optional.ofNullable(tables.put(table.name(), table)).ifPresent(session.store()::drop);
        }
    }

    private void addColumns(Command.AddColumns add) {
        Table table = session.table(add.table());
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
        session.catalog(table.temporary()).tables().put(table.name(), widened);
    }

    private Column withTypedDefault(Column column) {
        Term value = Term.constant(column.defaultValue())
                .as(column.type(), session.parameters().conversions());
        return new Column(column.name(), column.type(), column.nullable(), value.evaluate(new Object[0]));
    }

    private void createStage(Command.CreateStage create) {
        Account account = session.account();
        FullName name = writable(create.name());
        Options options = create.options();
        options.string("COMMENT", null);
        String url = options.string("URL", null);
        boolean hasCredentials = options.has("CREDENTIALS");
        String integration = options.identifier("STORAGE_INTEGRATION");
        if ((hasCredentials && integration != null) || (url == null && (hasCredentials || integration != null))) {
            throw SqlError.syntax("STORAGE_INTEGRATION and CREDENTIALS need a URL, and exclude each other.");
        }
        StageFiles files = url == null
                ? new InternalFiles(account.newId(), name.name(), account.scratch())
                : S3Files.at(url, account::s3Endpoint, access(url, integration, options));
        options.refuseTheRest();
        Map<FullName, Stage> stages = session.catalog(create.temporary()).stages();
        if (proceeds(stages.containsKey(name), create.ifExists(), create.name())) {
            stages.put(
                    name, new Stage(name, create.temporary(), Instant.now(), url, integration, hasCredentials, files));
        }
    }

    private AwsCredentialsProvider access(String url, String integrationName, Options options) {
        if (integrationName != null) {
            Integration integration = session.account().integration(integrationName);
            if (!integration.allows(url)) {
                throw new SqlError(
                        "091003",
                        "22000",
                        "Location '" + url + "' is not allowed by integration " + integrationName + ".");
            }
            return StaticCredentialsProvider.create(
                    AwsBasicCredentials.create(integration.keyId(), integration.secret()));
        }
        if (!options.has("CREDENTIALS")) {
            return AnonymousCredentialsProvider.create();
        }
        Options keys = options.nested("CREDENTIALS");
        String keyId = keys.string("AWS_KEY_ID", "");
        String secret = keys.string("AWS_SECRET_KEY", "");
        String token = keys.string("AWS_TOKEN", null);
        keys.refuseTheRest();
        if (keyId.isBlank() || secret.isBlank()) {
            throw SqlError.syntax("CREDENTIALS needs AWS_KEY_ID and AWS_SECRET_KEY.");
        }
        return StaticCredentialsProvider.create(
                token == null
                        ? AwsBasicCredentials.create(keyId, secret)
                        : AwsSessionCredentials.create(keyId, secret, token));
    }

    private void drop(Command.Drop drop) {
        FullName name = session.qualify(drop.name());
        if (drop.type() == ObjectType.TABLE) {
            if (!drop.ifExists() || session.find(name, Catalog::tables).isPresent()) {
                Table table = session.table(drop.name());
                session.store().drop(table);
                session.catalog(table.temporary()).tables().remove(name);
            }
        } else if (!drop.ifExists() || session.find(name, Catalog::stages).isPresent()) {
            session.catalog(session.stage(drop.name()).temporary()).stages().remove(name);
        }
    }

    private FullName writable(Name name) {
        FullName full = session.qualify(name);
        if (full.schema().equals(Account.INFORMATION_SCHEMA)) {
            throw new SqlError("003001", "42501", "Insufficient privileges to operate on schema 'INFORMATION_SCHEMA'");
        }
        return full;
    }

    private static boolean proceeds(boolean exists, IfExists ifExists, Name name) {
        if (exists && ifExists == IfExists.FAIL) {
            throw SqlError.exists(name.toString());
        }
        return !exists || ifExists == IfExists.REPLACE;
    }
}
