package dev.snowchute.ui;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import atlantafx.base.theme.Theme;
import dev.snowchute.app.Workspace;
import dev.snowchute.model.plan.Choices;
import dev.snowchute.ui.controls.Banner;
import dev.snowchute.ui.controls.grid.VirtualGrid;
import dev.snowchute.ui.state.Wizard;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.stage.Window;
import javax.imageio.ImageIO;
import org.fxmisc.richtext.CodeArea;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Works the real window as a user would, waiting for what it needs to appear. */
final class WizardRobot implements AutoCloseable {
    /** With -Dscreenshots=FOLDER, each state that a test names is saved there in both themes. */
    private static final String SCREENSHOTS = System.getProperty("screenshots", "");

    private final FxRobot robot = new FxRobot();
    private final MouseAndKeys input = new MouseAndKeys(robot);
    private final Workspace workspace;
    private final Stage stage;
    private final Wizard wizard;
    private int clicks;

    WizardRobot(Map<String, String> environment, String... opening) throws TimeoutException {
        Logger.getLogger("javafx").setLevel(Level.SEVERE);
        workspace = new Workspace(environment);
        FxToolkit.registerPrimaryStage();
        stage = onUi(Stage::new);
        wizard = onUi(() -> {
            Wizard shown = WizardWindow.show(stage, workspace, List.of(opening));
            stage.requestFocus();
            return shown;
        });
        WaitForAsyncUtils.waitForFxEvents();
    }

