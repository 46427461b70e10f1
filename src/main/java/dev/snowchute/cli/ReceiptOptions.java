package dev.snowchute.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Whether a load goes ahead, and how it reports. */
final class ReceiptOptions {
    @Option(names = "--yes", description = "Confirm what needs it: a rebuild, emptying a table, deleting files.")
    boolean confirmed;

    @Option(names = "--dry-run", description = "Say how many rows would go and come, and change nothing.")
    boolean dryRun;

    @Option(
            names = "--save-receipt",
            paramLabel = "FILE",
            description = "Save the receipt as text, however the load ends.")
    @Nullable
    Path receiptFile;

    @Option(names = "--json", description = "Print JSON.")
    boolean json;
}
