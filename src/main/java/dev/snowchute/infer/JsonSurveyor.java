package dev.snowchute.infer;

import static java.util.Objects.requireNonNull;

import dev.snowchute.infer.type.ColumnProfile;
import dev.snowchute.infer.type.Value;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.JsonFormat;
import dev.snowchute.plan.JsonLayout;
import dev.snowchute.plan.Limits;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.Remarks;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Native;
import dev.snowchute.read.Sample;
import dev.snowchute.read.json.JsonDetection;
import dev.snowchute.read.json.JsonReader;
import dev.snowchute.read.json.JsonRecord;
import dev.snowchute.read.json.JsonRecords;
import dev.snowchute.read.json.JsonValue;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Finds every path in every JSON record, and profiles each as a column that could be loaded. */
final class JsonSurveyor implements FileSurveyor {
    private record Found(ColumnProfile profile, Nature nature) {}

    private record Read(SourceFile source, Charset encoding, JsonLayout layout) {}

    private final Gathering gathering;
    private final boolean whole;
    private final Map<List<String>, Found> found = new LinkedHashMap<>();
    private final List<Read> read = new ArrayList<>();
    private int topLevel;
    private boolean nestedOverflow;

    /** @param whole whether each record is one value, so that its members need no look */
    JsonSurveyor(Gathering gathering, boolean whole) {
        this.gathering = gathering;
        this.whole = whole;
        if (whole && !gathering.choices().wholeRecords()) {
            gathering.notes.add("The records have more keys than the limit of 5,000 columns, so each is loaded whole.");
        }
    }

    @Override
    public boolean read(SourceFile source) {
        Sample sample = gathering.contents.sample(source);
        Charset encoding = Encodings.choose(
                source, sample, gathering.choices().encoding(), gathering.sources.size() > 1, gathering.contents);
        JsonLayout layout = JsonDetection.layoutOf(sample.text(encoding)).orElse(JsonLayout.VALUES);
        boolean any = false;
        try (JsonRecords records = JsonReader.records(gathering.contents, source, encoding, layout)) {
            for (JsonRecord record; topLevel <= Limits.COLUMNS && (record = records.next()) != null; any = true) {
                if (record.fault().isEmpty()) {
                    add(record, gathering.nameOf(source));
                }
            }
        }
        if (any) {
            read.add(new Read(source, encoding, layout));
        }
        return any;
    }

    private void add(JsonRecord record, String file) {
        JsonValue.Kind kind = record.value().kind();
        if (whole) {
            at(List.of()).nature().declare(ColumnType.of(ColumnType.Kind.VARIANT));
        } else if (kind == JsonValue.Kind.OBJECT) {
            record.members().forEach((path, value) -> add(path, value, file, record.line()));
        } else if (kind != JsonValue.Kind.NULL) {
            add(List.of(), record.value(), file, record.line());
        }
    }

    private void add(List<String> path, JsonValue value, String file, long line) {
        if (path.size() > 1 && found.size() - topLevel >= Limits.COLUMNS && !found.containsKey(path)) {
            if (!nestedOverflow) {
                gathering.notes.add(
                        "Only the first 5,000 nested paths are offered as columns. Their parents have the rest.");
            }
            nestedOverflow = true;
            return;
        }
        Found column = at(path);
        Native kind = JsonReader.nativeOf(value);
        if (kind != null) {
            column.nature().see(kind, ".");
        }
        if (kind != null && kind != Native.NESTED) {
            column.profile().add(new Value(file, line).moveTo(JsonReader.textOf(value)), false);
        }
    }

    private Found at(List<String> path) {
        Found column = found.get(path);
        if (column == null) {
            column = new Found(new ColumnProfile(gathering.basis.nulls(nameOf(path))), new Nature());
            found.put(List.copyOf(path), column);
            topLevel += path.size() > 1 ? 0 : 1;
        }
        return column;
    }

    private String nameOf(List<String> path) {
        String name = path.isEmpty() ? (whole ? "RECORD" : "VALUE") : Names.tidy(String.join(" ", path));
        return name.isEmpty() ? "KEY" : name;
    }

    @Override
    public List<Survey.Field> fields() {
        if (found.isEmpty()) {
            // Only empty or malformed records, which still need a column to be shown in.
            at(List.of());
        }
        // Where names clash, the order of the records must not decide which path gets the plain one.
        Map<List<String>, String> keys = new HashMap<>();
        Set<String> taken = new HashSet<>();
        found.keySet().stream()
                .sorted(Comparator.<List<String>>comparingInt(List::size)
                        .thenComparing(List::toString, Comparator.reverseOrder()))
                .forEach(path -> keys.put(path, Names.claim(nameOf(path), taken)));
        return found.entrySet().stream()
                .map(one -> new Survey.Field(
                        requireNonNull(keys.get(one.getKey())),
                        !one.getKey().isEmpty(),
                        one.getValue().profile(),
                        one.getValue().nature(),
                        one.getKey()))
                .toList();
    }

    @Override
    public List<PlannedFile> files() {
        List<String> keys = fields().stream().map(Survey.Field::key).toList();
        List<List<String>> paths = List.copyOf(found.keySet());
        return read.stream()
                .map(file -> new PlannedFile(
                        file.source(),
                        new JsonFormat(file.encoding(), file.layout(), paths, whole),
                        keys,
                        Remarks.NONE))
                .toList();
    }

    @Override
    public Optional<Function<Gathering, FileSurveyor>> again() {
        return topLevel > Limits.COLUMNS ? Optional.of(next -> new JsonSurveyor(next, true)) : Optional.empty();
    }
}
