package dev.snowchute.standin;

import java.util.List;

/** What COPY did with one file. The first error is {@link Problem#NONE} if there was none. */
record FileLoad(
        StagedFile file,
        Status status,
        long parsed,
        List<Object[]> rows,
        long errorLimit,
        long errors,
        Problem firstError) {
    enum Status {
        LOADED,
        PARTIALLY_LOADED,
        LOAD_FAILED,
        LOAD_SKIPPED
    }

    record Problem(String message, Integer line, Integer character, String column) {
        static final Problem NONE = new Problem(null, null, null, null);
    }

    /** A file of which no record was read. */
    static FileLoad unread(StagedFile file, Status status, String reason) {
        return new FileLoad(file, status, 0, List.of(), 1, 1, new Problem(reason, null, null, null));
    }
}
