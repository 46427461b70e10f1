package dev.snowchute.standin;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import software.amazon.awssdk.auth.credentials.AwsCredentialsProvider;
import software.amazon.awssdk.awscore.AwsRequestOverrideConfiguration;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.S3Object;

/** An external stage's files. Keys are plain strings, never normalised as paths. The client may be null. */
record S3Files(Supplier<S3Client> s3, AwsCredentialsProvider credentials, String bucket, String base)
        implements StageFiles {
    private static final Pattern URL = Pattern.compile("(?s)s3://([^/]+)/?(.*)");

    static S3Files at(String url, Supplier<S3Client> s3, AwsCredentialsProvider credentials) {
        Matcher parts = URL.matcher(url);
        if (!parts.matches()) {
            throw SqlError.unsupported("Stage URL '" + url + "'");
        }
        return new S3Files(s3, credentials, parts.group(1), parts.group(2));
    }

    @Override
    public List<StagedFile> under(String prefix) {
        return withPrefix(key(prefix));
    }

    /** No slash is put between the location and a name. */
    @Override
    public List<StagedFile> named(String path, List<String> names) {
        String prefix = key(path);
        Map<String, StagedFile> found =
                withPrefix(prefix).stream().collect(Collectors.toMap(StagedFile::path, file -> file));
        return names.stream()
                .map(name -> found.getOrDefault(prefix + name, StagedFile.missing(url(prefix + name))))
                .toList();
    }

    private String key(String path) {
        return path.isEmpty() || base.isEmpty() || base.endsWith("/") ? base + path : base + "/" + path;
    }

    private String url(String key) {
        return "s3://" + bucket + "/" + key;
    }

    private List<StagedFile> withPrefix(String prefix) {
        return request(client -> client
                .listObjectsV2Paginator(
                        list -> list.bucket(bucket).prefix(prefix).overrideConfiguration(this::sign))
                .contents()
                .stream()
                .filter(object -> !object.key().endsWith("/"))
                .map(this::describe)
                .toList());
    }

    private StagedFile describe(S3Object object) {
        String key = object.key();
        return new StagedFile(
                url(key),
                url(key),
                key,
                object.size(),
                object.eTag().replace("\"", ""),
                object.lastModified(),
                () -> request(client -> client.getObjectAsBytes(
                                get -> get.bucket(bucket).key(key).overrideConfiguration(this::sign))
                        .asByteArray()));
    }

    private void sign(AwsRequestOverrideConfiguration.Builder request) {
        request.credentialsProvider(credentials);
    }

    private <T> T request(Function<S3Client, T> call) {
        S3Client client = s3.get();
        if (client == null) {
            throw refused("the stand-in has no S3 endpoint");
        }
        try {
            return call.apply(client);
        } catch (SdkException e) {
            throw refused(e.getMessage());
        }
    }

    private static SqlError refused(String cause) {
        return new SqlError("091003", "22000", "Failure using stage area. Cause: [" + cause + "]");
    }
}
