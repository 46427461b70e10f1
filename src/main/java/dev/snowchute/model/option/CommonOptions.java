package dev.snowchute.model.option;

import dev.snowchute.model.format.Capability;
import dev.snowchute.model.format.Format;
import dev.snowchute.model.format.RowReference;
import dev.snowchute.model.format.SheetChoice;
import dev.snowchute.model.plan.Question;
import dev.snowchute.task.Failure;
import dev.snowchute.task.Formats;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/** The reading options that belong to no single format. A format's own options are declared in its package. */
public final class CommonOptions {
    /** Stands in a recipe for the empty name that a malformed workbook can give a sheet, as an empty line there is no value. */
    private static final String NAMELESS = "[]";

    public static final ReadingOption<Charset> ENCODING = ReadingOption.named(
                    "encoding",
                    OptionSyntax.of("CHARSET", "an encoding", name -> Optional.of(charset(name)), Charset::name),
                    "For files without a byte-order mark.")
            .answers(Question.Kind.ENCODING)
            .appliesTo(Capability.ENCODING)
            .harmlessToIgnore("The encoding")
            .suggesting(
                    "UTF-8",
                    "windows-1252",
                    "ISO-8859-1",
                    "windows-1250",
                    "windows-1251",
                    "UTF-16LE",
                    "Shift_JIS",
                    "GB18030")
            .currentValue(Format::textEncoding)
            .build();

    /** Has no flag. A recipe sets it, as its encoding was chosen for earlier files. */
    public static final ReadingOption<Boolean> ENCODING_SPARES_UTF8 = ReadingOption.named(
                    "encoding-spares-utf8", OptionSyntax.SWITCH, "Read a file that is sound UTF-8 as that.")
            .appliesTo(Capability.ENCODING)
            .build();

    public static final ReadingOption<SheetChoice> SHEET = ReadingOption.named(
                    "sheet",
                    OptionSyntax.of(
                                    "NAME",
                                    "a sheet's name",
                                    typed -> Optional.of(SheetChoice.parse(typed)),
                                    SheetChoice::print)
                            .repeated(),
                    "The sheet of a workbook. Repeat it to stack several; * stacks all of one shape, and like:NAME all like that one.")
            .inRecipes(OptionSyntax.of(
                            "NAME",
                            "a sheet's name",
                            stored -> Optional.of(SheetChoice.parse(stored.equals(NAMELESS) ? "" : stored)),
                            choice -> choice.print().isEmpty() ? NAMELESS : choice.print())
                    .repeated())
            .answers(Question.Kind.SHEET)
            .appliesTo(Capability.SHEETS)
            .harmfulToIgnore("The choice of a sheet", (sheet, format) -> true)
            .build();

    public static final ReadingOption<String> FROM_TABLE = ReadingOption.named(
                    "from-table",
                    OptionSyntax.text("CHOICE"),
                    "Which table of a file: its name, a range such as B4:F20 or B4:F, or a path in JSON.")
            .answers(Question.Kind.TABLE)
            .appliesTo(Capability.SEVERAL_TABLES)
            .harmfulToIgnore("The choice of a table", (table, format) -> true)
            .build();

    public static final ReadingOption<Integer> SKIP_LINES = ReadingOption.named(
                    "skip-lines", OptionSyntax.COUNT, "Lines above the header.")
            .appliesTo(Capability.FREE_LAYOUT)
            .harmfulToIgnore("Skipping lines", (lines, format) -> lines > 0)
            .suggesting("0", "1", "2", "3", "4", "5")
            .currentValue(format -> Optional.of(format.skipLines()))
            .build();

    public static final ReadingOption<Integer> HEADER_ROWS = ReadingOption.named(
                    "header-rows", OptionSyntax.COUNT, "Rows of column names; 0 for none.")
            .answers(Question.Kind.HEADER)
            .appliesTo(Capability.FREE_LAYOUT)
            // A schema has column names, as if in one header row.
            .harmfulToIgnore(
                    "The header", (rows, format) -> rows > (format.kind().has(Capability.SCHEMA) ? 1 : 0))
            .suggesting("0", "1", "2", "3")
            .currentValue(format -> Optional.of(format.headerRows()))
            .build();

