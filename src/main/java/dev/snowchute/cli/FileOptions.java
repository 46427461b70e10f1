package dev.snowchute.cli;

import dev.snowchute.flow.FileAccess;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Which files, and how to sign in to S3. The S3 options follow the AWS CLI. */
final class FileOptions {
    @Parameters(
            arity = "1..*",
            paramLabel = "FILE",
            description = "A path, a folder, a zip, s3://bucket/key or @db.schema.stage/path. May hold * and ?.")
    List<String> addresses = List.of();

    @Option(names = "--recursive", description = "Folders and wildcards include subfolders.")
    boolean recursive;

    @Option(names = "--profile", paramLabel = "NAME", description = "The AWS profile.")
    String profile = "";

    @Option(names = "--region", paramLabel = "NAME", description = "The AWS region to try first.")
    String region = "";

    @Option(names = "--endpoint-url", paramLabel = "URL", description = "A store other than Amazon S3.")
    String endpoint = "";

    @Option(names = "--no-sign-request", description = "Read a public bucket anonymously.")
    boolean anonymous;

    @Option(
            names = "--stage-connection",
            paramLabel = "NAME",
            description = "The connection that reads files in a stage. Default: --connection.")
    @Nullable
    String stageConnection;

    AwsAccess access() {
        return new AwsAccess(anonymous, profile, null, region, endpoint);
    }

    Inspector open(Workspace workspace, @Nullable String connection, Progress progress) {
        if (addresses.stream().anyMatch(FileAccess::isInStage)) {
            String name = stageConnection != null ? stageConnection : connection;
            if (name == null) {
                throw new Failure("Files in a stage need a Snowflake sign-in.", "Give --stage-connection NAME.");
            }
            workspace.files().useStagesOf(WarehouseOptions.signIn(workspace, name));
        }
        workspace.files().use(access());
        return workspace.inspect(workspace.files().select(addresses, recursive, progress));
    }
}
