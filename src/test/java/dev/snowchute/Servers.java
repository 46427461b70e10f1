package dev.snowchute;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.Secret;
import dev.snowchute.standin.LocalS3;
import dev.snowchute.standin.StandIn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** A local S3 server, the Snowflake stand-in, and a home folder whose connection leads to it. */
public final class Servers implements AutoCloseable {
    public static final String CONNECTION = "stand-in";

    public final LocalS3 s3 = LocalS3.start();
    public final StandIn snowflake = StandIn.start();

    public Servers() {
        snowflake.s3Endpoint(s3.endpoint());
    }

    /** The environment of a user who has the stand-in in Snowflake's connections.toml, without its password. */
    public Map<String, String> environment(Path home) {
        try {
            Files.writeString(Files.createDirectories(home).resolve("connections.toml"), """
                    [%s]
                    account = "stand-in"
                    user = "%s"
                    protocol = "http"
                    host = "127.0.0.1"
                    port = %d
                    warehouse = "LOAD_WH"
                    database = "ANALYTICS"
                    schema = "PUBLIC"
                    """.formatted(
                            CONNECTION, StandIn.USER, snowflake.port()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return offline(home);
    }

    /** The environment of a user who has no connection. */
    public static Map<String, String> offline(Path home) {
        return new HashMap<>(Map.of("SNOWCHUTE_HOME", home.toString(), "SNOWFLAKE_HOME", home.toString()));
    }

    public AwsAccess keys() {
        return new AwsAccess(
                false,
                "",
                new AwsAccess.Keys(LocalS3.KEY_ID, new Secret(LocalS3.SECRET), Secret.NONE),
                "",
                s3.endpoint().toString());
    }

    public void put(String bucket, String key, String text) {
        s3.put(bucket, key, text.getBytes(UTF_8));
    }

    public static byte[] gzip(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    @Override
    public void close() {
        snowflake.close();
        s3.close();
    }
}