    public static final ReadingOption<Boolean> PAD_SHORT_ROWS = ReadingOption.named(
                    "pad-short-rows", OptionSyntax.SWITCH, "Take fields missing at the end of a row as null.")
            .appliesTo(Capability.FREE_LAYOUT)
            .harmlessToIgnore("Filling short rows")
            .build();

    public static final ReadingOption<Boolean> KEEP_TOTALS = ReadingOption.named(
                    "keep-totals", OptionSyntax.SWITCH, "Load totals, notes and section headings as rows.")
            .appliesTo(Capability.FREE_LAYOUT)
            .harmlessToIgnore("Loading totals as rows")
            .build();

    private static final OptionSyntax<RowReference> ROW = OptionSyntax.of(
            "LINE|TEXT", "a line number, or the text of a row's first cell", RowReference::parse, RowReference::print);

    public static final ReadingOption<RowReference> END_BEFORE =
            rowOption("end-before", ROW, "End the table above this row.", "The end of the table");

    public static final ReadingOption<RowReference> LEAVE_OUT_ROWS =
            rowOption("leave-out-row", ROW.repeated(), "Leave out this row, as it is not data.", "Leaving out a row");

    public static final ReadingOption<RowReference> KEEP_ROWS = rowOption(
            "keep-row", ROW.repeated(), "Load this row, though it reads as a total or a note.", "Keeping a row");

    /** The options that name single rows. */
    public static final List<ReadingOption<RowReference>> ABOUT_ROWS = List.of(END_BEFORE, LEAVE_OUT_ROWS, KEEP_ROWS);

    public static final ReadingOption<String> NULLS = ReadingOption.named(
                    "null", OptionSyntax.text("TEXT").repeated(), "A value that is null in every column.")
            .build();

    public static final ReadingOption<String> DATE_ORDER = ReadingOption.named(
                    "date-order",
                    OptionSyntax.word("dmy|mdy|ymd|none", "dmy|mdy|ymd|none", "dmy, mdy, ymd or none"),
                    "For dates that the files leave open; none keeps them as text.")
            .answersAboutValues(Question.Kind.DATE_ORDER)
            .build();

    public static final ReadingOption<String> CENTURY = ReadingOption.named(
                    "century",
                    OptionSyntax.word("YEAR", "(19|20)\\d\\d|2100|none", "a year from 1900 to 2100, or none"),
                    "The first of the hundred years in which two-digit years fall; none keeps those in doubt as text.")
            .inRecipes(OptionSyntax.word("YEAR", "\\d{1,4}|none", "a year"))
            .answersAboutValues(Question.Kind.CENTURY)
            .build();

    public static final ReadingOption<String> NUMBER_FORMAT = ReadingOption.named(
                    "number-format",
                    OptionSyntax.word("FORMAT", "decimal_(point|comma)", "decimal_point or decimal_comma"),
                    "decimal_point or decimal_comma, for numbers such as 1,250.")
            .answersAboutValues(Question.Kind.NUMBER_FORMAT)
            .build();

    /** In the order of the help. */
    public static final List<ReadingOption<?>> ALL = List.of(
            SKIP_LINES,
            HEADER_ROWS,
            END_BEFORE,
            LEAVE_OUT_ROWS,
            KEEP_ROWS,
            PAD_SHORT_ROWS,
            KEEP_TOTALS,
            ENCODING,
            SHEET,
            FROM_TABLE,
            NULLS,
            DATE_ORDER,
            CENTURY,
            NUMBER_FORMAT);

    private CommonOptions() {}

    private static ReadingOption<RowReference> rowOption(
            String name, OptionSyntax<RowReference> syntax, String help, String label) {
        return ReadingOption.named(name, syntax, help)
                .appliesTo(Capability.FREE_LAYOUT)
                .harmfulToIgnore(label, (row, format) -> true)
                .build();
    }

    private static Charset charset(String name) {
        try {
            return Charset.forName(name.strip());
        } catch (IllegalArgumentException e) {
            throw new Failure(Formats.abbreviate(name) + " is not a known encoding.", "Try UTF-8 or windows-1252.", e);
        }
    }
}
