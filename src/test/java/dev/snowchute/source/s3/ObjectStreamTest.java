package dev.snowchute.source.s3;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.SourceFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

class ObjectStreamTest {
    @Test
    void aBrokenDownloadCarriesOnFromItsOffsetInTheSameVersion() throws IOException {
        byte[] object = "0123456789".repeat(3).getBytes(UTF_8);
        List<String> requests = new CopyOnWriteArrayList<>();
        HttpServer flaky = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        flaky.createContext("/", exchange -> {
            String range = exchange.getRequestHeaders().getFirst("Range");
            requests.add(range + " " + exchange.getRequestHeaders().getFirst("If-Match"));
            int from = Integer.parseInt(range.replaceAll("bytes=|-.*", ""));
            exchange.sendResponseHeaders(206, object.length - from);
            try (OutputStream body = exchange.getResponseBody()) {
                body.write(object, from, Math.min(12, object.length - from));
                body.flush();
            }
        });
        flaky.start();
        try (S3Source source = new S3Source(new AwsAccess(
                        true,
                        "",
                        null,
                        "",
                        "http://127.0.0.1:" + flaky.getAddress().getPort()));
                InputStream in = source.open(
                        new SourceFile("s3://bucket/key", object.length, Instant.EPOCH, "v1"), 0, object.length)) {
            assertThat(in.readAllBytes()).isEqualTo(object);
        } finally {
            flaky.stop(0);
        }
        assertThat(requests).containsExactly("bytes=0-29 v1", "bytes=12-29 v1", "bytes=24-29 v1");
    }
}
