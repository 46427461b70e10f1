package dev.snowchute.ui.preview;

import static java.util.stream.Collectors.joining;

import dev.snowchute.check.ColumnStats;
import dev.snowchute.flow.Inspection;
import dev.snowchute.plan.Column;
import dev.snowchute.plan.ColumnEdit;
import dev.snowchute.plan.ColumnType;
import dev.snowchute.plan.DatePattern;
import dev.snowchute.plan.Names;
import dev.snowchute.plan.Origin;
import dev.snowchute.plan.Target;
import dev.snowchute.ui.shared.Picker;
import dev.snowchute.ui.shared.Ui;
import dev.snowchute.work.Words;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The selected column: why it has its type, how its values are read, and what the check saw in it. */
final class ColumnPanel extends VBox {
    private final PreviewModel model;
    private final Label source = Ui.text("", "strong");
    private final Picker name;
    private final Picker type;
    private final Picker point;
    private final Label reason = Ui.id("reason", Ui.text("", "muted"));
    private final TextField patterns = Ui.id("patterns", new TextField());
    private final TextField nulls = Ui.id("column-nulls", new TextField());
    private final VBox nameField;
    private final VBox pointField;
    private final VBox patternsField = Ui.field("Date or time format", patterns);
    private final VBox facts = new VBox(8);

    ColumnPanel(PreviewModel model) {
        super(12);
        this.model = model;
        name = new Picker(
                "column-name", typed -> model.selected().ifPresent(column -> model.rename(column.key(), typed)));
        type = new Picker(
                "column-type", typed -> edit(edit -> edit.typed(typed.isBlank() ? null : ColumnType.typed(typed))));
        point = new Picker("column-point", label -> edit(edit -> edit.withPoint(label.equals("Comma") ? ',' : '.')));
        point.setEditable(false);
        nameField = Ui.field("Name in the table", name);
        pointField = Ui.field("Decimal separator", point.offering(List.of("Point", "Comma")));
        patterns.setPromptText("Such as DD/MM/YYYY; part several with ;");
        Ui.onCommit(
                patterns,
                typed -> edit(edit -> edit.withPatterns(Arrays.stream(typed.split(";"))
                        .filter(format -> !format.isBlank())
                        .map(DatePattern::of)
                        .toList())));
        nulls.setPromptText("Such as: -, missing");
        Ui.onCommit(nulls, typed -> edit(edit -> edit.withNulls(PreviewModel.markers(typed))));
        Button reset = Ui.id(
                "reset-column",
                Ui.styled(
                        Ui.button("Reset this column", Feather.ROTATE_CCW, () -> edit(edit -> ColumnEdit.NONE)),
                        "small"));
        getChildren()
                .addAll(
                        source,
                        nameField,
                        new VBox(4, Ui.field("Type", type), reason),
                        patternsField,
                        pointField,
                        Ui.field("Also NULL in this column", nulls),
                        reset,
                        new Separator(),
                        facts);
        Ui.watchAll(
                () -> {
                    setDisable(model.selected().isEmpty());
                    model.selected().ifPresent(column -> {
                        show(column, model.inspection().orElseThrow());
                        reset.setDisable(
                                model.wizard.choices.get().edit(column.key()).equals(ColumnEdit.NONE));
                    });
                },
                model.selectedKey,
                model.wizard.inspection);
    }

    static String counts(ColumnStats stats) {
        return Words.number(stats.valid()) + " valid, " + Words.number(stats.empty()) + " empty, "
                + Words.number(stats.failing()) + " failing";
    }

    private void edit(UnaryOperator<ColumnEdit> change) {
        model.selected().ifPresent(column -> model.editColumn(column.key(), change));
    }

    private void show(Column column, Inspection inspection) {
        Target target = inspection.plan().target();
        boolean field = column.origin() == Origin.FIELD;
        source.setText(field ? column.key() : column.name());
        name.offering(
                        target.existing().isEmpty()
                                ? List.of(Names.typable(source.getText()))
                                : target.existing().stream()
                                        .map(known -> Names.typable(known.name()))
                                        .toList())
                .display(Names.typable(column.name()));
        type.offering(inspection.typesFor(column).stream()
                        .map(ColumnType::toString)
                        .toList())
                .display(column.type().toString());
        type.setDisable(!field || target.has(column));
        reason.setText(column.reason() + "."
                + column.accepted().stream()
                        .map(change -> " You accepted that values " + change.effect() + ".")
                        .collect(joining()));
        Ui.show(patternsField, field && column.type().kind().isTemporal());
        patterns.setText(
                column.notation().patterns().stream().map(DatePattern::toString).collect(joining("; ")));
        Ui.show(pointField, field && column.type().kind().isNumeric());
        point.display(column.notation().number().point() == ',' ? "Comma" : "Point");
        Ui.setUnlessFocused(
                nulls,
                String.join(", ", inspection.plan().choices().edit(column.key()).nulls()));
        nulls.setDisable(!field);
        ColumnStats stats = inspection.findings().columns().get(column.key());
        facts.getChildren().clear();
        if (stats != null) {
            fact(inspection.complete() ? "Values" : "Values in the sample", counts(stats));
            fact("Lowest", stats.least());
            fact("Highest", stats.greatest());
            fact("Longest", stats.longest() == 0 ? "" : Words.count(stats.longest(), "character"));
            fact("Examples", String.join("\n", stats.examples()));
        }
    }

    private void fact(String caption, String value) {
        if (!value.isEmpty()) {
            facts.getChildren().add(new VBox(Ui.label(caption, "caption"), Ui.text(value)));
        }
    }
}
