package dev.snowchute.net;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.Base64;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLContext;

/** A company's proxy: it wants a password, opens each HTTPS tunnel with its own certificate, and serves only loopback. */
final class InspectingProxy implements AutoCloseable {
    /** A loopback address that, unlike 127.0.0.1, is not exempt from proxies. */
    static final String HOST = "127.0.0.2";

    private static final String LOGIN = "jo:p@ss";

    final Path certificate;
    final Set<Integer> ports = ConcurrentHashMap.newKeySet();

    private final ServerSocket server = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final SSLContext tls = SSLContext.getInstance("TLS");

    InspectingProxy(Path folder) throws Exception {
        Path keys = folder.resolve("proxy.p12");
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "keytool")
                                .toString(),
                        "-genkeypair",
                        "-keyalg",
                        "RSA",
                        "-alias",
                        "proxy",
                        "-dname",
                        "CN=" + HOST,
                        "-ext",
                        "san=ip:" + HOST,
                        "-keystore",
                        keys.toString(),
                        "-storepass",
                        "changeit")
                .start()
                .waitFor();
        KeyStore store = KeyStore.getInstance(keys.toFile(), "changeit".toCharArray());
        certificate = Files.write(
                folder.resolve("proxy.cer"), store.getCertificate("proxy").getEncoded());
        KeyManagerFactory managers = KeyManagerFactory.getInstance(KeyManagerFactory.getDefaultAlgorithm());
        managers.init(store, "changeit".toCharArray());
        tls.init(managers.getKeyManagers(), null, null);
        inBackground(() -> {
            while (true) {
                Socket client = server.accept();
                inBackground(() -> serve(client));
            }
        });
    }

    String address() {
        return "http://" + LOGIN.replace("@", "%40") + "@127.0.0.1:" + server.getLocalPort();
    }

    private Object serve(Socket client) throws IOException {
        try (client) {
            StringBuilder request = new StringBuilder();
            for (int c;
                    request.indexOf("\r\n\r\n") < 0
                            && (c = client.getInputStream().read()) >= 0; ) {
                request.append((char) c);
            }
            Matcher tunnel = Pattern.compile("CONNECT " + Pattern.quote(HOST) + ":(\\d+)")
                    .matcher(request);
            if (!tunnel.lookingAt() || request.indexOf(Base64.getEncoder().encodeToString(LOGIN.getBytes(UTF_8))) < 0) {
                return answer(
                        client,
                        "407 Sign in\r\nProxy-Authenticate: Basic realm=\"company\"\r\nConnection: close\r\nContent-Length: 0");
            }
            answer(client, "200 Connected");
            int port = Integer.parseInt(tunnel.group(1));
            ports.add(port);
            try (Socket opened = tls.getSocketFactory().createSocket(client, null, true);
                    Socket upstream = new Socket(InetAddress.getLoopbackAddress(), port)) {
                inBackground(() -> upstream.getInputStream().transferTo(opened.getOutputStream()));
                return opened.getInputStream().transferTo(upstream.getOutputStream());
            }
        }
    }

    private static Object answer(Socket client, String status) throws IOException {
        client.getOutputStream().write(("HTTP/1.1 " + status + "\r\n\r\n").getBytes(UTF_8));
        return status;
    }

    /** Each task ends with an exception when its socket closes. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void inBackground(Callable<Object> task) {
        threads.submit(task);
    }

    @Override
    public void close() throws IOException {
        server.close();
        threads.shutdownNow();
    }
}
