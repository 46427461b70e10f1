package dev.snowchute.sql;

import dev.snowchute.plan.Column;
import dev.snowchute.plan.EarlierFile;
import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.HistoryLine;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.Origin;
import dev.snowchute.plan.PlannedFile;
import dev.snowchute.plan.S3Address;
import dev.snowchute.plan.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A run of one file's accepted rows, rewritten as gzipped UTF-8 CSV with every value quoted and nulls left empty.
 *
 * @param name carries the source's name and the hashes of its address and rows, so that history is readable, and tells a repeat
 */
public record Part(FileTally source, String name, long rows) {
    /** Cutting evenly at this size gives parts of 100 to 250 MB, as Snowflake advises, with room for the estimate to err. */
    private static final long BYTES = 220_000_000;

    private static final Pattern NAME =
            Pattern.compile("(?s)(?:.*/)?([\\w-]*)_(\\p{XDigit}{12})_(\\p{XDigit}{16})_\\d+\\.csv\\.gz");

    /** The file behind a line of history: the source of a part, or else the file that it names. */
    public static EarlierFile sourceOf(HistoryLine line) {
        Matcher part = NAME.matcher(line.file());
        return part.matches()
                ? new EarlierFile(part.group(1), part.group(2), "", part.group(3), line.time(), EarlierFile.Rows.ALL)
                : new EarlierFile(
                        S3Address.parse(line.file()).map(S3Address::key).orElse(line.file()),
                        SourceFile.tagOf(line.file()),
                        "",
                        "",
                        line.time(),
                        EarlierFile.Rows.ALL);
    }

    public PlannedFile file() {
        return source.file();
    }

    /** The columns that travel as a part's fields, in order. The load time is Snowflake's to give. */
    public static List<Column> fields(LoadPlan plan) {
        return plan.loaded().stream()
                .filter(column -> column.origin() != Origin.LOADED_AT)
                .toList();
    }

    /** About how large a file's parts are. */
    public static List<Long> sizesOf(FileTally tally) {
        int count = of(tally).size();
        return Collections.nCopies(count, tally.packedBytes() / Math.max(1, count));
    }

    static List<Part> of(FileTally tally) {
        SourceFile source = tally.file().source();
        String stem = source.stem().replaceAll("[^A-Za-z0-9-]+", "_");
        String hash = source.tag() + "_" + tally.fingerprint();
        long count = tally.packedBytes() / BYTES + 1;
        long each = (tally.accepted() + count - 1) / count;
        List<Part> parts = new ArrayList<>();
        for (long done = 0; done < tally.accepted(); done += each) {
            String name =
                    stem.substring(0, Math.min(stem.length(), 80)) + "_" + hash + "_" + (parts.size() + 1) + ".csv.gz";
            parts.add(new Part(tally, name, Math.min(each, tally.accepted() - done)));
        }
        return parts;
    }
}
