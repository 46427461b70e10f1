package dev.snowchute.ui;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.testfx.api.FxRobotContext;
import org.testfx.robot.KeyboardRobot;
import org.testfx.robot.MouseRobot;
import org.testfx.util.WaitForAsyncUtils;

/** Sends whole gestures, and waits once for each. TestFX's own glide, and its pause after every event, take most of a test's time. */
final class MouseAndKeys {
    private final MouseRobot mouse;
    private final KeyboardRobot keyboard;

    MouseAndKeys(FxRobotContext robots) {
        mouse = robots.getMouseRobot();
        keyboard = robots.getKeyboardRobot();
    }

    /** Waits until the window has handled the events sent so far, and those that they have queued. */
    static void settle() {
        WaitForAsyncUtils.waitForFxEvents(2);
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

    /** Presses the keys together. */
    void push(KeyCode... keys) {
        List<KeyCode> lastFirst = new ArrayList<>(List.of(keys));
        Collections.reverse(lastFirst);
        keyboard.pressNoWait(keys);
        keyboard.releaseNoWait(lastFirst.toArray(KeyCode[]::new));
        settle();
    }
}
