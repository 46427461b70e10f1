package dev.snowchute.source;

import dev.snowchute.work.Background;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.util.function.Supplier;

/** A source's stream for a job that may be cancelled while the network keeps it waiting. */
final class Cancellable extends InputStream {
    private final InputStream in;
    private final Progress progress;

    Cancellable(Supplier<InputStream> opening, Progress progress) {
        this.in = Background.await(opening::get, progress);
        this.progress = progress;
    }

    @Override
    public int read() {
        return Background.await(in::read, progress);
    }

    @Override
    public int read(byte[] into, int offset, int length) {
        return Background.await(() -> in.read(into, offset, length), progress);
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
