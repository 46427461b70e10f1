package dev.snowchute.read.xlsx;

import dev.snowchute.plan.SheetFormat;
import dev.snowchute.read.Decoding;
import dev.snowchute.read.Native;
import dev.snowchute.read.RawRecord;
import dev.snowchute.read.RecordReader;
import dev.snowchute.read.Role;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A sheet's rows as records: titles and headers told from data, as in a CSV file. */
public final class SheetReader implements RecordReader {
    private static final int GLIMPSED = 300;

    private final Workbook workbook;
    private final SheetRows rows;
    private final SheetFormat format;

    private int headersRead;
    private List<@Nullable String> header = List.of();

    public SheetReader(Path path, String name, SheetFormat format) {
        this.workbook = Workbook.open(path, name);
        this.format = format;

        try {
            rows = workbook.rows(workbook.sheets().stream()
                    .filter(sheet -> sheet.name().equals(format.sheet()))
                    .findFirst()
                    .orElseThrow());
        } catch (RuntimeException e) {
            workbook.close();
            throw e;
        }
    }

    /** The top of a sheet as CSV with a line for each row, in which to look for the table. Empty if it has no values. */
    public static String glimpse(Workbook workbook, Sheet sheet) {
        List<SheetRow> top = new ArrayList<>();
        try (SheetRows rows = workbook.rows(sheet)) {
            for (SheetRow row; top.size() < GLIMPSED && (row = rows.next()) != null; ) {
                top.add(row);
            }
        }
        int width = top.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        StringBuilder text = new StringBuilder();
        long line = 1;
        for (SheetRow row : top) {
            text.append("\n".repeat((int) (row.number() - line)));
            text.append(RawRecord.ofCells(0, texts(row, width), List.of(), Role.DATA)
                            .raw()
                            .replaceAll("[\\p{Cc}\\p{Cs}]", " "))
                    .append('\n');
            line = row.number() + 1;
        }
        return text.toString();
    }

    private static List<@Nullable String> texts(SheetRow row, int width) {
        @Nullable String[] texts = new String[Math.max(width, row.cells().size())];
        for (int i = 0; i < row.cells().size(); i++) {
            texts[i] = row.cells().get(i).text();
        }
        return Arrays.asList(texts);
    }

    @Override
    public @Nullable RawRecord next() {
        SheetRow row = rows.next();
        if (row == null) {
            return null;
        }
        List<@Nullable String> fields = texts(row, format.width());
        return RawRecord.ofCells(
                row.number(),
                fields,
                row.cells().stream().map(SheetReader::nativeOf).toList(),
                roleOf(row, fields));
    }

    private Role roleOf(SheetRow row, List<@Nullable String> fields) {
        if (row.number() <= format.skipLines()) {
            return Role.TITLE;
        }
        if (fields.stream().allMatch(field -> field == null || field.isBlank())) {
            return Role.EMPTY;
        }
        if (headersRead < format.headerRows()) {
            headersRead++;
            header = fields;
            return Role.HEADER;
        }
        if (format.width() > 1 && fields.equals(header)) {
            return Role.REPEATED;
        }
        if (fields.stream().anyMatch(field -> field != null && Decoding.isDamaged(field))) {
            return Role.BAD_BYTES;
        }
        return fields.size() > format.width() ? Role.TOO_MANY : Role.DATA;
    }

    private static Native nativeOf(Cell cell) {
        return switch (cell.kind()) {
            case EMPTY, TEXT -> Native.TEXT;
            case NUMBER -> Native.NUMBER;
            case BOOLEAN -> Native.BOOLEAN;
            case TEMPORAL -> Native.TEMPORAL;
            case ERROR -> Native.ERROR;
        };
    }

    @Override
    public void close() {
        rows.close();
        workbook.close();
    }
}
