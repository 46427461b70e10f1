package dev.snowchute.infer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.snowchute.infer.format.DialectSniffer;
import dev.snowchute.infer.format.Layout;
import dev.snowchute.infer.format.LayoutSniffer;
import dev.snowchute.plan.CsvFormat;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.FormatChoices;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.Limits;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Quirk;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import dev.snowchute.read.Sample;
import dev.snowchute.read.csv.CsvReader;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Unreadable;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads files once, detecting each one's format and profiling the columns of all. */
public final class Surveyor {
    private final List<SourceFile> sources;
    private final Survey.Basis basis;
    private final Contents contents;
    private final boolean backslashSeen;
    private final Map<SourceFile, Failure> unreadable;
    private final FieldMatcher fields;
    private final List<PlannedFile> files = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private @Nullable Question encoding;
    private boolean needsBackslash;

    private record Sniffed(Charset encoding, Dialect dialect, Layout layout) {}

    private Surveyor(
            List<SourceFile> sources,
            Survey.Basis basis,
            Contents contents,
            boolean backslashSeen,
            Map<SourceFile, Failure> unreadable) {
        this.sources = sources.stream()
                .filter(source -> !unreadable.containsKey(source))
                .toList();
        this.basis = basis;
        this.contents = contents;
        this.backslashSeen = backslashSeen;
        this.unreadable = unreadable;
        this.fields = new FieldMatcher(basis);
    }

    public static Survey survey(List<SourceFile> sources, Survey.Basis basis, Contents contents) {
        Map<SourceFile, Failure> unreadable = new LinkedHashMap<>();
        Surveyor first = new Surveyor(sources, basis, contents, false, unreadable);
        Survey survey = first.readAll();
        // The first escaped quote may lie past the sample, and a file that broke off has had its say in the types.
        return first.needsBackslash || !unreadable.isEmpty()
                ? new Surveyor(sources, basis, contents, first.needsBackslash, unreadable).readAll()
                : survey;
    }

    private Survey readAll() {
        for (SourceFile source : sources) {
            try {
                Sniffed sniffed = sniff(source);
                if (sniffed == null) {
                    notes.add(source.name() + " is empty, and is left out.");
                } else {
                    read(source, sniffed);
                }
            } catch (Unreadable e) {
                if (!basis.skipBadFiles()) {
                    throw e;
                }
                unreadable.put(source, e);
            }
        }
        if (files.isEmpty() && !unreadable.isEmpty()) {
            throw unreadable.values().iterator().next();
        }
        if (files.isEmpty()) {
            String what = sources.size() == 1 ? sources.get(0).name() + " is empty" : "The files are all empty";
            boolean skipping = requireNonNullElse(basis.format().skipLines(), 0) > 0;
            throw skipping
                    ? new Failure(what + " below the skipped lines.", "Skip fewer lines.")
                    : new Failure(what + ": there is nothing to load.", "Choose another file.");
        }
        notes.addAll(Drift.describe(files, fields.all()));
        return new Survey(
                List.copyOf(files),
                fields.all(),
                encoding,
                List.copyOf(notes),
                unreadable.entrySet().stream()
                        .map(bad -> new LeftOutFile(bad.getKey(), bad.getValue().what(), true))
                        .toList());
    }

    private @Nullable Sniffed sniff(SourceFile source) {
        FormatChoices choices = basis.format();
        Sample sample = contents.sample(source);
        Charset charset = Encodings.choose(source, sample, choices.encoding(), sources.size() > 1, contents);
        if (encoding == null
                && choices.encoding() == null
                && sample.markedEncoding().isEmpty()
                && !charset.equals(UTF_8)) {
            encoding = Encodings.question(source, contents);
        }
        String text = sample.text(charset);
        Dialect dialect = new DialectSniffer(text, source.name(), choices, backslashSeen).sniff();
        Layout layout =
                new LayoutSniffer(text, source.name(), dialect, choices).sniff().orElse(null);
        if (layout == null && !sample.whole()) {
            throw new Unreadable(source.name() + " has no rows near its start.", "Remove the empty lines at its top.");
        }
        if (layout != null && layout.width() > Limits.COLUMNS) {
            throw Limits.tooManyColumns(source.name());
        }
        return layout == null ? null : new Sniffed(charset, dialect, layout);
    }

    /** Where one file cannot tell whether its first row is a header, another can: headers share names. */
    private Layout settled(SourceFile source, Layout layout) {
        if (layout.certain() || sources.size() == 1) {
            return layout;
        }
        Sniffed second = files.isEmpty() && !source.equals(sources.get(1)) ? sniffIfReadable(sources.get(1)) : null;
        List<String> others = second != null
                ? second.layout().headings()
                : fields.all().stream().map(Survey.Field::key).toList();
        Set<String> known = others.stream().map(Names::loose).collect(Collectors.toSet());
        long shared = layout.headings().stream()
                .map(Names::loose)
                .filter(known::contains)
                .count();
        return others.size() == layout.width() && shared == 0 ? layout.withoutHeader() : layout;
    }

    /** Its own turn will come, and say what is wrong with it. */
    private @Nullable Sniffed sniffIfReadable(SourceFile source) {
        try {
            return sniff(source);
        } catch (Unreadable e) {
            return null;
        }
    }

    private void read(SourceFile source, Sniffed sniffed) {
        Layout layout = settled(source, sniffed.layout());
        CsvFormat format = new CsvFormat(
                sniffed.encoding(),
                sniffed.dialect(),
                layout.skipLines(),
                layout.headerRows(),
                layout.width(),
                basis.format().padShortRows());
        if (!layout.certain() && layout.width() > 1 && files.isEmpty()) {
            notes.add("Nothing shows whether " + source.name() + " has a header, so its first row is taken for one.");
        }
        List<Survey.Field> fed = fields.match(layout.headings());
        String name = sources.size() == 1 ? "" : source.name();
        Totals totals = new Totals(format.width());
        // The last row is held back, so that a totals row has no say in the types.
        RawRecord held = null;
        try (RecordReader records = new CsvReader(contents, source, format)) {
            for (RawRecord record; (record = records.next()) != null; ) {
                notice(source, format, record);
                if (record.role() == Role.DATA) {
                    if (held != null) {
                        profile(held, fed, name, format);
                        totals.add(held);
                    }
                    held = record;
                }
            }
        }
        boolean sums =
                held != null && !basis.format().keepTotals() && contents.isWhole(source) && totals.areSummedBy(held);
        if (held != null && !sums) {
            profile(held, fed, name, format);
        }
        files.add(new PlannedFile(
                source, format, fed.stream().map(Survey.Field::key).toList(), held != null && sums ? held.line() : 0));
    }

    private void notice(SourceFile source, CsvFormat format, RawRecord record) {
        if (record.quirk() == Quirk.BACKSLASHED_QUOTE
                && format.dialect().escape().isEmpty()) {
            needsBackslash = basis.format().escape() == null;
        }
        if (record.role() == Role.BAD_BYTES
                && encoding == null
                && basis.format().encoding() == null) {
            encoding = Encodings.question(source, contents);
        }
    }

    private static void profile(RawRecord record, List<Survey.Field> fed, String file, CsvFormat format) {
        boolean semicolons = format.dialect().delimiter().equals(";");
        for (int i = 0; i < record.width(); i++) {
            String field = record.fields().get(i);
            if (field != null) {
                fed.get(i).profile().add(field, file, semicolons, record.line());
            }
        }
    }
}
