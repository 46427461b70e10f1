package dev.snowchute.ui.preview;

import static dev.snowchute.ui.shared.Wording.say;
import static java.util.Objects.requireNonNull;

import dev.snowchute.check.Row;
import dev.snowchute.plan.Column;
import dev.snowchute.ui.shared.CellCopy;
import dev.snowchute.ui.shared.Ui;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The rows under editable headers. Columns are reused from edit to edit, so scroll and focus stay. */
final class RowGrid extends StackPane {
    /** A table builds every header at once, so very wide files are shown a page of columns at a time. */
    private static final int PAGE = 50;

    private static final PseudoClass REJECTED = PseudoClass.getPseudoClass("rejected");

    private final PreviewModel model;
    private final Runnable columnChosen;
    private final TableView<Row> table = Ui.id("grid", Ui.named(say("grid.name"), new TableView<>()));
    private final TableColumn<Row, Row> lines = new TableColumn<>(say("grid.line"));
    private final Map<String, GridColumn> byKey = new LinkedHashMap<>();
    private final IntegerProperty page = new SimpleIntegerProperty();
    private List<Column> loaded = List.of();

    RowGrid(PreviewModel model, Runnable columnChosen) {
        this.model = model;
        this.columnChosen = columnChosen;
        table.getStyleClass().addAll("grid", "bordered");
        table.setFixedCellSize(28);
        CellCopy.enable(
                table,
                (row, index) -> table.getColumns().get(index) instanceof GridColumn column
                        ? column.whole(row)
                        : String.valueOf(row.record().line()));
        table.setPlaceholder(Ui.label("", "muted"));
        table.setRowFactory(view -> new TableRow<>() {
            @Override
            protected boolean isItemChanged(@Nullable Row before, @Nullable Row now) {
                return true;
            }

            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                boolean rejected = row != null && row.status() == Row.Status.REJECTED;
                pseudoClassStateChanged(REJECTED, rejected);
                setTooltip(
                        row != null && rejected
                                ? new Tooltip(row.file().source().name() + ": " + row.reason(loaded))
                                : null);
            }
        });
        buildLineColumn();
        table.getFocusModel().focusedCellProperty().addListener(changed -> {
            if (table.isFocused()
                    && table.getFocusModel().getFocusedCell().getTableColumn() instanceof GridColumn column) {
                model.selectedKey.set(column.key());
            }
        });
        table.setOnKeyPressed(event -> {
            if (event.getCode() == KeyCode.F2) {
                Optional.ofNullable(byKey.get(model.selectedKey.get())).ifPresent(GridColumn::editName);
            }
        });
        getChildren().add(table);
        model.window.addListener((source, before, now) -> show(before, now));
        page.addListener((source, before, now) -> showColumns());
    }

    private void buildLineColumn() {
        lines.setSortable(false);
        lines.setReorderable(false);
        lines.setPrefWidth(64);
        lines.getStyleClass().addAll("numeric", "line-number");
        lines.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        lines.setCellFactory(view -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setText(row == null ? null : String.valueOf(row.record().line()));
                setGraphic(
                        row == null || row.status() != Row.Status.REJECTED
                                ? null
                                : Ui.styled(new FontIcon(Feather.X_CIRCLE), "danger"));
            }
        });
    }

    Node pager() {
        Label range = Ui.label("", "muted");
        range.setMinWidth(USE_PREF_SIZE);
        Button earlier = Ui.named(
                say("grid.earlierColumns"),
                Ui.styled(Ui.button("", Feather.CHEVRON_LEFT, () -> page.set(page.get() - 1)), "button-icon", "flat"));
        Button later = Ui.named(
                say("grid.laterColumns"),
                Ui.styled(Ui.button("", Feather.CHEVRON_RIGHT, () -> page.set(page.get() + 1)), "button-icon", "flat"));
        HBox pager = Ui.row(earlier, range, Ui.id("later-columns", later));
        Ui.watchAll(
                () -> {
                    int count = model.columns().size();
                    int end = Math.min(count, (page.get() + 1) * PAGE);
                    range.setText(say("grid.columnRange", page.get() * PAGE + 1, end, count));
                    earlier.setDisable(page.get() == 0);
                    later.setDisable(end == count);
                    Ui.show(pager, count > PAGE);
                },
                page,
                model.window);
        return pager;
    }

    private void show(PreviewModel.Window before, PreviewModel.Window window) {
        List<Row> rows = window.rows().stream()
                .filter(row -> row.status() != Row.Status.SKIPPED)
                .toList();
        loaded = model.inspection().map(found -> found.plan().loaded()).orElse(List.of());
        int selected = model.selected().map(model.columns()::indexOf).orElse(0);
        page.set(window.focusLine() > 0 || page.get() * PAGE >= model.columns().size() ? selected / PAGE : page.get());
        table.getItems().setAll(rows);
        showColumns();
        ((Label) table.getPlaceholder()).setText(model.inspection().isEmpty() ? "" : say("grid.noRows"));
        lines.setPrefWidth(Math.max(
                64,
                40
                        + 9
                                * String.valueOf(
                                                rows.isEmpty()
                                                        ? 0
                                                        : rows.get(rows.size() - 1)
                                                                .record()
                                                                .line())
                                        .length()));
        if (!window.title().equals(before.title())) {
            table.scrollTo(0);
        }
        IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).record().line() == window.focusLine())
                .findFirst()
                .ifPresent(index -> {
                    TableColumn<Row, Row> column =
                            rows.get(index).values().isEmpty() ? lines : byKey.get(model.selectedKey.get());
                    table.getSelectionModel().clearAndSelect(index, column);
                    table.scrollToColumn(column);
                    table.requestFocus();
                });
    }

    private void showColumns() {
        List<Column> columns = model.columns().stream()
                .skip((long) page.get() * PAGE)
                .limit(PAGE)
                .toList();
        if (!columns.stream().map(Column::key).toList().equals(List.copyOf(byKey.keySet()))) {
            byKey.clear();
            columns.forEach(
                    column -> byKey.put(column.key(), new GridColumn(model, column, table.getItems(), columnChosen)));
            table.getColumns().clear();
            if (!columns.isEmpty()) {
                table.getColumns().add(lines);
                table.getColumns().addAll(byKey.values());
            }
        }
        columns.forEach(column -> requireNonNull(byKey.get(column.key())).update(column, loaded.indexOf(column)));
    }
}