    static <T> T onUi(Callable<T> question) {
        return WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(question));
    }

    void await(String what, Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(Long.getLong("patience", 30), TimeUnit.SECONDS, () -> onUi(condition));
        } catch (TimeoutException e) {
            shoot("timeout");
            throw new AssertionError(
                    "Waited in vain for " + what + ". The window says: "
                            + onUi(() -> words(stage.getScene().getRoot())),
                    e);
        }
        WaitForAsyncUtils.waitForFxEvents(2);
    }

    /** By #id, by the #address of a grid's cell, or by its exact text. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T extends Node> T find(String query) {
        AtomicReference<Node> found = new AtomicReference<>();
        await(query, () -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
            found.set(Window.getWindows().stream()
                    .sorted(Comparator.comparing(window -> window.equals(stage)))
                    .flatMap(window -> visible(window.getScene().getRoot()))
                    .filter(node -> !node.isDisabled())
                    .filter(node -> query.equals("#" + node.getId())
                            || query.equals("#" + node.getUserData())
                            || query.equals(node.getAccessibleText())
                            || (node instanceof Labeled label && query.equals(label.getText())))
                    .findFirst()
                    .orElse(null));
            return found.get() != null;
        });
        return (T) found.get();
    }

    private static Stream<Node> visible(Node node) {
        if (!node.isVisible()) {
            return Stream.empty();
        }
        List<Node> children = node instanceof Parent parent ? parent.getChildrenUnmodifiable() : List.of();
        return Stream.concat(Stream.of(node), children.stream().flatMap(WizardRobot::visible));
    }

    private static String words(Node node) {
        return visible(node)
                .filter(Labeled.class::isInstance)
                .map(label -> ((Labeled) label).getText())
                .filter(Objects::nonNull)
                .collect(joining(" | "));
    }

    /** Does something on the window's thread. */
    private void interact(Runnable action) {
        WaitForAsyncUtils.waitFor(WaitForAsyncUtils.asyncFx(action));
        MouseAndKeys.settle();
    }

    /** Looks again if the window replaces the node just after it is found. */
    private Point2D centreOf(String query) {
        Node node = find(query);
        Point2D centre = onUi(() -> input.centreOf(node));
        return centre == null ? centreOf(query) : centre;
    }

    WizardRobot click(String query) {
        clicks++;
        clickOn(query, node -> node);
        return this;
    }

    /** Clicks a part of what the query finds, once that holds still. */
    private <T extends Node> T clickOn(String query, Function<Node, T> part) {
        for (int tries = 0; tries < 10; tries++) {
            T node = part.apply(find(query));
            if (input.click(node)) {
                return node;
            }
        }
        throw new AssertionError(query + " keeps moving");
    }

    /** Review ignores a click that follows the last one as fast as a double click does. */
    WizardRobot clickAfterReading(String query) {
        find(query);
        robot.sleep(600);
        return click(query);
    }

    /** Presses the mouse button on a node, and releases it so many pixels to the right. */
    WizardRobot drag(String query, double pixels) {
        Point2D from = centreOf(query);
        input.pointAt(from);
        robot.press(MouseButton.PRIMARY).moveTo(from.add(pixels, 0)).release(MouseButton.PRIMARY);
        return this;
    }

    WizardRobot rightClick(String query) {
        Node node = find(query);
        Point2D at = robot.point(node).query();
        input.click(at, MouseButton.SECONDARY);
        // The headless toolkit does not ask for a context menu itself.
        interact(() -> {
            if (Window.getWindows().stream().noneMatch(ContextMenu.class::isInstance)) {
                Event.fireEvent(
                        node,
                        new ContextMenuEvent(
                                ContextMenuEvent.CONTEXT_MENU_REQUESTED, 0, 0, at.getX(), at.getY(), false, null));
            }
        });
        return this;
    }

    WizardRobot doubleClick(String query) {
        input.pointAt(centreOf(query));
        robot.doubleClickOn();
        return this;
    }

    WizardRobot clickHolding(KeyCode key, String query) {
        Node node = find(query);
        robot.press(key).clickOn(node).release(key);
        return this;
    }

    /** Replaces the text of a field. */
    WizardRobot type(String query, String text) {
        TextInputControl field =
                clickOn(query, node -> node instanceof ComboBox<?> box ? box.getEditor() : (TextInputControl) node);
        interact(field::selectAll);
        return write(text);
    }

    WizardRobot write(String text) {
        // One batch of key events, as the robot's own typing waits several frames after each.
        interact(() -> text.chars()
                .forEach(c -> Event.fireEvent(
                        stage.getScene().getFocusOwner(),
                        new KeyEvent(
                                KeyEvent.KEY_TYPED,
                                Character.toString(c),
                                "",
                                KeyCode.UNDEFINED,
                                false,
                                false,
                                false,
                                false))));
        return this;
    }

    WizardRobot enter(String query, String text) {
        return type(query, text).press(KeyCode.ENTER);
    }

    WizardRobot tabTo(String query) {
        Node wanted = find(query);
        for (int presses = 0;
                !onUi(() -> Stream.iterate(stage.getScene().getFocusOwner(), Objects::nonNull, Node::getParent)
                        .anyMatch(wanted::equals));
                presses++) {
            assertThat(presses)
                    .as(
                            "presses of Tab to %s, now at %s",
                            query, onUi(() -> stage.getScene().getFocusOwner()))
                    .isLessThan(80);
            press(KeyCode.TAB);
        }
        return this;
    }

    WizardRobot resize(int width, int height) {
        interact(() -> {
            stage.setWidth(width);
            stage.setHeight(height);
        });
        return this;
    }

    /** The texts of the blue buttons on show. */
    List<String> blueButtons() {
        return onUi(() -> visible(stage.getScene().getRoot())
                .filter(node -> node instanceof Button
                        && node.getStyleClass().contains("accent")
                        && !node.getStyleClass().contains("flat"))
                .map(node -> ((Button) node).getText())
                .toList());
    }

    /** The words of the errors and warnings on show. */
    List<String> complaints() {
        return onUi(() -> visible(stage.getScene().getRoot())
                .filter(node -> node instanceof Banner
                        && (node.getStyleClass().contains("danger")
                                || node.getStyleClass().contains("warning")))
                .map(WizardRobot::words)
                .toList());
    }

    /** The buttons and fields that reach past the window's right edge, outside a grid or table, which scrolls sideways. */
    List<String> pushedOut() {
        return onUi(() -> visible(stage.getScene().getRoot())
                .filter(node ->
                        node instanceof ButtonBase || node instanceof TextInputControl || node instanceof ComboBoxBase)
                .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .noneMatch(outer -> outer instanceof VirtualGrid || outer instanceof TableView))
                .filter(node -> node.localToScene(node.getLayoutBounds()).getMaxX()
                        > stage.getScene().getWidth() + 1)
                .map(Node::toString)
                .toList());
    }

    /** Points at a label or button, and returns the text of its tooltip, or nothing. */
    String tooltip(String query) {
        Control control = find(query);
        input.pointAt(robot.point(control).query());
        return onUi(
                () -> control.getTooltip() == null ? "" : control.getTooltip().getText());
    }

    double width() {
        return onUi(stage::getWidth);
    }

    /** The controls on show that a screen reader could not name. */
    private List<String> unnamed() {
        return visible(stage.getScene().getRoot())
                .filter(node -> node instanceof ButtonBase
                        || node instanceof TextInputControl
                        || node instanceof ComboBoxBase
                        || node instanceof TableView
                        || node instanceof VirtualGrid
                        || node instanceof ListView)
                .filter(node -> Stream.iterate(node, Objects::nonNull, Node::getParent)
                        .filter(outer -> outer instanceof Control || outer.equals(node))
                        .limit(
                                node.getParent() instanceof ComboBoxBase
                                                || node.getParent().getParent() instanceof Control
                                        ? 2
                                        : 1)
                        .noneMatch(WizardRobot::isNamed))
                .map(Node::toString)
                .toList();
    }

    private static boolean isNamed(Node node) {
        return node.getAccessibleText() != null
                || node.queryAccessibleAttribute(AccessibleAttribute.LABELED_BY) != null
                || (node instanceof Labeled label
                        && label.getText() != null
                        && !label.getText().isBlank());
    }

    WizardRobot press(KeyCode... keys) {
        input.push(keys);
        return this;
    }

    /** Waits until these words are on show. */
    WizardRobot see(String text) {
        await('"' + text + '"', () -> words(stage.getScene().getRoot()).contains(text));
        return this;
    }

    WizardRobot seeNo(String text) {
        await("no " + text, () -> !words(stage.getScene().getRoot()).contains(text));
        return this;
    }

    String shown() {
        return onUi(() -> words(stage.getScene().getRoot()));
    }

    String text(String query) {
        Node node = find(query);
        return onUi(() -> node instanceof CodeArea code
                ? code.getText()
                : node instanceof ComboBox<?> box
                        ? box.getEditor().getText()
                        : node instanceof TextInputControl field ? field.getText() : words(node));
    }

    List<?> items(String query) {
        TableView<?> table = find(query);
        return onUi(() -> List.copyOf(table.getItems()));
    }

    /** Makes an edit directly, for a test of how it is shown. */
    WizardRobot edit(UnaryOperator<Choices> change) {
        interact(() -> wizard.edit(change));
        return this;
    }

    int clicks() {
        return clicks;
    }

    /** Marks a state of the window. In each, every control must have a name. */
    WizardRobot shoot(String name) {
        if (!name.equals("timeout")) {
            assertThat(onUi(this::unnamed)).as("unnamed in " + name).isEmpty();
        }
        if (!SCREENSHOTS.isEmpty()) {
            save(name + "-dark", new PrimerDark());
            save(name + "-light", new PrimerLight());
        }
        return this;
    }

    private void save(String name, Theme theme) {
        interact(() -> Application.setUserAgentStylesheet(theme.getUserAgentStylesheet()));
        robot.sleep(300);
        BufferedImage image = pictureOf(stage);
        for (Window popup : onUi(() -> List.copyOf(Window.getWindows()))) {
            if (!popup.equals(stage)) {
                Point2D origin = onUi(() -> stage.getScene().getRoot().screenToLocal(popup.getX(), popup.getY()));
                image.getGraphics().drawImage(pictureOf(popup), (int) origin.getX(), (int) origin.getY(), null);
            }
        }
        try {
            ImageIO.write(
                    image,
                    "png",
                    Files.createDirectories(Path.of(SCREENSHOTS))
                            .resolve(name + ".png")
                            .toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static BufferedImage pictureOf(Window window) {
        WritableImage shot = onUi(() -> {
            if (!(window instanceof Stage)) {
                window.getScene().setFill(Color.TRANSPARENT);
            }
            return window.getScene().snapshot(null);
        });
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(
                width, height, window instanceof Stage ? BufferedImage.TYPE_INT_RGB : BufferedImage.TYPE_INT_ARGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    @Override
    public void close() {
        interact(stage::hide);
        workspace.close();
    }
}
