package dev.snowchute.standin;

import dev.snowchute.standin.Command.IfExists;
import dev.snowchute.standin.Command.ObjectType;
import dev.snowchute.standin.Command.StagePath;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Parses one statement by recursive descent. */
final class Parser {
    private static final Pattern STAGE_PATH = Pattern.compile("(?s)@((?:\"[^\"]*\"|[^\"/])++)(?:/(.*))?");

    private final Tokens tokens;
    private final ExpressionParser expressions;

    private Parser(Tokens tokens) {
        this.tokens = tokens;
        this.expressions = new ExpressionParser(tokens);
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
        String verb = tokens.expect(Token.Type.WORD);
        return switch (verb) {
            case "USE" -> use();
            case "SHOW" -> show();
            case "DESC", "DESCRIBE" -> describe();
            case "CREATE" -> create();
            case "ALTER" -> alter();
            case "DROP" -> drop();
            case "LIST", "LS" -> new Command.ListFiles(stagePath(), Options.parse(tokens));
            case "PUT" -> put();
            case "INSERT" -> insert();
            case "COPY" -> copy();
            case "SELECT" -> select();
            case "BEGIN" -> {
                tokens.accept("TRANSACTION");
                yield Command.Transaction.BEGIN;
            }
            case "COMMIT", "ROLLBACK" -> Command.Transaction.valueOf(verb);
            default -> throw SqlError.syntax("Statement " + verb + " is not supported by the stand-in.");
        };
    }

    private ObjectType objectType(ObjectType... allowed) {
        for (ObjectType type : allowed) {
            if (tokens.accept(type.name())) {
                return type;
            }
        }
        throw tokens.unexpected();
    }

    private Name name(ObjectType type) {
        return tokens.name(
                switch (type) {
                    case TABLE, STAGE -> 3;
                    case SCHEMA -> 2;
                    default -> 1;
                });
    }

    private Command use() {
        ObjectType type = objectType(ObjectType.ROLE, ObjectType.WAREHOUSE, ObjectType.DATABASE, ObjectType.SCHEMA);
        return new Command.Use(type, name(type));
    }

    private Command show() {
        ObjectType type = shownType();
        String like = tokens.accept("LIKE") ? tokens.expect(Token.Type.STRING) : null;
        boolean contained = type == ObjectType.SCHEMA || type == ObjectType.TABLE || type == ObjectType.STAGE;
        if (!contained || tokens.accept("IN", "ACCOUNT")) {
            return new Command.Show(type, like, null, null);
        }
        ObjectType within = type == ObjectType.SCHEMA ? ObjectType.DATABASE : ObjectType.SCHEMA;
        if (!tokens.accept("IN")) {
            return new Command.Show(type, like, within, null);
        }
        within = objectType(ObjectType.DATABASE, within);
        return new Command.Show(type, like, within, tokens.atIdentifier() ? name(within) : new Name(List.of()));
    }

    private ObjectType shownType() {
        if (tokens.accept("STORAGE", "INTEGRATIONS")) {
            return ObjectType.INTEGRATION;
        }
        for (ObjectType type : ObjectType.values()) {
            if (tokens.accept(type + "S")) {
                return type;
            }
        }
        throw tokens.unexpected();
    }

    private Command describe() {
        ObjectType type = tokens.accept("STORAGE")
                ? objectType(ObjectType.INTEGRATION)
                : objectType(ObjectType.TABLE, ObjectType.INTEGRATION);
        return new Command.Describe(type, name(type));
    }

    private Command create() {
        boolean replace = tokens.accept("OR", "REPLACE");
        boolean temporary = tokens.accept("TEMPORARY") || tokens.accept("TEMP");
        ObjectType type = replace || temporary
                ? objectType(ObjectType.TABLE, ObjectType.STAGE)
                : objectType(ObjectType.TABLE, ObjectType.STAGE, ObjectType.DATABASE, ObjectType.SCHEMA);
        IfExists ifExists = replace ? IfExists.REPLACE : IfExists.FAIL;
        if (tokens.accept("IF", "NOT", "EXISTS")) {
            if (replace) {
                throw SqlError.syntax("options IF NOT EXISTS and OR REPLACE are incompatible.");
            }
            ifExists = IfExists.KEEP;
        }
        Name name = name(type);
        return switch (type) {
            case TABLE -> new Command.CreateTable(name, temporary, ifExists, tokens.parenthesised(this::column));
            case STAGE -> new Command.CreateStage(name, temporary, ifExists, Options.parse(tokens));
            default -> new Command.CreateContainer(type, name, ifExists);
        };
    }

