package dev.snowchute.cli;

import dev.snowchute.flow.Attempt;
import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Inspector;
import dev.snowchute.flow.Targets;
import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Reach;
import dev.snowchute.plan.Receipt;
import dev.snowchute.plan.Route;
import dev.snowchute.plan.Target;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.practice.PracticeDatabase;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Progress;
import java.io.IOException;
import java.util.concurrent.Callable;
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
        Target asked = plan.asUsage(() -> load.target(Reach.NOT_ASKED));
        Progress progress = terminal.progress();
        Inspector inspector = files.open(workspace, progress);
        Warehouse warehouse = into.open(workspace);
        Snowflake snowflake = warehouse instanceof Snowflake signedIn ? signedIn : null;
        if (snowflake == null || load.checkHere) {
            inspector.checkHere();
        }
        if (snowflake != null && createSchema) {
            ObjectName table = Targets.named(snowflake, asked).table();
            snowflake.createSchema(table.database(), table.schema());
        }
        Target target = Targets.resolve(warehouse, asked, load.reach().isEmpty(), inspector, progress);
        Inspection inspection = plan.check(inspector, target, load.skipRejected, snowflake, progress);
        inspection.notes().forEach(terminal::say);
        int status = TextReport.verdict(terminal, inspection);
        if (status != Cli.DONE) {
            terminal.say("Nothing was loaded.");
            if (json) {
                JsonReport.inspection(terminal.out(), inspector, inspection, 0, progress);
            }
            return status;
        }
        Attempt attempt = workspace.attempt();
        if (warehouse instanceof PracticeDatabase practice) {
            terminal.say("Loading into the practice database " + practice.file() + ", which runs no Snowflake SQL.");
        } else {
            Route.explain(inspection.routes(), target.reach()).forEach(terminal::say);
            attempt.script(inspection).remarks().forEach(terminal::say);
            // Snowflake has the last word, and a load that it refuses changes nothing.
            Targets.preflight(warehouse, inspection, progress)
                    .forEach(obstacle -> terminal.say(obstacle.explanation()));
        }
        Receipt receipt = terminal.undoneOnInterrupt(
                progress, () -> attempt.load(inspector, inspection, warehouse, step -> {}, progress));
        receipt.warnings().forEach(terminal::say);
        if (json) {
            JsonReport.receipt(terminal.out(), receipt);
        } else {
            TextReport.receipt(terminal, receipt);
        }
        return Cli.DONE;
    }
}
