package dev.snowchute.read;

import dev.snowchute.work.Unreadable;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Recognises files that are not delimited text, so that they are refused by name. */
public final class Foreign {
    private static final String EXPORT = "Save or export the data as CSV.";
    private static final String UNPACK = "Unpack it first, or compress it with gzip.";
    private static final String LEAD = "(?is)(\u00EF\u00BB\u00BF)?\\s*";
    private static final int LOOK = 4096;

    private record Kind(String start, String what, String remedy) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("(?s)PK\\x03\\x04.*(\\[Content_Types]|xl/|opendocument)", "a spreadsheet workbook", EXPORT),
            new Kind("PK[\\x03\\x05]", "a zip archive", UNPACK),
            new Kind("\\xD0\\xCF\\x11\\xE0", "an old Excel workbook", EXPORT),
            new Kind("PAR1[\\x00-\\x08\\x15]", "a Parquet file", EXPORT),
            new Kind("Obj\\x01", "an Avro file", EXPORT),
            new Kind("%PDF-", "a PDF document", EXPORT),
            new Kind("(?s).{257}ustar[\\x00 ]", "a tar archive", UNPACK),
            new Kind(
                    LEAD
                            + "(<\\?xml[^>]*>\\s*|<!--.*?-->\\s*){0,4}<(!doctype html|(html|head|body|table|meta|script)[\\s>])",
                    "an HTML page",
                    "A download link may have led to a sign-in or error page: fetch the file again."),
            new Kind(LEAD + "<\\?xml", "an XML document", EXPORT),
            new Kind(LEAD + "(\\[\\s*)?\\{\\s*\"[^\"]*\"\\s*:", "JSON", EXPORT));

    private Foreign() {}

    static void refuse(String name, Sample sample) {
        String start = sample.start(LOOK);
        for (Kind kind : KINDS) {
            if (Pattern.compile(kind.start()).matcher(start).lookingAt()) {
                throw new Unreadable(name + " is " + kind.what() + ", not delimited text.", kind.remedy());
            }
        }
        if (sample.markedEncoding().isEmpty()
                && isBinary(start)
                && unmarkedUtf16(sample).isEmpty()) {
            throw new Unreadable(name + " is a binary file, not delimited text.", EXPORT);
        }
    }

    /** UTF-16 looks binary without its byte-order mark; its line ends tell it from other such bytes. */
    public static Optional<Charset> unmarkedUtf16(Sample sample) {
        return Stream.of(StandardCharsets.UTF_16LE, StandardCharsets.UTF_16BE)
                .filter(encoding -> sample.start(LOOK).indexOf('\0') >= 0)
                .filter(encoding -> {
                    String text = sample.text(encoding);
                    return text.lines().count() > 1
                            && !Decoding.isDamaged(text)
                            && text.indexOf('\0') < 0
                            && !isBinary(text);
                })
                .findFirst();
    }

    /** Some exports part their fields with control characters, so one or two kinds of those are allowed. */
    private static boolean isBinary(String text) {
        int[] controls =
                text.chars().filter(c -> c < ' ' && "\t\n\r\f".indexOf(c) < 0).toArray();
        long nuls = Arrays.stream(controls).filter(c -> c == 0).count();
        return nuls > 1 + text.length() / 20
                || Arrays.stream(controls).distinct().count() > 4;
    }
}
