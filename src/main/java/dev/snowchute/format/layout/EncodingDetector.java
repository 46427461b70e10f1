package dev.snowchute.format.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.format.DetectionContext;
import dev.snowchute.format.FileContents;
import dev.snowchute.format.FormatDetector;
import dev.snowchute.format.RawRecord;
import dev.snowchute.format.Sample;
import dev.snowchute.format.csv.Tokenizer;
import dev.snowchute.model.file.SourceFile;
import dev.snowchute.model.format.Dialect;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.option.CommonOptions;
import dev.snowchute.model.plan.Question;
import dev.snowchute.task.Formats;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses a file's encoding where its bytes settle it, and words the question where they do not. */
public final class EncodingDetector {
    private static final List<Map.Entry<String, String>> OFFERED = List.of(
            Map.entry("windows-1252", "Western European (Windows)"),
            Map.entry("windows-1250", "Central European (Windows)"),
            Map.entry("windows-1251", "Cyrillic (Windows)"),
            Map.entry("x-MacRoman", "Western European (old Mac)"),
            Map.entry("Shift_JIS", "Japanese"),
            Map.entry("GB18030", "Chinese"));
    private static final int CONTEXT = 10;
    private static final int SHOWN = 26;

    private EncodingDetector() {}

    /** Returns the encoding to read in. If neither a byte-order mark nor the user has named it, any but UTF-8 is provisional until the user answers. */
    public static Charset choose(SourceFile file, Sample sample, DetectionContext context) {
        Charset chosen = context.choices().get(CommonOptions.ENCODING).orElse(null);
        Optional<Charset> marked = sample.markedEncoding();
        if (marked.isPresent()) {
            return marked.get();
        }
        if (chosen != null) {
            // The answer for one file must not garble others that are sound UTF-8.
            boolean forOthers = context.hasSeveralFiles() || context.choices().has(CommonOptions.ENCODING_SPARES_UTF8);
            return forOthers && !chosen.equals(UTF_8) && firstDamage(file, context.contents()) == null ? UTF_8 : chosen;
        }
        return FormatDetector.unmarkedUtf16(sample).orElse(UTF_8);
    }

    /**
     * Does the same for a file that may declare its encoding, as HTML and XML do. The declaration holds unless the user has
     * chosen otherwise.
     */
    public static Charset choose(SourceFile file, Sample sample, DetectionContext context, Optional<Charset> declared) {
        return declared.isPresent() && !context.choices().has(CommonOptions.ENCODING)
                ? sample.markedEncoding().orElse(declared.get())
                : choose(file, sample, context);
    }

    /** Returns the question about a file's encoding; null if it is sound UTF-8 or has a byte-order mark. */
    public static @Nullable Question question(SourceFile file, FileContents contents) {
        Sample sample = contents.sample(file);
        RawRecord damaged = sample.markedEncoding().isPresent() ? null : firstDamage(file, contents);
        if (damaged == null) {
            return null;
        }
        List<Question.Option> options = new ArrayList<>();
        FormatDetector.unmarkedUtf16(sample)
                .ifPresent(wide -> options.add(option(wide.name(), "Unicode", file, damaged.line(), contents)));
        OFFERED.forEach(offer -> options.add(option(offer.getKey(), offer.getValue(), file, damaged.line(), contents)));
        String text = "Line " + damaged.line() + " of " + file.name()
                + " is not UTF-8. Which of these reads correctly? If several do, go by the language.";
        return new Question(Question.Kind.ENCODING, List.of(), text, options);
    }

    private static Question.Option option(
            String charset, String label, SourceFile file, long line, FileContents contents) {
        RawRecord found = firstLine(file, Charset.forName(charset), contents, record -> record.line() == line);
        String text = found == null ? "" : found.raw();
        int odd = IntStream.range(0, text.length())
                .filter(i -> text.charAt(i) > 127)
                .findFirst()
                .orElse(0);
        int from = Math.max(0, odd - CONTEXT);
        return new Question.Option(
                charset, label, (from > 0 ? "…" : "") + Formats.abbreviate(text.substring(from), SHOWN));
    }

    private static @Nullable RawRecord firstDamage(SourceFile file, FileContents contents) {
        boolean wide = FormatDetector.unmarkedUtf16(contents.sample(file)).isPresent();
        return firstLine(file, UTF_8, contents, record -> wide || record.kind() == RecordKind.BAD_BYTES);
    }

    private static @Nullable RawRecord firstLine(
            SourceFile file, Charset charset, FileContents contents, Predicate<RawRecord> wanted) {
        try (Tokenizer lines = new Tokenizer(contents.text(file, charset), file.name(), Dialect.STANDARD)) {
            RawRecord line = lines.nextLine();
            while (line != null && !wanted.test(line)) {
                line = lines.nextLine();
            }
            return line;
        }
    }
}
