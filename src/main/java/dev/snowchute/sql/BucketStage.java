package dev.snowchute.sql;

import dev.snowchute.plan.FileTally;
import dev.snowchute.plan.LoadPlan;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.S3Address;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.plan.StageAddress;
import dev.snowchute.plan.Target;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The stage through which Snowflake reads files itself.
 *
 * @param reference as a statement names it
 * @param url what the files' addresses start with
 * @param separator what comes before each name in FILES
 * @param creation none for a stage that exists
 */
record BucketStage(String reference, String url, String separator, List<Step> creation) {
    private BucketStage(ObjectName name, String url, List<Step> creation) {
        this(Sql.stage(name, ""), url, "", creation);
    }

    /** @param kept whether to make it under the name that the user chose, rather than for this session */
    static BucketStage of(Target target, List<FileTally> files, String attempt, boolean kept) {
        if (target.reach() instanceof Reach.InStage own) {
            return new BucketStage(
                    Sql.stage(own.stage()), new StageAddress(own.stage(), "").toString(), own.separator(), List.of());
        }
        S3Address folder = S3Address.commonFolder(files.stream()
                .map(file -> file.file().source().s3().orElseThrow())
                .toList());
        if (target.reach() instanceof Reach.Stage existing) {
            String url = existing.url().isEmpty() ? new S3Address(folder.bucket(), "").toString() : existing.url();
            return new BucketStage(target.beside(existing.name()), url, List.of());
        }
        String pointing = Catalog.pointingAt(folder, target.reach());
        // The session may have a stage from the same attempt that points elsewhere, if the files have changed since.
        ObjectName name = kept
                ? target.beside(target.staging().stage())
                : target.table()
                        .sibling("SNOWCHUTE_S3_" + attempt + "_"
                                + SourceFile.tagOf(pointing).substring(0, 8).toUpperCase(Locale.ROOT));
        String comment = "Point at the folder in S3" + (kept ? ". This stage is kept." : ", until the session ends.")
                + (target.reach() instanceof Reach.AwsKeys
                        ? "\nPut in AWS keys that may read it; temporary keys also need AWS_TOKEN."
                        : "");
        // A kept stage of that name that exists may point elsewhere, so that must fail.
        Step create = kept
                ? Step.of(Step.Kind.DEFINE, comment, "CREATE STAGE " + name + pointing)
                        .undoneBy("DROP STAGE IF EXISTS " + name)
                : Step.of(Step.Kind.PREPARE, comment, Catalog.temporaryStage(name) + pointing);
        return new BucketStage(name, folder.toString(), List.of(create));
    }

    /** The files that can share a COPY, each by its name in FILES. */
    Map<Framing, Map<String, FileTally>> groups(LoadPlan plan, List<FileTally> files) {
        Map<Framing, Map<String, FileTally>> groups = new LinkedHashMap<>();
        for (FileTally file : files) {
            groups.computeIfAbsent(Framing.of(plan, file), any -> new LinkedHashMap<>())
                    .put(separator + file.file().source().address().substring(url.length()), file);
        }
        return groups;
    }
}
