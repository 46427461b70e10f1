package dev.snowchute.format.layout;

import dev.snowchute.format.TextDecoding;
import dev.snowchute.model.format.Format;
import dev.snowchute.model.format.RecordKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells titles and headers from data in the rows of a grid, such as a sheet or an HTML table. It must see every row in order. */
public final class GridRowClassifier {
    private final Format format;
    private final List<List<@Nullable String>> header = new ArrayList<>();

    public GridRowClassifier(Format format) {
        this.format = format;
    }

    /** Returns the kind of the next row, which has at least as many fields as the format's width. */
    public RecordKind kindOf(long line, List<@Nullable String> fields) {
        if (line <= format.skipLines()) {
            return RecordKind.TITLE;
        }
        boolean empty = true;
        boolean damaged = false;
        for (String field : fields) {
            if (field != null) {
                empty = empty && field.isBlank();
                damaged |= TextDecoding.isDamaged(field);
            }
        }
        if (empty) {
            return RecordKind.EMPTY;
        }
        if (header.size() < format.headerRows()) {
            header.add(fields);
            return RecordKind.HEADER;
        }
        if (format.width() > 1 && header.contains(fields)) {
            return RecordKind.REPEATED;
        }
        if (damaged) {
            return RecordKind.BAD_BYTES;
        }
        return fields.size() > format.width() ? RecordKind.TOO_MANY : RecordKind.DATA;
    }
}
