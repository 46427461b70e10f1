package dev.snowchute.infer;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.snowchute.plan.FileKind;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Sample;
import dev.snowchute.read.Tap;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Unreadable;
import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Reads files once, finding which format they are, how each is laid out and what its columns hold. */
public final class Surveyor {
    private final List<SourceFile> sources;
    private final Survey.Basis basis;
    private final Contents contents;
    private final Tap tap;
    private final Map<SourceFile, LeftOutFile> leftOut = new LinkedHashMap<>();
    private final Map<FileKind, List<SourceFile>> byKind = new LinkedHashMap<>();

    private Surveyor(List<SourceFile> sources, Survey.Basis basis, Contents contents, Tap tap) {
        this.sources = sources;
        this.basis = basis;
        this.contents = contents;
        this.tap = tap;
    }

    /** The tap sees each table's records, as often as they are read. It sees none of JSON. */
    public static Survey survey(List<SourceFile> sources, Survey.Basis basis, Contents contents, Tap tap) {
        return new Surveyor(sources, basis, contents, tap).survey();
    }

    private Survey survey() {
        List<SourceFile> blank = new ArrayList<>();
        for (SourceFile source : sources) {
            unlessBad(source, () -> {
                Sample sample = contents.sample(source);
                // A delimiter that the user gives says that the text is CSV, whatever it looks like.
                FileKind kind = sample.kind() == FileKind.JSON && basis.format().delimiter() != null
                        ? FileKind.CSV
                        : sample.kind();
                (sample.isBlank() ? blank : byKind.computeIfAbsent(kind, any -> new ArrayList<>())).add(source);
            });
        }
        FileKind kind = chosenKind();
        byKind.forEach((other, files) -> files.stream()
                .filter(file -> other != kind)
                .forEach(file -> leftOut.put(
                        file,
                        new LeftOutFile(
                                file, file.name() + " is " + other.label() + ", not " + kind.label() + ".", false))));
        return read(byKind.getOrDefault(kind, List.of()), blank, gathering -> switch (kind) {
            case CSV -> new TableSurveyor(gathering, same -> new CsvSniffing(same, false));
            case EXCEL -> new TableSurveyor(gathering, SheetSniffing::new);
            case PARQUET -> new TableSurveyor(gathering, ParquetSniffing::new);
            case JSON -> new JsonSurveyor(gathering, gathering.choices().wholeRecords());
        });
    }

    private FileKind chosenKind() {
        FileKind chosen = basis.format().kind();
        if (chosen != null && !byKind.isEmpty() && !byKind.containsKey(chosen)) {
            throw new Failure(
                    "None of the files is " + chosen.label() + ".",
                    "They are " + byKind.keySet().stream().map(FileKind::label).collect(joining(" and ")) + ".");
        }
        return chosen != null ? chosen : byKind.keySet().stream().findFirst().orElse(FileKind.CSV);
    }

    private Survey read(List<SourceFile> candidates, List<SourceFile> blank, Function<Gathering, FileSurveyor> how) {
        int known = leftOut.size();
        Gathering gathering = new Gathering(
                candidates.stream().filter(file -> !leftOut.containsKey(file)).toList(), basis, contents, tap);
        if (byKind.size() > 1 && basis.format().kind() == null) {
            gathering.ask(this::formatQuestion);
        }
        FileSurveyor surveyor = how.apply(gathering);
        List<SourceFile> empty = new ArrayList<>(blank);
        for (SourceFile source : gathering.sources) {
            unlessBad(source, () -> {
                if (!surveyor.read(source)) {
                    empty.add(source);
                }
            });
        }
        // A file that broke off has had its say in the types.
        if (surveyor.again().isPresent() || leftOut.size() > known) {
            return read(candidates, blank, surveyor.again().orElse(how));
        }
        List<PlannedFile> files = surveyor.files();
        if (files.isEmpty()) {
            throw nothingToLoad();
        }
        empty.forEach(source -> gathering.notes.add(source.name() + " is empty, and is left out."));
        gathering.notes.addAll(Drift.describe(files, surveyor.fields()));
        return new Survey(
                files,
                surveyor.fields(),
                gathering.question(),
                List.copyOf(gathering.notes),
                List.copyOf(leftOut.values()));
    }

    private void unlessBad(SourceFile source, Runnable reading) {
        try {
            reading.run();
        } catch (Unreadable e) {
            if (!basis.skipBadFiles() || sources.size() == 1) {
                throw e;
            }
            leftOut.put(source, new LeftOutFile(source, e.what(), true));
        }
    }

    private Failure nothingToLoad() {
        String what = sources.size() == 1 ? sources.get(0).name() + " is empty" : "The files are all empty";
        if (requireNonNullElse(basis.format().skipLines(), 0) > 0) {
            return new Failure(what + " below the skipped lines.", "Skip fewer lines.");
        }
        return leftOut.values().stream()
                .findFirst()
                .map(first -> new Failure("None of the files can be loaded.", first.why()))
                .orElseGet(() -> new Failure(what + ": there is nothing to load.", "Choose another file."));
    }

    private Question formatQuestion() {
        return new Question(
                Question.Kind.FORMAT,
                List.of(),
                "The files are of several formats, and a load takes one. Which should it be?",
                byKind.entrySet().stream()
                        .map(same -> new Question.Option(
                                same.getKey().id(),
                                "Only " + same.getKey().label() + ": "
                                        + Words.count(same.getValue().size(), "file"),
                                Words.brief(same.getValue().get(0).name(), 40)
                                        + (same.getValue().size() > 1 ? " and others" : "")))
                        .toList());
    }
}
