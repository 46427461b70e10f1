package dev.snowchute.ui.more;

import static dev.snowchute.ui.shared.Wording.say;

import dev.snowchute.flow.Inspection;
import dev.snowchute.flow.Piping;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.ObjectName;
import dev.snowchute.plan.Target;
import dev.snowchute.sql.Script;
import dev.snowchute.ui.shared.ScriptPane;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.snowflake.Snowflake;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** An external table over the plan's files. */
public final class ExternalView extends PlanView {
    private final TextField name = Ui.id("external-name", new TextField());
    private final ScriptPane script;

    public ExternalView(Wizard wizard) {
        super(wizard);
        script = new ScriptPane(wizard, "external", say("external.create"), this::create);
        onEdit(script, this::write, name);
        name.disableProperty().bind(wizard.acting.running);
        root.getChildren()
                .addAll(Ui.evenly(List.of(Ui.field(say("external.name"), name), new Region())), Ui.grow(script));
    }

    @Override
    public void enter() {
        name.setText(Names.typable(wizard.target().table().name() + "_FILES"));
        script.offerToRun(snowflake().isPresent());
        write();
    }

    private void write() {
        Supplier<Inspection> plan = forSnowflake();
        Target target = wizard.target();
        String typed = name.getText();
        script.write(progress -> Piping.inPlace(plan.get(), target.beside(ObjectName.typed(typed))));
    }

    private void create(Script shown) {
        Snowflake snowflake = snowflake().orElseThrow();
        ObjectName table = wizard.target().beside(ObjectName.typed(name.getText()));
        script.run(snowflake, shown, say("external.created", table), () -> {});
    }
}
