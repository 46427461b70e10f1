package dev.snowchute.flow;

import dev.snowchute.plan.AwsAccess;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.S3Address;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.source.DownloadCache;
import dev.snowchute.source.Entry;
import dev.snowchute.source.SampleFile;
import dev.snowchute.source.Scratch;
import dev.snowchute.source.Selection;
import dev.snowchute.source.Selector;
import dev.snowchute.source.Source;
import dev.snowchute.source.local.LocalSource;
import dev.snowchute.source.s3.S3Clients;
import dev.snowchute.source.s3.S3Source;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import dev.snowchute.work.Words;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Browses, selects and opens files, in S3 or on this computer according to their address. */
public final class FileAccess implements AutoCloseable {
    private static final int FILES_ASKED_SINGLY = 20;

    private final Scratch scratch;
    private final DownloadCache cache;
    private final Source local = new LocalSource();
    private volatile AwsAccess access = AwsAccess.DEFAULT;
    private AwsAccess clientsAccess = AwsAccess.DEFAULT;
    private @Nullable S3Source s3;

    FileAccess(Scratch scratch) {
        this.scratch = scratch;
        this.cache = new DownloadCache(scratch);
    }

    public AwsAccess access() {
        return access;
    }

    public void use(AwsAccess other) {
        access = other;
    }

    public List<String> profiles() {
        return S3Clients.profiles();
    }

    public void list(String folder, Progress progress, Consumer<List<Entry>> pages) {
        sourceOf(folder).list(folder, false, progress, pages);
    }

    public List<Entry> trail(String folder) {
        return sourceOf(folder).trail(folder);
    }

    /** The file at this address; empty if it may be a folder, which S3 can list even where it refuses to say. */
    public Optional<SourceFile> find(String address) {
        Source source = sourceOf(address);
        try {
            return source.find(address);
        } catch (Failure e) {
            return Optional.empty();
        }
    }

    public Reach likelyReach() {
        return access.likelyReach();
    }

    /** The files at these addresses: files, folders or wildcards. */
    public Selection select(List<String> addresses, boolean subfolders, Progress progress) {
        Selector selector = new Selector(this::sourceOf, subfolders, progress);
        addresses.forEach(selector::add);
        return selector.selection();
    }

    /** The files that lines of a listing stand for. */
    public Selection selectEntries(List<Entry> entries, boolean subfolders, Progress progress) {
        Selector selector = new Selector(this::sourceOf, subfolders, progress);
        for (Entry entry : entries) {
            if (entry.file() == null) {
                selector.addFolder(entry.address());
            } else {
                selector.add(entry.file());
            }
        }
        return selector.selection();
    }

    public Selection sample(SampleFile sample) {
        return select(List.of(sample.copyInto(scratch.folder("samples")).toString()), false, Progress.silent());
    }

    InputStream head(SourceFile file, long length) {
        return sourceOf(file.address()).open(file, 0, length);
    }

    InputStream open(SourceFile file, Progress progress) {
        return file.s3().isPresent()
                ? cache.open(file, sourceOf(file.address()), progress)
                : local.open(file, 0, file.size());
    }

    /** The files as they are now, without any that are gone. A folder with many of them is listed, to save requests. */
    public Selection current(Selection selection, Progress progress) {
        Map<String, SourceFile> now = new HashMap<>();
        Consumer<SourceFile> note = file -> now.put(file.address(), file);
        Map<String, List<SourceFile>> byFolder = selection.files().stream()
                .collect(Collectors.groupingBy(file -> file.address()
                        .substring(0, file.address().length() - file.name().length())));
        byFolder.forEach((folder, same) -> {
            Source source = sourceOf(folder);
            if (same.size() > FILES_ASKED_SINGLY) {
                source.list(
                        folder,
                        false,
                        progress,
                        page -> page.stream()
                                .map(Entry::file)
                                .filter(Objects::nonNull)
                                .forEach(note));
            } else {
                same.forEach(file -> source.find(file.address()).ifPresent(note));
            }
        });
        // A listing and a single look give the time with different precision, so only the version counts.
        List<SourceFile> files = selection.files().stream()
                .flatMap(file -> Stream.ofNullable(now.get(file.address()))
                        .map(found -> found.version().equals(file.version()) ? file : found))
                .toList();
        return new Selection(files, selection.leftOut());
    }

    /** Deletes the files of a committed load whose every row is in the table, and notes that in its receipt. */
    void deleteLoaded(Receipt.Draft receipt) {
        int deleted = 0;
        List<String> kept = new ArrayList<>();
        for (Receipt.FileLine line : receipt.files) {
            if (line.fate() != Receipt.Fate.SENT || line.rejected() > 0) {
                kept.add(line.file().name() + " was not loaded whole.");
                continue;
            }
            try {
                sourceOf(line.file().address()).delete(line.file());
                deleted++;
            } catch (Failure e) {
                kept.add(e.what());
            }
        }
        if (deleted > 0) {
            receipt.lasting.add("Deleted " + Words.count(deleted, "source file") + ", which no undo brings back.");
        }
        if (!kept.isEmpty()) {
            receipt.warnings.add("Did not delete " + Words.count(kept.size(), "source file") + ". " + kept.get(0));
        }
    }

    void keepOnly(List<SourceFile> files) {
        cache.keepOnly(files);
    }

    private Source sourceOf(String address) {
        if (S3Address.parse(address).isPresent()) {
            return s3();
        }
        if (address.matches("(?s)[A-Za-z][A-Za-z0-9]+://.*")) {
            throw new Failure(
                    "Snowchute reads files in S3 and on this computer.",
                    "Write the address as s3://bucket/key, or as a path.");
        }
        return local;
    }

    private synchronized Source s3() {
        AwsAccess wanted = access;
        if (s3 == null || !clientsAccess.equals(wanted)) {
            close();
            s3 = new S3Source(wanted);
            clientsAccess = wanted;
        }
        return s3;
    }

    @Override
    public synchronized void close() {
        if (s3 != null) {
            s3.close();
            s3 = null;
        }
    }
}
