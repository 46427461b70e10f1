package dev.snowchute.infer;

import dev.snowchute.infer.format.Layout;
import dev.snowchute.plan.Format;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.RawRecord;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds the table in a file of one format. */
interface Sniffing {
    /** A file's layout, and its format once that layout is settled. */
    record Sniffed(Layout layout, Function<Layout, Format> format) {}

    /** Null if the file is empty. */
    @Nullable
    Sniffed sniff(SourceFile source);

    /** Hears each record of the whole file, which may show what its start did not. */
    default void notice(SourceFile source, Format format, RawRecord record) {}

    /** A sniffing that knows better, if the files must be read again. */
    default Optional<Function<Gathering, Sniffing>> wiser() {
        return Optional.empty();
    }
}
