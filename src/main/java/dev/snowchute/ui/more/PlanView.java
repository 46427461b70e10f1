package dev.snowchute.ui.more;

import static dev.snowchute.ui.shared.Wording.say;

import dev.snowchute.flow.Inspection;
import dev.snowchute.plan.Intent;
import dev.snowchute.plan.Ledger;
import dev.snowchute.plan.Mode;
import dev.snowchute.plan.Target;
import dev.snowchute.ui.shared.AsideView;
import dev.snowchute.ui.shared.Page;
import dev.snowchute.ui.shared.ScriptPane;
import dev.snowchute.ui.shared.Wizard;
import dev.snowchute.warehouse.snowflake.Snowflake;
import dev.snowchute.work.Failure;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.control.TextField;
import javafx.util.Duration;

/** A page that makes something else of the wizard's plan. */
abstract class PlanView extends AsideView {
    PlanView(Wizard wizard) {
        super(wizard);
    }

    Inspection inspection() {
        return wizard.inspection.get().orElseThrow();
    }

    Optional<Snowflake> snowflake() {
        return wizard.warehouse.get().filter(Snowflake.class::isInstance).map(Snowflake.class::cast);
    }

    /** The plan for work that only Snowflake does. After a load, its table is one to append to. */
    Supplier<Inspection> forSnowflake() {
        Inspection inspection = inspection();
        Optional<Snowflake> account = snowflake()
                .filter(any -> wizard.navigation.reached.get() == Page.RESULTS
                        && wizard.target().mode().continuesByAppending());
        return () -> {
            Target target = inspection.plan().target();
            if (!target.table().isQualified()) {
                throw new Failure(say("plan.notInPractice"), say("plan.notInPractice.remedy"));
            }
            return account.map(in -> inspection.withTarget(
                            target.intending(Intent.to(Mode.APPEND)).knowing(in.state(target.table()), Ledger.EMPTY)))
                    .orElse(inspection);
        };
    }

    /** Stale SQL is taken away as soon as the user types, and written again when they pause. */
    static void onEdit(ScriptPane script, Runnable write, TextField... fields) {
        PauseTransition pause = new PauseTransition(Duration.millis(350));
        pause.setOnFinished(event -> write.run());
        for (TextField field : fields) {
            field.textProperty().addListener((source, before, now) -> {
                if (field.isFocused()) {
                    script.clear();
                    pause.playFromStart();
                }
            });
        }
    }
}
