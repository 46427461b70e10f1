package dev.snowchute.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.testfx.api.FxRobot;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Sends whole gestures, and waits once for each. TestFX's own glide, and its pause after every event, take most of a test's time. */
final class MouseAndKeys {
    private final FxRobot robot;
    private final MouseRobot mouse;
    private final KeyboardRobot keyboard;

    MouseAndKeys(FxRobot robot) {
        this.robot = robot;
        mouse = robot.robotContext().getMouseRobot();
        keyboard = robot.robotContext().getKeyboardRobot();
    }

    /** Waits for a few frames, in which the window handles the events sent so far. With less, tests meet it half rebuilt. */
    static void settle() {
        WaitForAsyncUtils.waitForFxEvents();
    }

    void pointAt(Point2D point) {
        mouse.moveNoWait(point);
        settle();
    }

    void click(Point2D point, MouseButton button) {
        mouse.moveNoWait(point);
        mouse.pressNoWait(button);
        mouse.releaseNoWait(button);
        settle();
    }

    /**
     * Clicks a node's centre. If the window moves or replaces the node meanwhile, it gets none of the click.
     *
     * @return whether the click was made
     */
    boolean click(Node node) {
        Scene scene = WizardRobot.onUi(node::getScene);
        Point2D centre = WizardRobot.onUi(() -> centreOf(node));
        if (centre == null) {
            return false;
        }
        AtomicBoolean missed = new AtomicBoolean();
        EventHandler<MouseEvent> guard = event -> {
            if (event.getEventType() == MouseEvent.MOUSE_PRESSED && !centre.equals(centreOf(node))) {
                missed.set(true);
            }
            if (missed.get()) {
                event.consume();
            }
        };
        Platform.runLater(() -> scene.addEventFilter(MouseEvent.ANY, guard));
        click(centre, MouseButton.PRIMARY);
        Platform.runLater(() -> scene.removeEventFilter(MouseEvent.ANY, guard));
        return !missed.get();
    }

    /** Returns null for a node that is no longer in a window. */
    Point2D centreOf(Node node) {
        return node.getScene() == null ? null : robot.point(node).query();
    }

    /** Presses the keys together. */
    void push(KeyCode... keys) {
        List<KeyCode> lastFirst = new ArrayList<>(List.of(keys));
        Collections.reverse(lastFirst);
        keyboard.pressNoWait(keys);
        keyboard.releaseNoWait(lastFirst.toArray(KeyCode[]::new));
        settle();
    }
}
