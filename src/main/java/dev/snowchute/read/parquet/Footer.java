package dev.snowchute.read.parquet;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNull;

import dev.snowchute.work.Unreadable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.io.EndianUtils;
import org.apache.commons.io.IOUtils;

/** The end of a Parquet file, which says what the rest holds. With another footer, the same bytes read differently. */
final class Footer {
    private static final byte[] MAGIC = "PAR1".getBytes(US_ASCII);
    private static final int TAIL = 8;
    private static final int MOST_BYTES = 64_000_000;

    // The format's numbers for fields of FileMetaData, for fields of SchemaElement, and for three types.
    private static final int SCHEMA = 2, ROW_COUNT = 3, ROW_GROUPS = 4, ENCRYPTION = 8;
    private static final int TYPE = 1, TYPE_LENGTH = 2, NAME = 4, LOGICAL_TYPE = 10;
    private static final int INT96 = 3, FIXED_BYTES = 7, VARIANT = 16;

    private final String file;
    private final SortedMap<Integer, Thrift> fields;
    private final List<Thrift> schema;
    private final long rows;
    private final long start;

    private Footer(String file, SortedMap<Integer, Thrift> fields, long start) {
        this.file = file;
        this.fields = fields;
        this.schema = field(SCHEMA).items();
        this.rows = field(ROW_COUNT).natural();
        this.start = start;
    }

    static Footer read(String file, long size, ByteRanges ranges) throws IOException {
        if (size < MAGIC.length + TAIL) {
            throw Faults.damaged(file, null);
        }
        byte[] tail = fetch(ranges, size - TAIL, TAIL);
        String magic = new String(tail, Integer.BYTES, MAGIC.length, US_ASCII);
        int length = ByteBuffer.wrap(tail).order(ByteOrder.LITTLE_ENDIAN).getInt();
        if (!magic.equals("PAR1") || length <= 0 || length > size - TAIL - MAGIC.length) {
            throw magic.equals("PARE") ? Faults.encrypted(file) : Faults.damaged(file, null);
        }
        if (length > MOST_BYTES) {
            throw new Unreadable(
                    "The Parquet footer of " + file + " is over the limit of 64 MB.",
                    "Export it as several files, or with larger row groups.");
        }
        long start = size - TAIL - length;
        byte[] bytes = fetch(ranges, start, length);
        Footer footer;
        try {
            footer = new Footer(file, Thrift.struct(bytes).fields(), start);
        } catch (RuntimeException e) {
            throw Faults.damaged(file, e);
        }
        if (Thrift.isStruct(footer.fields.get(ENCRYPTION))) {
            throw Faults.encrypted(file);
        }
        return footer;
    }

    private static byte[] fetch(ByteRanges ranges, long from, int length) throws IOException {
        try (InputStream in = ranges.open(from, from + length)) {
            return IOUtils.readFully(in, length);
        }
    }

    long rows() {
        return rows;
    }

    /** Where the data ends. */
    long start() {
        return start;
    }

    /** DuckDB's listing of the schema shows a Variant as an ordinary group. */
    boolean isVariant(int position) {
        Thrift logical = schema.get(position).fields().get(LOGICAL_TYPE);
        return Thrift.isStruct(logical) && requireNonNull(logical).fields().containsKey(VARIANT);
    }

    Footer withoutRows() {
        return with(ROW_GROUPS, Thrift.structs(List.of())).with(ROW_COUNT, Thrift.i64(0));
    }

    Footer withOnly(int rowGroup, long rows) {
        Thrift only = field(ROW_GROUPS).items().get(rowGroup);
        return with(ROW_GROUPS, Thrift.structs(List.of(only))).with(ROW_COUNT, Thrift.i64(rows));
    }

    /** Strips these elements of the schema of their meaning, leaving the integers or bytes that are stored. */
    Footer withBare(Set<Integer> positions) {
        List<Thrift> bare = new ArrayList<>(schema);
        for (int position : positions) {
            SortedMap<Integer, Thrift> element = schema.get(position).fields().headMap(NAME + 1);
            if (requireNonNull(element.get(TYPE)).natural() == INT96) {
                element.put(TYPE, Thrift.i32(FIXED_BYTES));
                element.put(TYPE_LENGTH, Thrift.i32(12));
            }
            bare.set(position, Thrift.struct(element));
        }
        return with(SCHEMA, Thrift.structs(bare));
    }

    private Thrift field(int id) {
        return requireNonNull(fields.get(id));
    }

    private Footer with(int id, Thrift value) {
        SortedMap<Integer, Thrift> edited = new TreeMap<>(fields);
        edited.put(id, value);
        return new Footer(file, edited, start);
    }

    /** Writes a file of this footer and one range of the data, at its old position. What lies before it is a hole. */
    void write(Path target, ByteRanges ranges, long from, long to) throws IOException {
        try (FileChannel out = FileChannel.open(
                target, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SPARSE)) {
            OutputStream stream = Channels.newOutputStream(out);
            stream.write(MAGIC);
            if (from < to) {
                out.position(from);
                try (InputStream in = ranges.open(from, to)) {
                    if (IOUtils.copyLarge(in, stream, 0, to - from, new byte[1 << 16]) < to - from) {
                        throw Faults.damaged(file, null);
                    }
                }
            }
            byte[] bytes = Thrift.struct(fields).bytes();
            stream.write(bytes);
            EndianUtils.writeSwappedInteger(stream, bytes.length);
            stream.write(MAGIC);
        } catch (IOException | RuntimeException e) {
            Files.deleteIfExists(target);
            throw e;
        }
    }
}
