package dev.snowchute.ui.steps.preview.grid;

import static dev.snowchute.ui.controls.Wording.say;

import dev.snowchute.app.explore.ColumnFacts;
import dev.snowchute.app.explore.RowFilter;
import dev.snowchute.app.explore.RowQuery;
import dev.snowchute.app.explore.ValueCount;
import dev.snowchute.model.plan.Column;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.steps.preview.ColumnHeader;
import dev.snowchute.ui.steps.preview.PreviewModel;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A column's header: the controls that edit it, above its distribution and the button of its menu. */
final class GridHeader extends VBox {
    private final PreviewModel model;
    private final ColumnHeader editor;
    private final Bars distribution = new Bars(16);
    private final Button menuButton;
    private Column column;
    private @Nullable ContextMenu menu;

    GridHeader(PreviewModel model, Column column, GridMenus menus) {
        this.model = model;
        this.column = column;
        String key = column.key();
        setId("header-" + key);
        editor = new ColumnHeader(model, column, menus.panel().showFormat());
        menuButton = Ui.id(
                "menu-" + key, Ui.named(say("explore.menuOf", key), Ui.styled(new Button(), "flat", "header-menu")));
        menuButton.setOnAction(event -> menuOf(menus).show(menuButton, Side.BOTTOM, 0, 0));
        // A filter, as the field of the name would show a menu of its own.
        addEventFilter(ContextMenuEvent.CONTEXT_MENU_REQUESTED, event -> {
            menuOf(menus).show(this, event.getScreenX(), event.getScreenY());
            event.consume();
        });
        distribution.setId("distribution-" + key);
        distribution.setOnMouseClicked(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                menus.open(this.column, menus.panel().showValues());
            }
        });
        HBox foot = Ui.styled(Ui.row(Ui.grow(distribution), menuButton), "header-foot");
        model.actions().headerSign(key).ifPresent(sign -> foot.getChildren().add(1, sign));
        getChildren().addAll(editor, Ui.spacer(), foot);
        update(column);
    }

    String key() {
        return column.key();
    }

    void editName() {
        editor.editName();
    }

    private ContextMenu menuOf(GridMenus menus) {
        if (menu != null) {
            menu.hide();
        }
        model.selectedKey.set(key());
        menu = new ContextMenu(menus.ofHeader(column, this).toArray(MenuItem[]::new));
        return menu;
    }

    void update(Column now) {
        column = now;
        editor.update(now);
        showFacts();
        showQuery();
    }

    void showFacts() {
        ColumnFacts facts = model.explore.facts().of(key()).orElse(null);
        if (facts == null) {
            distribution.show(new long[0], "");
        } else if (facts.histogram().isEmpty()) {
            distribution.show(
                    facts.commonest().stream().mapToLong(ValueCount::rows).toArray(), FilterText.distinct(facts));
        } else {
            distribution.show(
                    facts.histogram().stream().mapToLong(ColumnFacts.Bin::rows).toArray(),
                    say(
                            "explore.spread",
                            FilterText.distinct(facts),
                            Objects.requireNonNullElse(facts.lowest(), ""),
                            Objects.requireNonNullElse(facts.highest(), "")));
        }
    }

    /** Shows in the menu's button whether the rows are sorted or filtered by this column. */
    void showQuery() {
        RowQuery query = model.explore.query().get();
        RowQuery.Sort sort = query.sort();
        boolean sorted = sort != null && sort.key().equals(key());
        boolean filtered = query.filters().stream()
                .anyMatch(filter ->
                        filter instanceof RowFilter.OfColumn test && test.key().equals(key()));
        menuButton.setGraphic(new FontIcon(
                sort != null && sorted
                        ? (sort.descending() ? Feather.ARROW_DOWN : Feather.ARROW_UP)
                        : filtered ? Feather.FILTER : Feather.MORE_HORIZONTAL));
        menuButton.pseudoClassStateChanged(PseudoClass.getPseudoClass("in-use"), sorted || filtered);
    }
}
