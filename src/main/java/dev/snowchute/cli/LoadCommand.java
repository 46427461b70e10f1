package dev.snowchute.cli;

import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.ReceiptText;
import dev.snowchute.flow.Targets;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Impact;
import dev.snowchute.plan.LeftOutFile;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Table;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.practice.PracticeDatabase;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "load", description = "Checks every row, then loads them all or none.")
final class LoadCommand implements Callable<Integer> {
    private final Workspace workspace;
    private final Terminal terminal;

    @ArgGroup
    WarehouseOptions into = new WarehouseOptions();

    @Mixin
    LoadOptions load = new LoadOptions();

    @Option(names = "--create-schema", description = "Make the table's database and schema if they are missing.")
    boolean createSchema;

    @Option(
            names = "--delete-source-files",
            description = "Delete each wholly loaded file after the commit. Needs --yes.")
    boolean deleteSources;

    @Option(names = "--yes", description = "Confirm a rebuild, emptying a table or deleting files.")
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

    @Mixin
    FileOptions files = new FileOptions();

    @Mixin
    PlanOptions plan = new PlanOptions();

    LoadCommand(Workspace workspace, Terminal terminal) {
        this.workspace = workspace;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Target asked = plan.asUsage(() -> load.target(Reach.NOT_ASKED, deleteSources));
        Progress progress = terminal.progress();
        Inspector inspector = files.open(workspace, into.connection, progress);
        Optional.ofNullable(receiptFile).ifPresent(inspector::refuseToOverwrite);
        Warehouse warehouse = into.open(workspace);
        Snowflake snowflake = warehouse instanceof Snowflake signedIn ? signedIn : null;
        if (snowflake == null || load.checkHere) {
            inspector.checkHere();
        }
        if (snowflake != null && createSchema && !dryRun) {
            ObjectName table = Targets.named(snowflake, asked).table();
            snowflake.createSchema(table.database(), table.schema());
        }
        Target target = Targets.resolve(
                workspace.loads(), warehouse, asked, load.reach().isEmpty(), inspector, progress);
        Inspection inspection = plan.check(inspector, target, load::consent, snowflake, progress);
        inspection.notes().forEach(terminal::say);
        if (inspection.loadsNothing() && inspection.leftOut().stream().noneMatch(LeftOutFile::bad)) {
            return nothingNew(target);
        }
        int status = TextReport.verdict(terminal, inspection);
        if (status != Cli.DONE) {
            terminal.say("Nothing was loaded.");
            if (json) {
                JsonReport.inspection(terminal.out(), inspector, inspection, 0, progress);
            }
            return status;
        }
        Attempt attempt = workspace.attempt();
        explain(attempt, inspection, warehouse, progress);
        if (dryRun || (!confirmed && !inspection.cautions().isEmpty())) {
            return stopShort(attempt.forecast(inspector, inspection, warehouse, progress), inspection);
        }
        return run(attempt, inspector, inspection, warehouse, progress);
    }

    private int nothingNew(Target target) throws IOException {
        if (json) {
            ReceiptJson.nothing(terminal.out(), target.table());
        } else {
            terminal.out().println("There is nothing new to load into " + target.table() + ".");
        }
        return Cli.DONE;
    }

    private void explain(Attempt attempt, Inspection inspection, Warehouse warehouse, Progress progress) {
        Target target = inspection.plan().target();
        if (warehouse instanceof PracticeDatabase practice) {
            terminal.say("Loading into the practice database " + practice.file() + ", which runs no Snowflake SQL.");
            return;
        }
        Route.explain(inspection.routes(), target.reach()).forEach(terminal::say);
        attempt.script(inspection).remarks().forEach(terminal::say);
        // Snowflake has the last word, and a load that it refuses changes nothing.
        Targets.preflight(warehouse, inspection, progress).forEach(obstacle -> terminal.say(obstacle.explanation()));
        warehouse.whyNoUndo(target).ifPresent(why -> terminal.say("This load cannot be undone, because " + why + "."));
    }

    private int stopShort(Impact impact, Inspection inspection) throws IOException {
        if (json) {
            ReceiptJson.forecast(terminal.out(), inspection, impact);
        } else {
            terminal.out().println(impact.forecast(inspection.plan().target().mode()));
        }
        inspection.cautions().forEach(caution -> terminal.say("Needs --yes: " + caution));
        terminal.say("Nothing was loaded.");
        return dryRun ? Cli.DONE : Cli.ASKS;
    }

    private int run(Attempt attempt, Inspector inspector, Inspection inspection, Warehouse warehouse, Progress progress)
            throws IOException {
        Table history = Table.EMPTY;
        try {
            history = terminal.stoppedOnInterrupt(
                            progress,
                            () -> attempt.load(inspector, inspection, warehouse, null, step -> {}, progress),
                            attempt::receipt)
                    .history();
        } catch (Failure e) {
            if (attempt.receipt().isEmpty()) {
                throw e;
            }
            terminal.say(e.explanation());
            into.findOut(workspace, attempt.receipt().get(), attempt::settle, terminal);
        }
        Receipt receipt = attempt.receipt().orElseThrow();
        receipt.warnings().forEach(terminal::say);
        if (json) {
            ReceiptJson.load(terminal.out(), receipt, inspection.findings().files(), history);
        } else if (receipt.committed()) {
            TextReport.receipt(terminal, receipt, history);
        }
        saveReceipt(receipt);
        return receipt.committed() ? Cli.DONE : Cli.FAILED;
    }

    /** The exit status is the load's, so that no scheduler runs it again over a file that could not be saved. */
    private void saveReceipt(Receipt receipt) {
        try {
            Optional.ofNullable(receiptFile).ifPresent(new ReceiptText(receipt)::save);
        } catch (Failure e) {
            terminal.say(e.explanation());
        }
    }
}
