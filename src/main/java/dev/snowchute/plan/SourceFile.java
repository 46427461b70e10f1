package dev.snowchute.plan;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * One version of a file.
 *
 * @param address {@code s3://bucket/key}, or an absolute path on this computer
 * @param version changes whenever the content does: an ETag, or size and modification time
 */
public record SourceFile(String address, long size, Instant modified, String version) {
    /** The bucket that a load's one stage serves: the first that these files name. Empty if all are local. */
    public static String stagedBucket(List<SourceFile> files) {
        return files.stream()
                .flatMap(file -> file.s3().stream())
                .map(S3Address::bucket)
                .findFirst()
                .orElse("");
    }

    public Optional<S3Address> s3() {
        return S3Address.parse(address);
    }

    public String name() {
        int slash = address.lastIndexOf('/');
        return address.substring(
                (s3().isPresent() ? slash : Math.max(slash, address.lastIndexOf(File.separatorChar))) + 1);
    }

    /** The name without its extensions. */
    public String stem() {
        return name().replaceAll("(?i)(\\.(csv|tsv|txt|dat|psv|gz))+$", "");
    }

    /** A short stand-in for an address, which fits into the name of a part. */
    public static String tagOf(String address) {
        return UUID.nameUUIDFromBytes(address.getBytes(UTF_8)).toString().substring(24);
    }

    public String tag() {
        return tagOf(address);
    }

    /** Equal only for the same bytes. An ETag says that across names; a size and a time do not. */
    public String identity() {
        return s3().isPresent() && version.matches("\"?\\p{XDigit}{32}.*")
                ? size + " " + version
                : address + " " + version;
    }

    /** What a source-file column holds. For S3 that is the key, as in Snowflake's METADATA$FILENAME. */
    public String recordedName() {
        return s3().map(S3Address::key).orElseGet(this::name);
    }
}
