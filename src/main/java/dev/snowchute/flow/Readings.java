package dev.snowchute.flow;

import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.Contents;
import dev.snowchute.read.Sample;
import dev.snowchute.work.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.input.ProxyInputStream;

/** A selection's contents: the start of its files, which is remembered, or all of them, with progress. */
final class Readings {
    private static final int FILES_PREVIEWED = 3;
    private static final int SAMPLE_MEMORY = 64 << 20;
    private static final int SMALLEST_SAMPLE = 16 << 10;

    private final List<SourceFile> files;
    private final FileAccess access;
    private final List<SourceFile> previewed;
    private final Map<SourceFile, Long> bytesBefore = new HashMap<>();
    private final long bytes;
    private final Map<SourceFile, Sample> samples = new ConcurrentHashMap<>();
    private final int sampleBytes;

    Readings(List<SourceFile> files, FileAccess access) {
        this.files = files;
        this.access = access;
        List<SourceFile> filled = files.stream()
                .filter(file -> file.size() > 0)
                .limit(FILES_PREVIEWED)
                .toList();
        this.previewed = filled.isEmpty() || files.size() <= FILES_PREVIEWED ? files : filled;
        this.sampleBytes = Math.max(SMALLEST_SAMPLE, Math.min(Sample.USUAL_BYTES, SAMPLE_MEMORY / files.size()));
        long sum = 0;
        for (SourceFile file : files) {
            bytesBefore.put(file, sum);
            sum += file.size();
        }
        this.bytes = sum;
    }

    /** The files whose first rows the grid shows. */
    List<SourceFile> previewed() {
        return previewed;
    }

    /** Whether the samples have already fetched all there is. */
    boolean areAllSampled() {
        return samples.size() == files.size() && samples.values().stream().allMatch(Sample::whole);
    }

    Contents samples(Progress progress) {
        return Contents.sampled(file -> {
            Sample sample = samples.get(file);
            if (sample == null) {
                progress.report(
                        "Sampling " + file.name(), (double) bytesBefore.getOrDefault(file, 0L) / Math.max(1, bytes));
                sample = Sample.take(
                        file,
                        previewed.contains(file) ? Sample.USUAL_BYTES : sampleBytes,
                        length -> access.head(file, length));
                if ((long) samples.size() * sampleBytes <= SAMPLE_MEMORY) {
                    samples.put(file, sample);
                }
            }
            return sample;
        });
    }

    /** Reading these reports progress, and stops when that is cancelled. */
    Contents whole(String doing, Progress progress) {
        if (areAllSampled()) {
            return samples(progress);
        }
        return Contents.whole(file -> new ProxyInputStream(access.open(file, progress)) {
            private long done = bytesBefore.getOrDefault(file, 0L);

            @Override
            protected void afterRead(int n) {
                done += Math.max(n, 0);
                progress.report(doing + " " + file.name(), (double) done / Math.max(1, bytes));
            }
        });
    }
}
