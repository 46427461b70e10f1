package dev.snowchute.plan;

import dev.snowchute.work.Words;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * How one file gets to Snowflake.
 *
 * @param direct whether Snowflake reads it from S3 itself, rather than from parts that we write and upload
 * @param why completes "because ..."
 */
public record Route(FileTally tally, boolean direct, String why) {
    /** Other keys are legal in S3, but Snowflake's documentation does not say how it reads them. */
    private static final Pattern PLAIN_KEY =
            Pattern.compile("(?!.*(//|(^|/)\\.\\.?(/|$)))(?![/ ])[\\p{L}\\p{N} _.=()/-]+(?<! )");

    private static final String LOCAL = "Snowflake cannot read files on this computer";

    public static List<Route> choose(LoadPlan plan, List<FileTally> tallies) {

        String bucket = SourceFile.stagedBucket(
                tallies.stream().map(tally -> tally.file().source()).toList());
        List<Column> loaded = plan.loaded();
        return tallies.stream()
                .map(tally -> {
                    String obstacle = obstacle(plan.target().reach(), bucket, tally, loaded);
                    return new Route(tally, obstacle.isEmpty(), obstacle);
                })
                .toList();
    }

    private static String obstacle(Reach reach, String bucket, FileTally tally, List<Column> loaded) {
        PlannedFile file = tally.file();
        String inFormat = file.format().obstacle(file.feeds(loaded));
        String inPlace = file.format().kind() == FileKind.EXCEL ? inFormat : outOfReach(reach, bucket, file.source());
        if (!inPlace.isEmpty() || !inFormat.isEmpty()) {
            return inPlace.isEmpty() ? inFormat : inPlace;
        }
        return isPlainKey(file.source().recordedName())
                ? tally.irregularity()
                : "its name has characters that Snowflake might not take literally";
    }

    private static String outOfReach(Reach reach, String bucket, SourceFile file) {
        if (file.isPacked() || !file.isRemote()) {
            return file.isPacked() ? "Snowflake does not open zip archives" : LOCAL;
        }
        if (reach instanceof Reach.None none) {
            return none.why();
        }
        if (reach instanceof Reach.InStage || file.stage().isPresent()) {
            return reach instanceof Reach.InStage own
                            && file.stage()
                                    .filter(place -> place.stage().equals(own.stage()))
                                    .isPresent()
                    ? ""
                    : "the files are in more than one place";
        }
        if (!file.s3().orElseThrow().bucket().equals(bucket)) {
            return "the files are in more than one bucket";
        }
        return reach instanceof Reach.Stage stage && !file.address().startsWith(stage.url())
                ? "the stage " + stage.name() + " points elsewhere"
                : "";
    }

    public static boolean isPlainKey(String key) {
        return PLAIN_KEY.matcher(key).matches();
    }

    /** A sentence for each way in which files travel. */
    public static List<String> explain(List<Route> routes, Reach reach) {
        Map<String, List<Route>> byReason = new LinkedHashMap<>();
        routes.forEach(route ->
                byReason.computeIfAbsent(route.why(), why -> new ArrayList<>()).add(route));
        return byReason.values().stream().map(same -> sentence(same, reach)).toList();
    }

    private static String sentence(List<Route> same, Reach reach) {
        Route first = same.get(0);
        String files = same.size() == 1 ? first.tally().file().source().name() : Words.count(same.size(), "file");
        if (first.direct() && reach instanceof Reach.InStage own) {
            return "Snowflake reads " + files + " straight from the stage @" + own.stage() + ".";
        }
        if (first.direct()) {
            return "Snowflake reads " + files + " straight from S3, " + through(reach) + ".";
        }
        long bytes = same.stream()
                .mapToLong(route -> route.tally().file().source().size())
                .sum();
        return "The checked rows of " + files + " (" + Words.size(bytes) + ") are uploaded from this computer"
                + (first.why().equals(LOCAL) ? "." : ", because " + first.why() + ".");
    }

    private static String through(Reach reach) {
        if (reach instanceof Reach.Stage stage) {
            return "through the stage " + stage.name();
        }
        if (reach instanceof Reach.Integration integration) {
            return "through the storage integration " + Names.quoted(integration.name());
        }
        return reach instanceof Reach.PublicBucket
                ? "as the bucket is public"
                : "with your AWS keys in place of the script's placeholders";
    }
}
