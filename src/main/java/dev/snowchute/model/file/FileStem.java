package dev.snowchute.model.file;

import dev.snowchute.model.target.Names;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a file's name says once its extensions, dates and running numbers are gone: SALES for {@code sales_2026-03-15.csv}.
 * It names new tables, and tells whether two files are deliveries of one series.
 *
 * @param words in upper case; none if the name is only a date or a number
 */
public record FileStem(List<String> words) {
    private static final String NAMELESS = "NEW_TABLE";

    static final List<String> MONTH_NAMES = List.of("""
            JANUARY FEBRUARY MARCH APRIL MAY JUNE JULY AUGUST SEPTEMBER OCTOBER NOVEMBER DECEMBER
            JAN FEB MAR APR JUN JUL AUG SEPT SEP OCT NOV DEC
            JANUAR FEBRUAR MÄRZ MAERZ MAI JUNI JULI OKTOBER DEZEMBER
            JANVIER FÉVRIER MARS AVRIL JUIN JUILLET AOÛT SEPTEMBRE OCTOBRE NOVEMBRE DÉCEMBRE
            ENERO FEBRERO MARZO ABRIL MAYO JUNIO JULIO AGOSTO SEPTIEMBRE OCTUBRE NOVIEMBRE DICIEMBRE""".split("\\s"));
    static final String MONTH_NAME = "(?:" + String.join("|", MONTH_NAMES) + ")";
    private static final String YEAR = "(?:19|20)\\d\\d";
    private static final String ANY_YEAR = "(?:FY ?(?:\\d\\d){1,2}|" + YEAR + ")";
    private static final String MONTH = "(?:0[1-9]|1[0-2])";
    private static final String DAY = "\\d\\d?(?:ST|ND|RD|TH)?";
    private static final String QUARTER = "(?:Q[1-4]|H[12])";
    private static final String TIME =
            "(?:(?: ?T| AT | )\\d\\d?(?: ?\\d\\d){1,2}(?: ?\\d{3,6})?(?: ?(?:[AP]M|Z|UTC))?)?";

    /** Words that count periods or deliveries. One goes with its number, unless it is all that the name has. */
    private static final String COUNTER =
            "(?:DAY|WEEK|WK|CW|KW|W(?=\\d\\d)|MONTH|YEAR|PERIOD|PART|BATCH|CHUNK|PAGE|RUN|REV|VERSION|V(?=\\d))";

    /** Words whose number is a part of the name, as in ISO 3166 or Top 100. */
    private static final String NUMBERED = "(?:ISO|DIN|RFC|ICD|COVID|TOP|FORM|FORTUNE|FTSE|SP|IFRS|SCOPE|TIER|LEVEL)";

    static final String DATE = String.join(
            "|",
            YEAR + " ?" + MONTH + " ?\\d\\d(?:\\d{4,9})?" + TIME,
            YEAR + " \\d\\d?(?: \\d\\d?" + TIME + ")?",
            "\\d\\d? \\d\\d? (?:" + YEAR + "|\\d\\d)" + TIME,
            YEAR + " ?" + MONTH_NAME + "(?: ?" + DAY + ")?",
            "(?:" + DAY + " ?)?" + MONTH_NAME + " ?(?:" + DAY + " )?(?:" + YEAR + "|" + DAY + ")",
            DAY + " ?" + MONTH_NAME,
            ANY_YEAR + " ?" + QUARTER,
            QUARTER + " ?" + ANY_YEAR,
            YEAR + " ?W\\d\\d?",
            MONTH + " " + YEAR + "(?! \\d)",
            "\\d{6,}" + TIME,
            ANY_YEAR);

    private static final Pattern GLUED_DATE =
            Pattern.compile("(?<!\\S)(?!" + NUMBERED + "\\d)(\\p{L}{3,})(" + YEAR + "(?:\\d\\d){0,5})(?!\\S)");
    private static final Pattern COUNTED = wholeWords("(" + COUNTER + ") ?\\d+(?: OF \\d+)?(?: " + YEAR + ")?");

    /** What is removed, in this order. Each leaves a gap, so that the numbers on either side are not read as one date. */
    private static final List<Pattern> NOISE = List.of(
            wholeWords(
                    "\\p{XDigit}{8}(?: \\p{XDigit}{4}){3} \\p{XDigit}{12}(?: C\\d{3})?|(?=\\S*\\d)(?=\\S*[A-F])\\p{XDigit}{12,}"),
            wholeWords("^COPY OF|(?<=.)COPY(?: \\d+)?$"),
            COUNTED,
            wholeWords("(?<!\\b" + NUMBERED + " )(?:(?:AS OF|AS AT|FROM|TO|UNTIL|FOR|ON) )?(?:" + DATE + ")"),
            wholeWords("(?<=.)" + MONTH_NAME + "$"),
            wholeWords("^\\d{1,3}(?= )|0\\d+|(?<!\\b" + NUMBERED + " )\\d{1,3}$"));

    private static final Pattern PERIODS = Pattern.compile(MONTH_NAME + "|" + QUARTER);

    public FileStem {
        words = List.copyOf(words);
    }

    static Pattern wholeWords(String regex) {
        return Pattern.compile("(?<!\\S)(?:" + regex + ")(?!\\S)");
    }

    /** Returns the stem of a name that has no extension, such as a sheet's. */
    public static FileStem of(String name) {
        // A browser numbers a repeated download in brackets.
        String text = inWords(name.replaceAll("\\(\\d{1,3}\\)", " "));
        Matcher counted = COUNTED.matcher(text);
        for (Pattern noise : NOISE) {
            text = noise.matcher(text).replaceAll(" ");
        }
        if (text.isBlank()) {
            return new FileStem(
                    counted.find() && counted.group(1).length() > 2 ? List.of(counted.group(1)) : List.of());
        }
        return new FileStem(List.of(text.strip().split(" +")));
    }

    /** Returns a name in upper case, with one space for each run of punctuation and before a date. */
    static String inWords(String name) {
        String text = Normalizer.normalize(name, Normalizer.Form.NFC)
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd}]+", " ")
                .strip()
                .toUpperCase(Locale.ROOT);
        return GLUED_DATE.matcher(text).replaceAll("$1 $2");
    }

    /** Returns the words that the stems of all these files start with. */
    public static FileStem commonTo(List<SourceFile> files) {
        return sharedStart(files.stream().map(file -> of(file.stem())).toList());
    }

    /** Returns the words that all these stems start with. */
    public static FileStem sharedStart(List<FileStem> stems) {
        return stems.stream().reduce(FileStem::startSharedWith).orElseThrow();
    }

    private FileStem startSharedWith(FileStem other) {
        int differing = Arrays.mismatch(words.toArray(), other.words.toArray());
        return differing < 0 ? this : new FileStem(words.subList(0, differing));
    }

    /** Returns a name for a table, which is never empty and needs no quotes. */
    public String tableName() {
        return words.isEmpty() ? NAMELESS : Names.normalize(String.join(" ", words));
    }

    /** Whether the two differ at most in digits, months and quarters, as Q3_PLAN and Q4_PLAN do. */
    public boolean isLike(FileStem other) {
        return letters().equals(other.letters());
    }

    private String letters() {
        return words.stream()
                .filter(word -> !PERIODS.matcher(word).matches())
                .collect(Collectors.joining())
                .replaceAll("\\d", "");
    }
}
