package dev.snowchute.ui.steps.preview;

import static dev.snowchute.ui.controls.Wording.say;

import dev.snowchute.app.inspect.Inspection;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.plan.ColumnOrigin;
import dev.snowchute.model.target.Names;
import dev.snowchute.model.type.ColumnType;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.steps.preview.columns.ColumnQuality;
import dev.snowchute.ui.steps.preview.columns.OddValuesLink;
import dev.snowchute.ui.steps.preview.columns.QualityBar;
import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A column's header, which edits its inclusion, name and type, above the quality of its values. */
public final class ColumnHeader extends VBox {
    private static final PseudoClass EDITED = PseudoClass.getPseudoClass("edited");

    private final PreviewModel model;
    private final Runnable chosen;
    private final CheckBox included = new CheckBox();
    private final TextField name = Ui.styled(new TextField(), "header-name");
    private final MenuButton type = Ui.styled(new MenuButton(), "header-type", "flat");
    private final Tooltip reason = new Tooltip();
    private final QualityBar bar;
    private final OddValuesLink odd = new OddValuesLink();

    public ColumnHeader(PreviewModel model, Column column, Runnable chosen) {
        super(2);
        this.model = model;
        this.chosen = chosen;
        String key = column.key();
        getStyleClass().add("grid-header");
        Ui.id("include-" + key, Ui.named(say("grid.include", key), included))
                .setOnAction(event -> model.editColumn(key, edit -> edit.including(included.isSelected())));
        Ui.onCommit(Ui.id("name-" + key, Ui.named(say("grid.nameOf", key), name)), typed -> model.rename(key, typed));
        name.setPrefColumnCount(1);
        Ui.id("type-" + key, Ui.named(say("grid.typeOf", key), type)).setTooltip(reason);
        type.setMnemonicParsing(false);
        type.setMaxWidth(Double.MAX_VALUE);
        bar = Ui.id(
                "quality-" + key, new QualityBar(quality -> quality.worstRows().ifPresent(model::showOnly)));
        odd.setId("odd-" + key);
        for (Node control : List.of(name, type)) {
            control.focusedProperty().addListener((source, before, focused) -> {
                if (focused) {
                    model.selectedKey.set(key);
                }
            });
        }
        HBox top = Ui.row(included, Ui.grow(name));
        top.setSpacing(2);
        getChildren().addAll(top, type, bar, odd);
    }

    public void editName() {
        name.requestFocus();
    }

    public void update(Column column) {
        Inspection inspection = model.inspection().orElseThrow();
        boolean edited = inspection.plan().choices().edit(column.key()).type() != null;
        included.setSelected(column.included());
        String shown = Names.format(column.name());
        // Setting even the same text would drop the selection of a user who is about to type.
        if (!name.getText().equals(shown)
                && (!name.isFocused() || name.getText().equalsIgnoreCase(column.name()))) {
            name.setText(shown);
        }
        name.setDisable(!column.included());
        type.setText(column.type().toString());
        type.setGraphic(edited ? new FontIcon(Feather.EDIT_2) : null);
        type.pseudoClassStateChanged(EDITED, edited);
        type.setDisable(!column.included());
        List<MenuItem> menu = menu(column, inspection);
        if (!texts(menu).equals(texts(type.getItems()))) {
            type.getItems().setAll(menu);
        }
        reason.setText(column.reason() + ".");
        ColumnQuality quality = ColumnQuality.of(column, inspection).orElse(null);
        bar.show(quality);
        odd.show(quality, model::showOnly);
        // All headers keep room for the link if one needs it, so that their parts stay level.
        odd.setManaged(!inspection.proposal().nearTypes().isEmpty());
    }

    private List<MenuItem> menu(Column column, Inspection inspection) {
        List<MenuItem> items = new ArrayList<>();
        if (column.origin() == ColumnOrigin.FIELD && !inspection.plan().target().has(column)) {
            items.add(Ui.menuItem(
                    say("common.automatic"),
                    () -> model.editColumn(
                            column.key(), edit -> edit.withType(null).withPatterns(List.of()))));
            for (ColumnType offered : inspection.typesFor(column)) {
                items.add(Ui.menuItem(
                        offered.toString(), () -> model.editColumn(column.key(), edit -> edit.withType(offered))));
            }
            items.add(new SeparatorMenuItem());
        }
        items.add(Ui.menuItem(say("grid.details"), () -> {
            model.selectedKey.set(column.key());
            chosen.run();
        }));
        return items;
    }

    private static List<String> texts(List<MenuItem> items) {
        return items.stream().map(MenuItem::getText).toList();
    }
}
