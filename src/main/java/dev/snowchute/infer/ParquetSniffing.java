package dev.snowchute.infer;

import dev.snowchute.infer.format.Layout;
import dev.snowchute.plan.ParquetFormat;
import dev.snowchute.plan.SourceFile;
import dev.snowchute.read.parquet.ParquetReader;

/** A Parquet file's footer says all that there is to find. */
record ParquetSniffing(Gathering gathering) implements Sniffing {
    @Override
    public Sniffed sniff(SourceFile source) {
        ParquetFormat format = ParquetReader.formatOf(gathering.contents.disk(), source);
        return new Sniffed(
                new Layout(
                        0,
                        0,
                        format.columns().stream()
                                .map(ParquetFormat.Declared::name)
                                .toList(),
                        true),
                settled -> format);
    }
}
