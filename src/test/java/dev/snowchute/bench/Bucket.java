package dev.snowchute.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * As much of S3 as the benchmark needs, on the loopback address, at 50 ms a request and next to no CPU. The folder
 * {@code s3://bench/N/} has N small files.
 */
final class Bucket implements AutoCloseable {
    static final int LATENCY_MILLIS = 50;
    private static final Pattern RANGE = Pattern.compile("bytes=(\\d+)-(\\d+)");

    final AtomicLong requests = new AtomicLong();
    final AtomicLong bytes = new AtomicLong();

    /** While set, a download sends nothing after its headers. */
    volatile boolean stalling;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final byte[] small;
    private final Map<String, Path> files = new ConcurrentHashMap<>();

    Bucket(Path small) throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        this.small = Files.readAllBytes(small);
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 100);
        server.createContext("/", this::answer);
        server.setExecutor(threads);
        server.start();
    }

    String endpoint() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** Gives the file's address. */
    String put(Path file) {
        files.put("/bench/" + file.getFileName(), file);
        return "s3://bench/" + file.getFileName();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            requests.incrementAndGet();
            Thread.sleep(LATENCY_MILLIS);
            String query = exchange.getRequestURI().getQuery();
            if (query != null && query.contains("list-type")) {
                list(exchange, numberAfter("prefix=", query), numberAfter("continuation-token=", query));
            } else {
                send(exchange, files.get(exchange.getRequestURI().getPath()));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static int numberAfter(String name, String query) {
        Matcher number = Pattern.compile(name + "(\\d+)").matcher(query);
        return number.find() ? Integer.parseInt(number.group(1)) : 0;
    }

    private void list(HttpExchange exchange, int count, int from) throws IOException {
        int to = Math.min(count, from + 1000);
        StringBuilder xml = new StringBuilder("<ListBucketResult><IsTruncated>" + (to < count) + "</IsTruncated>");
        xml.append(to < count ? "<NextContinuationToken>" + to + "</NextContinuationToken>" : "");
        for (int i = from; i < to; i++) {
            xml.append("<Contents><Key>" + count + "/trips-" + (1_000_000 + i) + ".csv</Key><Size>" + small.length
                    + "</Size><ETag>v" + i + "</ETag><LastModified>2026-01-01T00:00:00Z</LastModified></Contents>");
        }
        byte[] page = (xml + "</ListBucketResult>").getBytes(UTF_8);
        exchange.sendResponseHeaders(200, page.length);
        exchange.getResponseBody().write(page);
    }

    private void send(HttpExchange exchange, Path file) throws IOException, InterruptedException {
        exchange.getResponseHeaders().add("ETag", "v1");
        exchange.getResponseHeaders().add("Last-Modified", "Thu, 01 Jan 2026 00:00:00 GMT");
        Matcher range =
                RANGE.matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Range")));
        if (!range.matches()) {
            exchange.getResponseHeaders()
                    .add("Content-Length", String.valueOf(file == null ? small.length : Files.size(file)));
            exchange.sendResponseHeaders(200, -1);
            return;
        }
        long from = Long.parseLong(range.group(1));
        long length = Long.parseLong(range.group(2)) - from + 1;
        bytes.addAndGet(length);
        exchange.sendResponseHeaders(206, length);
        while (stalling) {
            Thread.sleep(LATENCY_MILLIS);
        }
        try (InputStream in = file == null ? new ByteArrayInputStream(small) : Files.newInputStream(file)) {
            IOUtils.copyLarge(in, exchange.getResponseBody(), from, length);
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}
