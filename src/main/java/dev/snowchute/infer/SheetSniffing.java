package dev.snowchute.infer;

import static java.util.stream.Collectors.joining;

import dev.snowchute.infer.format.LayoutSniffer;
import dev.snowchute.plan.Dialect;
import dev.snowchute.plan.Question;
import dev.snowchute.plan.SheetFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.xlsx.Sheet;
import dev.snowchute.read.xlsx.SheetReader;
import dev.snowchute.read.xlsx.Workbook;
import dev.snowchute.work.Unreadable;
import dev.snowchute.work.Words;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Chooses a workbook's sheet, and finds its table as in a CSV file. */
final class SheetSniffing implements Sniffing {
    private static final int MOST_OFFERED = 12;

    private final Gathering gathering;

    SheetSniffing(Gathering gathering) {
        this.gathering = gathering;
    }

    @Override
    public @Nullable Sniffed sniff(SourceFile source) {
        try (Workbook workbook = Workbook.open(gathering.contents.disk().pathOf(source), source.name())) {
            List<String> names = workbook.sheets().stream().map(Sheet::name).toList();
            Map<Sheet, String> filled = new LinkedHashMap<>();
            candidates(workbook, source).forEach(sheet -> filled.put(sheet, SheetReader.glimpse(workbook, sheet)));
            filled.values().removeIf(String::isBlank);
            if (filled.size() > 1) {
                gathering.ask(() -> question(source, filled));
            }
            return filled.entrySet().stream()
                    .findFirst()
                    .flatMap(first -> new LayoutSniffer(
                                    first.getValue(), source.name(), Dialect.STANDARD, gathering.choices())
                            .sniff()
                            .map(layout -> new Sniffed(
                                    layout,
                                    settled -> new SheetFormat(
                                            first.getKey().name(),
                                            names,
                                            settled.skipLines(),
                                            settled.headerRows(),
                                            settled.width()))))
                    .orElse(null);
        }
    }

    /** A hidden sheet is read only when it is asked for. */
    private List<Sheet> candidates(Workbook workbook, SourceFile source) {
        String chosen = gathering.choices().sheet();
        List<Sheet> found = workbook.sheets().stream()
                .filter(sheet -> chosen == null ? !sheet.hidden() : sheet.name().equalsIgnoreCase(chosen))
                .toList();
        if (chosen != null && found.isEmpty()) {
            throw new Unreadable(
                    source.name() + " has no sheet named " + Words.brief(chosen) + ".",
                    "It has: "
                            + Words.brief(
                                    workbook.sheets().stream().map(Sheet::name).collect(joining(", ")), 300) + ".");
        }
        return found;
    }

    private static Question question(SourceFile source, Map<Sheet, String> filled) {
        return new Question(
                Question.Kind.SHEET,
                List.of(),
                source.name() + " has " + filled.size() + " sheets. Which one should be loaded?",
                filled.entrySet().stream()
                        .limit(MOST_OFFERED)
                        .map(sheet -> new Question.Option(
                                sheet.getKey().name(),
                                sheet.getKey().name(),
                                Words.brief(
                                        sheet.getValue()
                                                .strip()
                                                .lines()
                                                .findFirst()
                                                .orElse("")
                                                .replaceAll("^,+|,+$", ""),
                                        32)))
                        .toList());
    }
}
