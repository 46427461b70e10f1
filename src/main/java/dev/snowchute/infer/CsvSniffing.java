package dev.snowchute.infer;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.infer.format.DialectSniffer;
import dev.snowchute.infer.format.Layout;
import dev.snowchute.infer.format.LayoutSniffer;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.Format;
import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Quirk;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.Role;
import dev.snowchute.read.Sample;
import dev.snowchute.work.Unreadable;
import java.nio.charset.Charset;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds a text file's encoding, dialect and layout. */
final class CsvSniffing implements Sniffing {
    private final Gathering gathering;
    private final FormatChoices choices;
    private final boolean backslashSeen;
    private boolean needsBackslash;

    CsvSniffing(Gathering gathering, boolean backslashSeen) {
        this.gathering = gathering;
        this.choices = gathering.choices();
        this.backslashSeen = backslashSeen;
    }

    @Override
    public @Nullable Sniffed sniff(SourceFile source) {
        Contents contents = gathering.contents;
        Sample sample = contents.sample(source);
        Charset charset = Encodings.choose(source, sample, choices.encoding(), gathering.sources.size() > 1, contents);
        if (choices.encoding() == null && sample.markedEncoding().isEmpty() && !charset.equals(UTF_8)) {
            gathering.ask(() -> Encodings.question(source, contents));
        }
        String text = sample.text(charset);
        Dialect dialect = new DialectSniffer(text, source.name(), choices, backslashSeen).sniff();
        Layout layout =
                new LayoutSniffer(text, source.name(), dialect, choices).sniff().orElse(null);
        if (layout == null && !sample.whole()) {
            throw new Unreadable(source.name() + " has no rows near its start.", "Remove the empty lines at its top.");
        }
        return layout == null
                ? null
                : new Sniffed(
                        layout,
                        settled -> new CsvFormat(
                                charset,
                                dialect,
                                settled.skipLines(),
                                settled.headerRows(),
                                settled.width(),
                                choices.padShortRows()));
    }

    @Override
    public void notice(SourceFile source, Format format, RawRecord record) {
        if (record.quirk() == Quirk.BACKSLASHED_QUOTE
                && ((CsvFormat) format).dialect().escape().isEmpty()) {
            needsBackslash = choices.escape() == null;
        }
        if (record.role() == Role.BAD_BYTES && choices.encoding() == null) {
            gathering.ask(() -> Encodings.question(source, gathering.contents));
        }
    }

    /** The first escaped quote may lie past the sample that the dialect was chosen from. */
    @Override
    public Optional<Function<Gathering, Sniffing>> wiser() {
        return needsBackslash && !backslashSeen ? Optional.of(next -> new CsvSniffing(next, true)) : Optional.empty();
    }
}
