package dev.snowchute.ui.more;

import static dev.snowchute.ui.shared.Wording.say;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Piping;
import dev.snowchute.plan.FilePattern;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Pipe;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Script;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.PipeSteps;
import dev.snowchute.ui.shared.Preset;
import dev.snowchute.ui.shared.ScriptPane;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.snowflake.Snowflake;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.TextField;

/** A pipe from the plan, and then its notification and backfill. */
public final class PipeView extends PlanView {
    private final TextField pattern = Ui.id("pipe-pattern", new TextField());
    private final TextField name = Ui.id("pipe-name", new TextField());
    private final ScriptPane script;
    private final PipeSteps steps;
    private final Node form =
            Ui.evenly(List.of(Ui.field(say("common.pattern"), pattern), Ui.field(say("common.pipe"), name)));

    public PipeView(Wizard wizard) {
        super(wizard);
        script = new ScriptPane(wizard, "pipe", say("pipe.create"), this::create);
        steps = new PipeSteps(
                wizard,
                (pipe, files) -> wizard.open(
                        files,
                        wizard.choices.get(),
                        Preset.appendingTo(pipe.table(), snowflake().orElseThrow())));
        onEdit(script, this::write, pattern, name);
        form.disableProperty().bind(wizard.acting.running);
        root.getChildren().addAll(form, steps, Ui.grow(script));
    }

    @Override
    public void enter() {
        steps.show(null);
        Ui.show(form, true);
        pattern.setText(inspection().pattern().toString());
        name.setText(Names.typable(Piping.nameFor(wizard.target().table()).name()));
        script.offerToRun(snowflake().isPresent());
        write();
    }

    private void write() {
        Supplier<Inspection> plan = forSnowflake();
        Target target = wizard.target();
        String typedName = name.getText();
        String files = pattern.getText();
        script.write(progress -> wizard.workspace
                .piping()
                .script(plan.get(), target.beside(ObjectName.typed(typedName)), FilePattern.typed(files), progress));
    }

    private void create(Script shown) {
        Snowflake snowflake = snowflake().orElseThrow();
        ObjectName named = wizard.target().beside(ObjectName.typed(name.getText()));
        AtomicReference<Pipe> made = new AtomicReference<>();
        script.act(
                progress -> {
                    snowflake.run(shown, progress);
                    made.set(snowflake.pipes().named(named));
                    return say("pipe.created", named);
                },
                () -> {
                    Ui.show(form, false);
                    steps.show(made.get());
                    if (wizard.navigation.reached.get() != Page.RESULTS) {
                        // The script may have made the table.
                        wizard.navigation.invalidateAfter(Page.TARGET);
                    }
                });
    }
}
