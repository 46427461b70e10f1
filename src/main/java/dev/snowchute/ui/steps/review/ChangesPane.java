package dev.snowchute.ui.steps.review;

import static dev.snowchute.ui.controls.Wording.counted;
import static dev.snowchute.ui.controls.Wording.say;

import dev.snowchute.model.TextGrid;
import dev.snowchute.model.change.ChangeExamples;
import dev.snowchute.model.change.RowChanges;
import dev.snowchute.model.receipt.Impact;
import dev.snowchute.model.target.Mode;
import dev.snowchute.task.Formats;
import dev.snowchute.ui.controls.TableGrid;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.state.Wizard;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** What an update or a replacement changes: the counts of rows, and examples of the changed cells and the removed rows. */
final class ChangesPane extends VBox {
    private static final int ROWS_IN_VIEW = 4;
    private static final double HEADER_HEIGHT = 34;

    ChangesPane(Wizard wizard, ReviewModel model) {
        super(8);
        setId("changes");
        getStyleClass().addAll("panel", "changes");
        setMinHeight(USE_PREF_SIZE);
        Button compare = Ui.id("compare-rows", Ui.smallButton(say("changes.compare"), Feather.COLUMNS, model::compare));
        compare.disableProperty().bind(model.counting.running());
        Ui.watchAll(
                () -> {
                    Optional<RowChanges> changes = model.forecast().map(Impact::changes);
                    boolean offered = model.forecast().isPresent() && changes.isEmpty() && model.mayCompare.get();
                    changes.ifPresentOrElse(
                            found -> show(found, wizard.target().mode()),
                            () -> getChildren()
                                    .setAll(Ui.row(
                                            Ui.grow(Ui.text(say("changes.notCompared"), "muted")),
                                            Ui.spacer(),
                                            compare)));
                    Ui.show(this, changes.isPresent() || offered);
                },
                wizard.forecast(),
                model.mayCompare);
    }

    private void show(RowChanges changes, Mode mode) {
        FlowPane counts = Ui.id(
                "change-counts",
                new FlowPane(
                        8,
                        4,
                        Ui.label(
                                changes.key().isEmpty()
                                        ? say("changes.title")
                                        : say(
                                                "changes.titleByKey",
                                                Formats.abbreviate(String.join(", ", changes.key()))),
                                "strong"),
                        count(
                                Feather.PLUS,
                                say("changes.added", Formats.number(changes.added())),
                                changes.added(),
                                "added")));
        if (!changes.key().isEmpty()) {
            counts.getChildren()
                    .add(count(
                            Feather.EDIT_2,
                            say("changes.changed", Formats.number(changes.changed())),
                            changes.changed(),
                            "changed"));
        }
        if (mode != Mode.UPDATE) {
            counts.getChildren()
                    .add(count(
                            Feather.MINUS,
                            say("changes.removed", Formats.number(changes.removed())),
                            changes.removed(),
                            "removed"));
        }
        counts.getChildren()
                .add(count(
                        Feather.CHECK,
                        say("changes.unchanged", Formats.number(changes.unchanged())),
                        changes.unchanged(),
                        "unchanged"));
        getChildren().setAll(counts);
        changes.warning().ifPresent(warning -> getChildren().add(Ui.fact(Feather.ALERT_TRIANGLE, warning, true)));
        if (!changes.caveats().isEmpty()) {
            getChildren().add(Ui.text(String.join(" ", changes.caveats()), "muted"));
        }
        showExamples(changes);
    }

    private void showExamples(RowChanges changes) {
        ChangeExamples examples = changes.examples();
        // One more row leaves room for a scroll bar.
        int rows = Math.min(
                ROWS_IN_VIEW,
                Math.max(examples.cells().size(), examples.removedRows().rows().size()) + 1);
        List<Node> grids = new ArrayList<>();
        examples.changedColumns()
                .ifPresent(columns -> grids.add(grid(
                        "changed-cells",
                        columns,
                        examples.cellGrid(List.of(
                                String.join(", ", changes.key()),
                                say("changes.column"),
                                say("changes.before"),
                                say("changes.after"))),
                        rows)));
        int shown = examples.removedRows().rows().size();
        if (shown > 0) {
            grids.add(grid(
                    "removed-rows",
                    shown < changes.removed()
                            ? say("changes.someRemoved", Formats.number(shown), Formats.number(changes.removed()))
                            : counted("changes.allRemoved", shown),
                    examples.removedRows(),
                    rows));
        }
        if (!grids.isEmpty()) {
            GridPane beside = Ui.evenly(grids);
            if (grids.size() == 2) {
                // The changed cells need all four of their columns in view, where a removed row is known by its first
                // ones.
                beside.getColumnConstraints().get(0).setPercentWidth(62);
                beside.getColumnConstraints().get(1).setPercentWidth(38);
            }
            getChildren().add(beside);
        }
    }

    private static Label count(Feather icon, String text, long rows, String style) {
        Label label = Ui.label(text, "change-count", rows == 0 ? "none" : style);
        label.setGraphic(new FontIcon(icon));
        label.setMinWidth(USE_PREF_SIZE);
        return label;
    }

    private static Node grid(String id, String title, TextGrid examples, int rows) {
        TableGrid grid = Ui.id(id, new TableGrid(examples));
        double height = HEADER_HEIGHT + rows * grid.getFixedCellSize();
        grid.setMinHeight(height);
        grid.setPrefHeight(height);
        VBox field = Ui.field(title, Ui.grow(grid));
        field.setMinWidth(0);
        return field;
    }
}
