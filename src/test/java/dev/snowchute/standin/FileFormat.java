package dev.snowchute.standin;

import dev.snowchute.standin.Command.ObjectType;
import java.time.Instant;

/** A named file format. A JSON or Parquet one can only be listed, and has no CSV options. */
record FileFormat(
        String id, FullName name, boolean temporary, Instant created, String fileType, String comment, CsvFormat csv)
        implements SchemaObject {
    static FileFormat of(String id, FullName name, boolean temporary, Options options) {
        String comment = options.string("COMMENT", "");
        String type = options.keyword("TYPE", "CSV");
        CsvFormat csv = switch (type) {
            case "CSV" -> CsvFormat.of(options);
            case "JSON", "PARQUET" -> null;
            default -> throw SqlError.unsupported("File type " + type);
        };
        options.refuseTheRest();
        return new FileFormat(id, name, temporary, Instant.now(), type, comment, csv);
    }

    @Override
    public ObjectType type() {
        return ObjectType.FILE_FORMAT;
    }

    CsvFormat requireCsv() {
        if (csv == null) {
            throw SqlError.unsupported("File type " + fileType);
        }
        return csv;
    }
}
