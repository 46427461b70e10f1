package dev.snowchute.cli;

import dev.snowchute.flow.Workspace;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.Table;
import dev.snowchute.warehouse.Warehouse;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "history", description = "Shows LOAD_HISTORY, the latest load first.")
final class HistoryCommand implements Callable<Integer> {
    private final Workspace workspace;
    private final Terminal terminal;

    @ArgGroup
    WarehouseOptions of = new WarehouseOptions();

    @Option(names = "--database", paramLabel = "NAME", description = "Default: the connection's.")
    String database = "";

    @Option(names = "--warehouse", paramLabel = "NAME", description = "Default: the connection's.")
    String warehouseName = "";

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    HistoryCommand(Workspace workspace, Terminal terminal) {
        this.workspace = workspace;
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Warehouse warehouse = of.open(workspace);
        Table history = warehouse.history(warehouse instanceof Snowflake snowflake ? prepare(snowflake) : "");
        if (json) {
            JsonReport.history(terminal.out(), history);
        } else if (history.rows().isEmpty()) {
            terminal.say("There are no loads.");
        } else {
            TextReport.history(terminal, history);
        }
        return Cli.DONE;
    }

    /** Takes the warehouse, and gives the database to ask. */
    private String prepare(Snowflake snowflake) {
        if (!warehouseName.isEmpty()) {
            snowflake.useWarehouse(Names.typed(warehouseName));
        }
        String name = database.isEmpty() ? snowflake.defaults().database() : Names.typed(database);
        if (name.isEmpty()) {
            throw new Failure("The connection has no default database.", "Give --database.");
        }
        return name;
    }
}
