package dev.snowchute.ui.shared;

import dev.snowchute.flow.Workspace;
import dev.snowchute.store.Desk;
import dev.snowchute.work.Background;
import dev.snowchute.work.Release;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** What the window keeps between runs: its theme, the desk and the log. All are written off the UI thread. */
public final class Memory {
    public final BooleanProperty dark = new SimpleBooleanProperty();
    public final Job storing = new Job();

    private final Job recalling = new Job();
    private final Workspace workspace;

    Memory(Workspace workspace) {
        this.workspace = workspace;
        Job.reportFailuresTo(failure -> workspace.log().write(failure.explanation()));
        recalling.failure.addListener((source, before, now) -> storing.failure.set(now));
        recalling.run(
                "",
                progress -> {
                    workspace.log().write(Release.name() + ", " + Release.platform() + ".");
                    return workspace.settings().dark();
                },
                dark::set);
    }

    public void toggleTheme() {
        boolean now = !dark.get();
        dark.set(now);
        storing.start("", (progress, ui) -> workspace.settings().setDark(now));
    }

    public void remember(Consumer<Desk> change) {
        storing.start("", (progress, ui) -> change.accept(workspace.desk()));
    }

    /** Adds a line to the log. */
    public void note(String line) {
        Background.run(() -> workspace.log().write(line));
    }
}
