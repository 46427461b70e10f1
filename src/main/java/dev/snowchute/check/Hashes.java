package dev.snowchute.check;

import org.jspecify.annotations.Nullable;

/** 64-bit hashes of text. Fingerprints made of them are stored, so the function must never change. */
final class Hashes {
    static final long START = 0xCBF29CE484222325L;
    private static final long PRIME = 0x100000001B3L;

    private Hashes() {}

    /** FNV-1a, with the length after each field so that neither a boundary nor a null can be mistaken for text. */
    static long add(long start, @Nullable String field) {
        long hash = start;
        int length = field == null ? -1 : field.length();
        for (int i = 0; field != null && i < length; i++) {
            hash = (hash ^ field.charAt(i)) * PRIME;
        }
        return (hash ^ (0x20000L + length)) * PRIME;
    }

    /** Spreads the bits, so that hashes can be summed. */
    static long finish(long hash) {
        long mixed = (hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L;
        mixed = (mixed ^ (mixed >>> 32)) * 0xD6E8FEB86659FD93L;
        return mixed ^ (mixed >>> 32);
    }
}
