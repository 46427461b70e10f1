package dev.snowchute.read;

import dev.snowchute.plan.SourceFile;
import dev.snowchute.work.Failure;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.function.Function;

/** The files of a load as readers see them: whole, or only their first bytes. */
public interface Contents {
    Sample sample(SourceFile file);

    /** The file's text. The caller closes it. */
    Reader text(SourceFile file, Charset encoding);

    /** Whether {@link #text} gives all of the file. */
    boolean isWhole(SourceFile file);

    /** Whole files, from an opener of their bytes. */
    static Contents whole(Function<SourceFile, InputStream> opener) {
        return new Contents() {
            @Override
            public Sample sample(SourceFile file) {
                return Sample.take(file, Sample.USUAL_BYTES, length -> opener.apply(file));
            }

            @Override
            public Reader text(SourceFile file, Charset encoding) {
                try {
                    return Decoding.reader(
                            Packing.open(opener.apply(file), file.name(), false).content(), encoding);
                } catch (IOException e) {
                    throw Failure.io("read " + file.name(), e);
                }
            }

            @Override
            public boolean isWhole(SourceFile file) {
                return true;
            }
        };
    }

    /** Only the samples of files. */
    static Contents sampled(Function<SourceFile, Sample> samples) {
        return new Contents() {
            @Override
            public Sample sample(SourceFile file) {
                return samples.apply(file);
            }

            @Override
            public Reader text(SourceFile file, Charset encoding) {
                return new StringReader(sample(file).text(encoding));
            }

            @Override
            public boolean isWhole(SourceFile file) {
                return sample(file).whole();
            }
        };
    }
}
