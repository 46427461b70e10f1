package dev.snowchute.ui.steps.preview.grid;

import static dev.snowchute.ui.controls.Wording.say;
import static java.util.stream.Collectors.joining;

import dev.snowchute.app.explore.TextSearch;
import dev.snowchute.check.Row;
import dev.snowchute.model.format.RecordKind;
import dev.snowchute.model.plan.Column;
import dev.snowchute.model.transform.Naming;
import dev.snowchute.model.transform.Transform;
import dev.snowchute.model.type.Conversion;
import dev.snowchute.model.type.ConversionError;
import dev.snowchute.model.type.ValueText;
import dev.snowchute.task.Formats;
import dev.snowchute.transform.Cell;
import dev.snowchute.ui.controls.Ui;
import dev.snowchute.ui.controls.Wording;
import dev.snowchute.ui.controls.grid.GridCell;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.css.PseudoClass;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Fills the table's cells. It tells null, empty text and stray spaces apart, and marks what fails or has been changed. */
final class CellPainter {
    private static final int LONGEST_SHOWN = 200;
    /** A space at either end, or beside another. */
    private static final Pattern STRAY_SPACE = Pattern.compile("^ | $|(?<= ) | (?= )");

    private static final PseudoClass NULL = PseudoClass.getPseudoClass("null");
    private static final PseudoClass FAILING = PseudoClass.getPseudoClass("failing");
    private static final PseudoClass CHANGED = PseudoClass.getPseudoClass("changed");
    private static final PseudoClass MATCH = PseudoClass.getPseudoClass("match");
    private static final PseudoClass REJECTED = PseudoClass.getPseudoClass("rejected");
    private static final PseudoClass HELD_BACK = PseudoClass.getPseudoClass("held-back");
    private static final PseudoClass DROPPED = PseudoClass.getPseudoClass("dropped");
    private final List<Column> loaded;
    private final Naming naming;
    private final @Nullable TextSearch search;

    /** @param sought the text whose cells are highlighted; empty for none */
    CellPainter(List<Column> loaded, Naming naming, String sought) {
        this.naming = naming;
        this.loaded = loaded;
        this.search = sought.isEmpty() ? null : new TextSearch(sought);
    }

    /** Returns a row's value at an index; null if it is null, or if the row or the column is not loaded. */
    static @Nullable Object valueOf(Row row, int index) {
        return index < 0 || index >= row.values().size() ? null : row.values().get(index);
    }

    /** Returns a text for one line, with a dot for each stray space and an open box for each no-break space. */
    static String withSpacesShown(String text) {
        return STRAY_SPACE
                .matcher(Formats.abbreviate(text, LONGEST_SHOWN))
                .replaceAll("·")
                .replace('\u00A0', '␣');
    }

    /** Marks a cell of the row's file or line. */
    void paintPlace(GridCell cell, Row row, boolean isLineNumber) {
        paintRow(cell, row);
        RecordKind kind = row.record().kind();
        if (isLineNumber && row.status() != Row.Status.ACCEPTED) {
            cell.setIcon(
                    kind == RecordKind.DROPPED
                            ? new FontIcon(Feather.SLASH)
                            : kind.isHeldBack()
                                    ? Ui.styled(new FontIcon(Feather.MINUS_CIRCLE), "warning")
                                    : Ui.styled(new FontIcon(Feather.X_CIRCLE), "danger"));
        }
    }

    private void paintRow(GridCell cell, Row row) {
        RecordKind kind = row.record().kind();
        cell.mark(REJECTED, row.status() == Row.Status.REJECTED && !kind.isHeldBack());
        cell.mark(HELD_BACK, kind.isHeldBack());
        cell.mark(DROPPED, kind == RecordKind.DROPPED);
        if (row.status() != Row.Status.ACCEPTED) {
            cell.explain(row.reason(loaded));
        }
    }

    void paintValue(GridCell cell, Row row, Column column, int valueIndex) {
        paintRow(cell, row);
        Object value = valueOf(row, valueIndex);
        boolean unused = valueIndex < 0 || row.values().isEmpty();
        boolean failing = value instanceof ConversionError;
        String text = unused || failing ? textOf(row, column) : value == null ? "" : ValueText.display(value);

        cell.setAddress("cell-" + row.record().line() + "-" + column.key());
        cell.setText(
                unused
                        ? Formats.abbreviate(text, LONGEST_SHOWN)
                        : value == null ? "NULL" : text.isEmpty() ? say("grid.emptyText") : withSpacesShown(text));
        cell.mark(ListingGrid.NUMERIC, column.type().kind().isNumeric());
        cell.mark(ListingGrid.UNUSED, unused);
        cell.mark(NULL, !unused && !failing && text.isEmpty());
        cell.mark(FAILING, failing);
        cell.mark(MATCH, matches(row, column, valueIndex));
        if (failing) {
            cell.setIcon(Ui.styled(new FontIcon(Feather.ALERT_TRIANGLE), "danger"));
        }
        Optional<Cell> changed = row.transformed() == null
                ? Optional.empty()
                : row.cellOf(column).filter(some -> some.isChanged() && some.fault() == null);
        cell.mark(CHANGED, changed.isPresent());
        if (changed.isPresent()) {
            cell.explain(Wording.sentences(
                    history(row, changed.get()),
                    value instanceof ConversionError error ? say("grid.nowFails", error.why()) : ""));
        } else if (!unused && !failing && Conversion.changes(column, row.textOf(column))) {
            cell.mark(CHANGED, true);
            cell.explain(say("grid.changedAsAgreed", Transform.quoted(row.textOf(column))));
        }
    }

    /** Returns a cell's text in the file. The last column of a line with too many fields also shows those that are left over. */
    private static String textOf(Row row, Column column) {
        List<String> keys = row.file().asRead().keys();
        if (row.record().kind() == RecordKind.TOO_MANY
                && !keys.isEmpty()
                && keys.get(keys.size() - 1).equals(column.key())) {
            return row.record().fields().stream()
                    .skip(keys.size() - 1L)
                    .map(field -> Objects.requireNonNullElse(field, ""))
                    .collect(joining(row.file().dialect().delimiter()));
        }
        return Objects.requireNonNullElse(row.textOf(column), "");
    }

    /** Whether the cell has the text searched for, in the file or as it is shown. */
    boolean matches(Row row, Column column, int valueIndex) {
        if (search == null) {
            return false;
        }
        Object value = valueOf(row, valueIndex);
        String text = row.editableText(column);
        return (text != null && search.isIn(text))
                || (value != null && !(value instanceof ConversionError) && search.isIn(ValueText.display(value)));
    }

    /** Returns what a changed cell was in the file, and the transform that last changed it. */
    private String history(Row row, Cell cell) {
        String transform = Objects.requireNonNull(row.file().transforms())
                .steps()
                .get(cell.step())
                .transform()
                .describe(naming);
        int position =
                cell.sourceKey() == null ? -1 : row.file().asRead().keys().indexOf(cell.sourceKey());
        return position < 0 || position >= row.source().width()
                ? say("grid.madeBy", cell.step() + 1, transform)
                : say(
                        "grid.changedBy",
                        Transform.quoted(row.source().fields().get(position)),
                        cell.step() + 1,
                        transform);
    }
}
