package dev.snowchute.read;

import dev.snowchute.work.Failure;
import dev.snowchute.work.Unreadable;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/** A file's bytes with any gzip removed. Compression is recognised by content, not by name. */
record Packing(InputStream content, boolean gzipped) {
    /** @param partial whether the stream is only the start of the file, so that an early end is no fault */
    static Packing open(InputStream raw, String name, boolean partial) throws IOException {
        InputStream in = new BufferedInputStream(raw, 1 << 16);
        in.mark(2);
        boolean gzipped = GzipCompressorInputStream.matches(Arrays.copyOf(in.readNBytes(2), 2), 2);
        in.reset();
        if (!gzipped) {
            return new Packing(in, false);
        }
        try {
            // The JDK's reader ends quietly at a member that is slow to arrive or damaged; this one does not.
            InputStream inflated = GzipCompressorInputStream.builder()
                    .setInputStream(in)
                    .setDecompressConcatenated(true)
                    .get();
            return new Packing(
                    new ProxyInputStream(inflated) {
                        @Override
                        protected void handleIOException(IOException e) {
                            if (!partial) {
                                throw damaged(name, e);
                            }
                        }
                    },
                    true);
        } catch (IOException e) {
            throw damaged(name, e);
        }
    }

    private static Failure damaged(String name, IOException e) {
        return new Unreadable(name + " is a truncated or damaged gzip file.", "Download or export it again.", e);
    }
}
