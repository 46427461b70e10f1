package dev.snowchute.plan;

import org.jspecify.annotations.Nullable;

/**
 * How this computer signs in to S3. An empty string leaves the matter to the AWS environment variables and files.
 *
 * @param keys typed keys, which take the place of a profile
 */
public record AwsAccess(
        boolean anonymous, String profile, @Nullable Keys keys, String region, String endpoint) {
    public static final AwsAccess DEFAULT = new AwsAccess(false, "", null, "", "");

    /** How Snowflake would probably read the bucket, going by how we do. */
    public Reach likelyReach() {
        return anonymous ? new Reach.PublicBucket() : new Reach.AwsKeys();
    }

    public record Keys(String id, Secret secret, Secret token) {}
}
