package dev.snowchute.cli;

import dev.snowchute.flow.ReceiptText;
import dev.snowchute.flow.Targets;
import dev.snowchute.flow.Undo;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Receipt;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "undo", description = "Shows the SQL that undoes a table's latest load. With --yes, runs it.")
final class UndoCommand implements Callable<Integer> {
    private final Workspace workspace;
    private final Terminal terminal;

    @ArgGroup
    WarehouseOptions in = new WarehouseOptions();

    @Option(names = "--table", required = true, paramLabel = "NAME", description = "The table.")
    String table = "";

    @Option(names = "--yes", description = "Run the SQL.")
    boolean confirmed;

    UndoCommand(Workspace workspace, Terminal terminal) {
        this.workspace = workspace;
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        Progress progress = terminal.progress();
        Warehouse warehouse = in.open(workspace);
        Undo undo = workspace.undo(warehouse, Targets.qualified(warehouse, ObjectName.typed(table)), progress);
        terminal.out().print(undo.script().text());
        terminal.out().flush();
        terminal.say(undo.effect());
        if (!confirmed) {
            terminal.say("Nothing was changed. To run this, add --yes.");
            return Cli.ASKS;
        }
        try {
            terminal.stoppedOnInterrupt(progress, () -> undo.run(progress), undo::receipt);
        } catch (Failure e) {
            terminal.say(e.explanation());
            undo.receipt().ifPresent(receipt -> in.findOut(workspace, receipt, undo::settle, terminal));
        }
        Optional<Receipt> done = undo.receipt().filter(Receipt::committed);
        done.ifPresent(receipt -> terminal.say(new ReceiptText(receipt).paragraph()));
        return done.isPresent() ? Cli.DONE : Cli.FAILED;
    }
}
