package dev.snowchute.source.zip;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Assembles zips, and spoils their directories. */
public final class Zips {
    // Where the fields lie in a line of the directory.
    public static final int SIGNATURE = 0;
    public static final int FLAGS_AND_METHOD = 8;
    public static final int CRC = 16;
    public static final int SIZE = 24;
    public static final int OFFSET = 42;
    private static final int NAME = 46;

    private Zips() {}

    public static byte[] of(Map<String, String> files) {
        return of(files, settings -> {});
    }

    static byte[] of(Map<String, String> files, Consumer<ZipArchiveOutputStream> settings) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(bytes)) {
            settings.accept(zip);
            for (String name : files.keySet().stream().sorted().toList()) {
                zip.putArchiveEntry(new ZipArchiveEntry(name));
                zip.write(files.get(name).getBytes(UTF_8));
                zip.closeArchiveEntry();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static byte[] spoil(byte[] zip, String name, int field, int value) {
        int line = new String(zip, ISO_8859_1).lastIndexOf(name) - NAME;
        return ByteBuffer.wrap(zip.clone())
                .order(ByteOrder.LITTLE_ENDIAN)
                .putInt(line + field, value)
                .array();
    }
}
