package dev.snowchute.read;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A file's stretches, one at a time. */
public interface Reading<T extends Stretch> extends AutoCloseable {
    /** Null at the end. */
    @Nullable
    T next();

    @Override
    void close();

    /** Closing the result closes this. */
    default <R extends Stretch> Reading<R> map(Function<T, R> change) {
        return new Reading<>() {
            @Override
            public @Nullable R next() {
                T next = Reading.this.next();
                return next == null ? null : change.apply(next);
            }

            @Override
            public void close() {
                Reading.this.close();
            }
        };
    }
}
