package dev.snowchute.model.file;

import static java.util.stream.Collectors.joining;

import dev.snowchute.model.plan.LoadPlan;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A folder and a wildcard, which also match files that arrive later. {@code *} and {@code ?} stay within a folder. */
public record FilePattern(String folder, String glob) {
    public static final String STANDARD_INPUT = "-";

    private static final Pattern DIGITS = Pattern.compile("(?<!\\.bz)\\d++([-_.T]\\d++)*+");

    private static final Pattern WITHOUT_WORDS = Pattern.compile("\\P{L}*(\\.\\w+)*");

    /** Guesses a narrow pattern for these files: their name with wildcards for its digits and its month, or else their common extension. */
    public static FilePattern of(List<SourceFile> files) {
        List<String> addresses =
                files.stream().map(FilePattern::outermost).distinct().toList();
        String start = addresses.stream().reduce(FilePattern::commonStart).orElseThrow();
        String folder = start.substring(0, start.lastIndexOf('/') + 1);
        if (addresses.size() == 1 && !files.get(0).location().canBeListed()) {
            return new FilePattern(folder, start.substring(folder.length()));
        }
        List<String> open = addresses.stream()
                .map(address -> withDateOpen(address.substring(folder.length())))
                .distinct()
                .toList();
        if (open.size() == 1) {
            return new FilePattern(folder, open.get(0));
        }
        List<String> extensions = open.stream()
                .map(name -> name.replaceFirst("(?s).*?((\\.\\w{1,8})*)$", "$1"))
                .distinct()
                .toList();
        return new FilePattern(
                folder,
                (open.stream().anyMatch(name -> name.contains("/")) ? "**" : "*")
                        + (extensions.size() == 1 ? extensions.get(0) : ""));
    }

    /** A month stays in a name that has no other word, as the pattern would then match nearly every file. */
    private static String withDateOpen(String name) {
        String open = DIGITS.matcher(NamedMonths.inDigits(name)).replaceAll("*");
        return WITHOUT_WORDS.matcher(open).matches() ? DIGITS.matcher(name).replaceAll("*") : open;
    }

    /** Parses a typed pattern: an address with wildcards, a folder with its slash, or one file. */
    public static FilePattern parse(String address) {
        String text = address.strip();
        int wildcard = (text.replace('?', '*') + "*").indexOf('*');
        int folderEnd = text.lastIndexOf('/', wildcard) + 1;
        if (text.equals(STANDARD_INPUT) || text.startsWith("https://") || text.startsWith("http://")) {
            // These name one file, even with a slash at the end.
            return new FilePattern(text.substring(0, folderEnd), text.substring(folderEnd));
        }
        if (folderEnd == 0) {
            throw new Failure(
                    Formats.abbreviate(text) + " names no folder.", "Write the pattern like s3://bucket/folder/*.csv.");
        }
        return new FilePattern(
                text.substring(0, folderEnd), folderEnd == text.length() ? "*" : text.substring(folderEnd));
    }

    /** Returns the address that a pattern is matched against. For a file in a zip, that is the zip's. */
    private static String outermost(SourceFile file) {
        return file.location().outermost().origin();
    }

    /** Returns the text that both start with. */
    public static String commonStart(String one, String other) {
        int differing = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        return differing < 0 ? one : one.substring(0, differing);
    }

    /** Returns a regular expression for what follows the folder, in the syntax that Java and Snowflake share. */
    public String regex() {
        return Pattern.compile("(?s)\\*{2,}/?|.")
                .matcher(glob)
                .results()
                .map(MatchResult::group)
                .map(part -> switch (part) {
                    case "*" -> "[^/]*";
                    case "?" -> "[^/]";
                    case "**/" -> "(.*/)?";
                    default -> part.startsWith("*") ? ".*" : literal(part);
                })
                .collect(joining());
    }

    /** Returns a regular expression for exactly this text. */
    public static String literal(String text) {
        return text.replaceAll("[\\\\.^$|?*+()\\[\\]{}]", "\\\\$0");
    }

    public boolean matchesAll(List<SourceFile> files) {
        Predicate<String> matches = Pattern.compile(regex(), Pattern.DOTALL).asMatchPredicate();
        return files.stream().allMatch(file -> {
            String address = outermost(file);
            return file.location().canBeListed()
                    ? address.startsWith(folder) && matches.test(address.substring(folder.length()))
                    : address.equals(toString());
        });
    }

    /** Returns the text that every matching name ends with. */
    public String suffix() {
        return glob.substring(Math.max(glob.lastIndexOf('*'), glob.lastIndexOf('?')) + 1);
    }

    @Override
    public String toString() {
        return folder + glob;
    }

    public void refuseUnlessMatching(LoadPlan plan) {
        if (!matchesAll(plan.sources())) {
            throw new Failure("The pattern " + this + " does not match the files that were checked.", "Widen it.");
        }
    }
}
