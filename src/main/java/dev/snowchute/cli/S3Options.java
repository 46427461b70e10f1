package dev.snowchute.cli;

import dev.snowchute.plan.AwsAccess;
import picocli.CommandLine.Option;

/** How to sign in to S3, as the AWS CLI has it. */
final class S3Options {
    @Option(names = "--profile", paramLabel = "NAME", description = "The AWS profile.")
    String profile = "";

    @Option(names = "--region", paramLabel = "NAME", description = "The AWS region to try first.")
    String region = "";

    @Option(names = "--endpoint-url", paramLabel = "URL", description = "A store other than Amazon S3.")
    String endpoint = "";

    @Option(names = "--no-sign-request", description = "Read a public bucket anonymously.")
    boolean anonymous;

    AwsAccess access() {
        return new AwsAccess(anonymous, profile, null, region, endpoint);
    }
}
