package dev.snowchute.standin;

import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** LIST, PUT and REMOVE. None needs a warehouse. */
record StageCommands(Session session) {
    private static final DateTimeFormat LISTED_TIME = DateTimeFormat.of("DY, DD MON YYYY HH24:MI:SS \"GMT\"");
    private static final Set<String> SOURCE_COMPRESSIONS =
            Set.of("AUTO_DETECT", "GZIP", "BZ2", "BROTLI", "ZSTD", "DEFLATE", "RAW_DEFLATE", "NONE");

    Result list(Command.ListFiles list) {
        Stage stage = session.lookup().stage(list.from().stage(), Privilege.READ);
        List<Object[]> rows = selected(stage, list.from().path(), list.options()).stream()
                .map(file -> Result.row(
                        file.name(),
                        file.size(),
                        file.md5(),
                        LISTED_TIME.print(file.modified().atOffset(ZoneOffset.UTC))))
                .toList();
        return new Result(Result.Type.LIST, Result.columns("name", "size#", "md5", "last_modified"), rows);
    }

    Result remove(Command.Remove remove) {
        Stage stage = session.lookup().stage(remove.from().stage(), Privilege.WRITE);
        if (!(stage.files() instanceof InternalFiles files)) {
            throw SqlError.unsupported("REMOVE on an external stage");
        }
        List<StagedFile> removed = selected(stage, remove.from().path(), remove.options());
        removed.forEach(file -> files.remove(file.path()));
        return new Result(
                Result.Type.REMOVE,
                Result.columns("name", "result"),
                removed.stream().map(file -> Result.row(file.name(), "removed")).toList());
    }

    /** The driver expands any wildcard in the path. */
    Result put(Command.Put put) {
        Options options = put.options();
        boolean autoCompress = options.flag("AUTO_COMPRESS", true);
        boolean overwrite = options.flag("OVERWRITE", false);
        int parallel = options.integer("PARALLEL", 4, 1, 99);
        String compression = options.keyword("SOURCE_COMPRESSION", "AUTO_DETECT");
        if (!SOURCE_COMPRESSIONS.contains(compression)) {
            throw Options.invalid("SOURCE_COMPRESSION", compression);
        }
        options.refuseTheRest();
        if (!(session.lookup().stage(put.to().stage(), Privilege.WRITE).files() instanceof InternalFiles files)) {
            throw new SqlError("091025", "0A000", "GET and PUT commands are not supported with external stage");
        }
        var upload = new Result.Upload(
                put.localPath(),
                files.receive(put.to().path(), overwrite),
                autoCompress,
                compression.toLowerCase(Locale.ROOT),
                overwrite,
                parallel);
        return new Result(Result.Type.PUT, List.of(), List.of(), upload);
    }

    private static List<StagedFile> selected(Stage stage, String path, Options options) {
        String pattern = options.string("PATTERN", null);
        options.refuseTheRest();
        return stage.list(path, pattern);
    }
}
