package dev.snowchute.source;

import dev.snowchute.plan.SourceFile;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.io.InputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A place that holds files. Trouble is a {@link Failure}, also while a stream is being read. */
public interface Source {
    /** Hands over a folder's entries page by page; when {@code deep}, the files of all its subfolders instead. */
    void list(String folder, boolean deep, Progress progress, Consumer<List<Entry>> pages);

    /** The file at exactly this address, if there is one. */
    Optional<SourceFile> find(String address);

    /** Opens that version of the file at {@code from}, for a caller who will read no further than {@code to}. */
    InputStream open(SourceFile file, long from, long to);

    /** Deletes the file, unless it is no longer that version. */
    void delete(SourceFile file);

    /** The folders from the top down to this one, which is last. */
    List<Entry> trail(String folder);

    static Failure changed(SourceFile file) {
        return new Failure(
                file.address() + " has changed since it was chosen.", "Choose it again, so that it is checked afresh.");
    }
}
