package dev.snowchute.model.target;

import static java.util.stream.Collectors.joining;

import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for the names of columns and tables. */
public final class Names {
    public static final int LONGEST = 255;

    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{M}\\p{Nd}]+");
    private static final Pattern SYMBOL = Pattern.compile("[\\p{Sc}%#+<>]|-$");
    private static final Pattern BARE = Pattern.compile("[A-Z_][A-Z0-9_$]*");
    private static final Set<String> RESERVED = Set.of("""
            ACCOUNT ALL ALTER AND ANY AS ASC BETWEEN BY CASE CAST CHECK COLUMN CONNECT CONNECTION CONSTRAINT CREATE
            CROSS CURRENT CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP CURRENT_USER DATABASE DELETE DESC DISTINCT DROP
            ELSE EXISTS FALSE FOLLOWING FOR FROM FULL GRANT GROUP GSCLUSTER HAVING ILIKE IN INCREMENT INNER INSERT
            INTERSECT INTO IS ISSUE JOIN LATERAL LEFT LIKE LOCALTIME LOCALTIMESTAMP MINUS NATURAL NOT NULL OF ON OR
            ORDER ORGANIZATION OUTER QUALIFY REGEXP REVOKE RIGHT RLIKE ROW ROWS SAMPLE SCHEMA SELECT SET SOME START
            TABLE TABLESAMPLE THEN TO TRIGGER TRUE TRY_CAST UNION UNIQUE UPDATE USING VALUES VIEW WHEN WHENEVER WHERE
            WINDOW WITH""".split("\\s"));

    private Names() {}

    /** Returns a heading as a name that needs no quotes; empty if it has no letter or digit. */
    public static String normalize(String heading) {
        String composed = Normalizer.normalize(heading, Normalizer.Form.NFC);
        String name = SEPARATORS
                .matcher(composed)
                .replaceAll(" ")
                .strip()
                .replace(' ', '_')
                .toUpperCase(Locale.ROOT);
        // Leaves room for the marks added below and for a duplicate's number.
        int room = LONGEST - 7;
        if (name.codePointCount(0, name.length()) > room) {
            name = name.substring(0, name.offsetByCodePoints(0, room));
        }
        if (!name.isEmpty() && Character.isDigit(name.codePointAt(0))) {
            return "_" + name;
        }
        return RESERVED.contains(name) ? name + "_" : name;
    }

    /** Distinct names for these headings; an empty one is named by its position. */
    public static List<String> forHeadings(List<String> headings) {
        List<String> tidied = headings.stream().map(Names::normalize).toList();
        // A made-up name never takes the place of one that the file really has.
        Set<String> taken = new HashSet<>(tidied);
        Set<String> seen = new HashSet<>();
        List<String> names = new ArrayList<>();
        for (String name : tidied) {
            boolean own = !name.isEmpty() && seen.add(name);
            names.add(own ? name : claimUnique(name.isEmpty() ? "C" + (names.size() + 1) : name, taken));
        }
        return names;
    }

    /** Returns the name, with a number if it is taken, and adds the result to {@code taken}. */
    public static String claimUnique(String name, Set<String> taken) {
        String free = name;
        for (int n = 2; !taken.add(free); n++) {
            free = name + (name.endsWith("_") ? "" : "_") + n;
        }
        return free;
    }

    /** Returns a random suffix that makes a temporary object's name unique. */
    public static String uniqueSuffix() {
        return UUID.randomUUID().toString().substring(0, 8).toUpperCase(Locale.ROOT);
    }

    /** Returns the name without case, spaces or underscores, for comparing. */
    public static String comparable(String name) {
        return normalize(name).replace("_", "");
    }

    /** The name as SQL spells it: bare where Snowflake allows that, else in double quotes. */
    public static String quoted(String name) {
        // DEFAULT is not reserved, so it is a tidy name. In an expression, though, Snowflake takes it only in quotes.
        return BARE.matcher(name).matches() && !RESERVED.contains(name) && !name.equals("DEFAULT")
                ? name
                : '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Joins the known parts of a name as SQL spells them. */
    static String dotted(@Nullable String... parts) {
        return Stream.of(parts).filter(Objects::nonNull).map(Names::quoted).collect(joining("."));
    }

    /** One name as a user types it: upper-cased, unless it is in double quotes. */
    public static String parse(String text) {
        String name = text.strip();
        boolean exact = name.length() >= 2 && name.startsWith("\"") && name.endsWith("\"");
        name = exact ? name.substring(1, name.length() - 1).replace("\"\"", "\"") : name.toUpperCase(Locale.ROOT);
        if (name.codePointCount(0, name.length()) > LONGEST) {
            throw new Failure(
                    "The name " + Formats.abbreviate(name) + " is over the limit of 255 characters.", "Shorten it.");
        }
        return name;
    }

    /** The inverse of {@link #parse}: quotes only where upper-casing would change the name. Empty for null. */
    public static String format(@Nullable String name) {
        if (name == null) {
            return "";
        }
        boolean plain = name.equals(name.strip().toUpperCase(Locale.ROOT)) && !name.startsWith("\"");
        return plain ? name : quoted(name);
    }

    /** Returns the symbols that a name drops, but that may be all that tells two headings apart: A+ and A-, Price $ and Price €. */
    public static String symbolsOf(String heading) {
        return SYMBOL.matcher(heading).results().map(MatchResult::group).collect(joining());
    }
}