    private Column column() {
        String name = tokens.identifier();
        DataType type = expressions.type();
        boolean required = tokens.accept("NOT", "NULL");
        Object defaultValue = null;
        if (tokens.accept("DEFAULT")) {
            defaultValue = expressions.literal();
            required = required || tokens.accept("NOT", "NULL");
        }
        return new Column(name, type, !required, defaultValue);
    }

    private Command alter() {
        if (tokens.accept("SESSION", "SET")) {
            if (!tokens.at(Token.Type.WORD)) {
                throw tokens.unexpected();
            }
            return new Command.AlterSession(Options.parse(tokens));
        }
        Name table = name(objectType(ObjectType.TABLE));
        tokens.expect("ADD");
        tokens.accept("COLUMN");
        return new Command.AddColumns(table, tokens.commaSeparated(this::column));
    }

    private Command drop() {
        ObjectType type = objectType(ObjectType.TABLE, ObjectType.STAGE);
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
        if (!parts.matches() || text.startsWith("@~") || text.startsWith("@%")) {
            throw SqlError.unsupported("Location '" + text + "', which is not a named stage,");
        }
        return new StagePath(tokens.nameIn(parts.group(1)), Objects.requireNonNullElse(parts.group(2), ""));
    }

    private List<String> columnList() {
        return tokens.at("(") ? tokens.parenthesised(tokens::identifier) : List.of();
    }

    private Command insert() {
        tokens.expect("INTO");
        Name table = name(ObjectType.TABLE);
        List<String> columns = columnList();
        tokens.expect("VALUES");
        return new Command.Insert(
                table, columns, tokens.commaSeparated(() -> tokens.parenthesised(expressions::expression)));
    }

    private Command copy() {
        tokens.expect("INTO");
        Name table = name(ObjectType.TABLE);
        List<String> columns = columnList();
        tokens.expect("FROM");
        if (!tokens.accept("(", "SELECT")) {
            return new Command.Copy(table, columns, List.of(), stagePath(), null, Options.parse(tokens));
        }
        List<Expr> transform = tokens.commaSeparated(() -> item().expr());
        tokens.expect("FROM");
        StagePath from = stagePath();
        String alias = alias();
        tokens.expect(")");
        return new Command.Copy(table, columns, transform, from, alias, Options.parse(tokens));
    }

    private Command select() {
        List<Command.Item> items = tokens.commaSeparated(this::item);
        Name from = tokens.accept("FROM") ? name(ObjectType.TABLE) : null;
        String alias = from == null ? null : alias();
        Expr where = tokens.accept("WHERE") ? expressions.expression() : new Expr.Literal(true);
        List<Command.Ordering> orderBy =
                tokens.accept("ORDER", "BY") ? tokens.commaSeparated(this::ordering) : List.of();
        return new Command.Select(
                items, from, alias, where, orderBy, tokens.accept("LIMIT") ? tokens.integer() : Long.MAX_VALUE);
    }

    private Command.Item item() {
        return tokens.accept("*")
                ? new Command.Item(new Expr.Star(), null)
                : new Command.Item(expressions.expression(), alias());
    }

    private String alias() {
        return tokens.accept("AS") || (tokens.atIdentifier() && !tokens.at("LIMIT")) ? tokens.identifier() : null;
    }

    private Command.Ordering ordering() {
        Expr expr = expressions.expression();
        boolean descending = !tokens.accept("ASC") && tokens.accept("DESC");
        boolean nullsFirst = tokens.accept("NULLS", "FIRST") || (!tokens.accept("NULLS", "LAST") && descending);
        return new Command.Ordering(expr, descending, nullsFirst);
    }
}
