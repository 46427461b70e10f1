package dev.snowchute.standin;

import dev.snowchute.standin.Command.IfExists;
import dev.snowchute.standin.Command.ObjectType;
import dev.snowchute.standin.Command.StagePath;
import dev.snowchute.standin.Lifetime.Persistence;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses one statement by recursive descent. */
final class Parser {
    private static final Pattern STAGE_PATH = Pattern.compile("(?s)@((?:\"[^\"]*\"|[^\"/])++)(?:/(.*))?");

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final SelectParser queries;
    private final TableParser tables;
    private final ChangeParser changes;

    private Parser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
        this.queries = new SelectParser(tokens, expressions);
        this.tables = new TableParser(tokens, expressions, queries);
        this.changes = new ChangeParser(tokens, expressions, queries);
    }

    static Command parse(String sql, boolean quotedIgnoreCase) {
        var tokens = new Tokens(sql, quotedIgnoreCase);
        Command command = new Parser(tokens).command();
        if (tokens.accept(";") && !tokens.at(Token.Type.END)) {
            throw new SqlError(
                    "000008", "0A000", "Actual statement count did not match the desired statement count 1.");
        }
        tokens.expect(Token.Type.END);
        return command;
    }

    private Command command() {
        if (tokens.at("SELECT") || tokens.at("(")) {
            return queries.query();
        }
        String verb = tokens.expect(Token.Type.WORD);
        return switch (verb) {
            case "USE" -> use();
            case "SHOW" -> show();
            case "DESC", "DESCRIBE" -> describe();
            case "CREATE" -> create();
            case "ALTER" -> alter();
            case "DROP" -> drop();
            case "LIST", "LS" -> new Command.ListFiles(stagePath(), Options.parse(tokens));
            case "REMOVE", "RM" -> new Command.Remove(stagePath(), Options.parse(tokens));
            case "PUT" -> put();
            case "UNDROP" -> new Command.UndropTable(name(objectType(ObjectType.TABLE)));
            case "INSERT" -> changes.insert();
            case "DELETE" -> changes.delete();
            case "TRUNCATE" -> changes.truncate();
            case "MERGE" -> changes.merge();
            case "COPY" -> copy();
            case "GRANT", "REVOKE" -> grant(verb.equals("REVOKE"));
            case "BEGIN" -> {
                tokens.accept("TRANSACTION");
                yield Command.TransactionControl.BEGIN;
            }
            case "COMMIT", "ROLLBACK" -> Command.TransactionControl.valueOf(verb);
            default -> throw SqlError.syntax("Statement " + verb + " is not supported by the stand-in.");
        };
    }

    private ObjectType objectType(ObjectType... allowed) {
        for (ObjectType type : allowed) {
            if (tokens.accept(type.sql().split(" "))) {
                return type;
            }
        }
        throw tokens.unexpected();
    }

    private Name name(ObjectType type) {
        return switch (type) {
            case ACCOUNT -> null;
            case TABLE, STAGE, FILE_FORMAT -> tokens.name(3);
            case SCHEMA -> tokens.name(2);
            default -> tokens.name(1);
        };
    }

    private Command use() {
        ObjectType type = objectType(ObjectType.ROLE, ObjectType.WAREHOUSE, ObjectType.DATABASE, ObjectType.SCHEMA);
        return new Command.Use(type, name(type));
    }

    private Command show() {
        if (tokens.accept("GRANTS", "TO", "ROLE")) {
            return new Command.ShowGrantsTo(tokens.identifier());
        }
        if (tokens.accept("GRANTS", "ON")) {
            ObjectType on = objectType(ObjectType.values());
            return new Command.ShowGrantsOn(on, name(on));
        }
        ObjectType type = shownType();
        String like = tokens.accept("LIKE") ? tokens.expect(Token.Type.STRING) : null;
        boolean contained = type == ObjectType.SCHEMA || type.livesInSchema();
        if (!contained || tokens.accept("IN", "ACCOUNT")) {
            return new Command.Show(type, like, null, null);
        }
        ObjectType within = type == ObjectType.SCHEMA ? ObjectType.DATABASE : ObjectType.SCHEMA;
        if (!tokens.accept("IN")) {
            return new Command.Show(type, like, type == ObjectType.FILE_FORMAT ? ObjectType.DATABASE : within, null);
        }
        within = objectType(ObjectType.DATABASE, within);
        return new Command.Show(type, like, within, tokens.atIdentifier() ? name(within) : new Name(List.of()));
    }

    private ObjectType shownType() {
        if (tokens.accept("STORAGE", "INTEGRATIONS")) {
            return ObjectType.INTEGRATION;
        }
        for (ObjectType type : ObjectType.values()) {
            if (tokens.accept((type.sql() + "S").split(" "))) {
                return type;
            }
        }
        throw tokens.unexpected();
    }

    private Command describe() {
        if (tokens.accept("TRANSACTION")) {
            if (!tokens.peek(0).text().matches(Tokens.ID)) {
                throw tokens.unexpected();
            }
            return new Command.DescribeTransaction(Long.parseLong(tokens.expect(Token.Type.NUMBER)));
        }
        ObjectType type = tokens.accept("STORAGE")
                ? objectType(ObjectType.INTEGRATION)
                : objectType(ObjectType.TABLE, ObjectType.FILE_FORMAT, ObjectType.INTEGRATION);
        return new Command.Describe(type, name(type));
    }

    private Command create() {
        boolean replace = tokens.accept("OR", "REPLACE");
        boolean temporary = tokens.accept("TEMPORARY") || tokens.accept("TEMP");
        Persistence persistence = temporary
                ? Persistence.TEMPORARY
                : tokens.accept("TRANSIENT") ? Persistence.TRANSIENT : Persistence.PERMANENT;
        ObjectType type = createdType(replace, persistence);
        IfExists ifExists = replace ? IfExists.REPLACE : IfExists.FAIL;
        if (tokens.accept("IF", "NOT", "EXISTS")) {
            if (replace) {
                throw SqlError.syntax("options IF NOT EXISTS and OR REPLACE are incompatible.");
            }
            ifExists = IfExists.KEEP;
        }
        Name name = name(type);
        if (type == ObjectType.WAREHOUSE) {
            tokens.accept("WITH");
        }
        return switch (type) {
            case TABLE -> tables.create(name, persistence, ifExists);
            case STAGE -> new Command.CreateStage(name, temporary, ifExists, Options.parse(tokens));
            case FILE_FORMAT -> new Command.CreateFileFormat(name, temporary, ifExists, Options.parse(tokens));
            default -> new Command.CreateUnit(type, name, persistence, ifExists, Options.parse(tokens));
        };
    }

    private ObjectType createdType(boolean replace, Persistence persistence) {
        if (persistence == Persistence.TRANSIENT) {
            return replace ? objectType(ObjectType.TABLE) : objectType(ObjectType.TABLE, ObjectType.SCHEMA);
        }
        return replace || persistence == Persistence.TEMPORARY
                ? objectType(ObjectType.TABLE, ObjectType.STAGE, ObjectType.FILE_FORMAT)
                : objectType(
                        ObjectType.TABLE,
                        ObjectType.STAGE,
                        ObjectType.FILE_FORMAT,
                        ObjectType.DATABASE,
                        ObjectType.SCHEMA,
                        ObjectType.WAREHOUSE,
                        ObjectType.ROLE);
    }

    private Command alter() {
        if (tokens.accept("SESSION", "SET")) {
            if (!tokens.at(Token.Type.WORD)) {
                throw tokens.unexpected();
            }
            return new Command.AlterSession(Options.parse(tokens));
        }
        if (tokens.accept("WAREHOUSE")) {
            String name = tokens.identifier();
            boolean resume = tokens.accept("RESUME");
            if (!resume) {
                tokens.expect("SUSPEND");
            }
            return new Command.SwitchWarehouse(name, resume, resume && tokens.accept("IF", "SUSPENDED"));
        }
        return tables.alter(name(objectType(ObjectType.TABLE)));
    }

    private Command drop() {
        ObjectType type = objectType(ObjectType.TABLE, ObjectType.STAGE, ObjectType.FILE_FORMAT);
        boolean ifExists = tokens.accept("IF", "EXISTS");
        return new Command.Drop(type, name(type), ifExists);
    }

    private Command put() {
        String url = tokens.expect(tokens.at(Token.Type.STRING) ? Token.Type.STRING : Token.Type.FILE_URL);
        if (!url.startsWith("file://")) {
            throw SqlError.syntax("invalid URL prefix found in: '" + url + "'");
        }
        return new Command.Put(url.substring("file://".length()), stagePath(), Options.parse(tokens));
    }

    private StagePath stagePath() {
        String text = tokens.expect(tokens.at(Token.Type.STRING) ? Token.Type.STRING : Token.Type.STAGE);
        Matcher parts = STAGE_PATH.matcher(text);
        if (!parts.matches() || text.startsWith("@%")) {
            throw SqlError.unsupported("Location '" + text + "', which is neither a named stage nor the user's,");
        }
        Name stage = parts.group(1).equals("~") ? null : tokens.nameIn(parts.group(1));
        return new StagePath(stage, Objects.requireNonNullElse(parts.group(2), ""));
    }

    private Command copy() {
        tokens.expect("INTO");
        Name table = name(ObjectType.TABLE);
        List<String> columns = changes.columnList();
        tokens.expect("FROM");
        if (!tokens.accept("(", "SELECT")) {
            return new Command.Copy(table, columns, List.of(), stagePath(), null, Options.parse(tokens));
        }
        List<Expr> transform = tokens.commaSeparated(() -> queries.item().expr());
        tokens.expect("FROM");
        StagePath from = stagePath();
        String alias = queries.alias();
        tokens.expect(")");
        return new Command.Copy(table, columns, transform, from, alias, Options.parse(tokens));
    }

    private Command grant(boolean revoke) {
        String preposition = revoke ? "FROM" : "TO";
        if (tokens.accept("ROLE")) {
            String role = tokens.identifier();
            tokens.expect(preposition);
            boolean toUser = tokens.accept("USER");
            if (!toUser) {
                tokens.expect("ROLE");
            }
            return new Command.GrantRole(revoke, role, toUser, tokens.identifier());
        }
        List<Privilege> privileges = tokens.accept("ALL", "PRIVILEGES") || tokens.accept("ALL")
                ? List.of()
                : tokens.commaSeparated(this::privilege);
        tokens.expect("ON");
        ObjectType type = objectType(ObjectType.values());
        Name name = name(type);
        tokens.expect(preposition);
        tokens.accept("ROLE");
        return new Command.GrantPrivileges(revoke, privileges, type, name, tokens.identifier());
    }

    private Privilege privilege() {
        for (Privilege privilege : Privilege.values()) {
            if (tokens.accept(privilege.sql().split(" "))) {
                return privilege;
            }
        }
        throw tokens.unexpected();
    }
}
