package gradershim;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import processing.core.PConstants;
import processing.event.Event;
import processing.event.KeyEvent;
import processing.event.MouseEvent;

/** Presses keys and clicks, at a person's pace. */
final class Hands {
    static final long KEY_GAP_MILLIS = 250;
    private static final int MOST_FRAMES_BETWEEN_KEYS = 15;
    private static final int MOST_PLACES = 24;
    private static final int LONGEST_LABEL = 16;
    private static final Pattern GOES_ON =
            Pattern.compile("(?i)guess|start|begin|play|submit|enter|check|continue|\\b(ok|go)\\b");
    private static final Pattern GOES_BACK =
            Pattern.compile("(?i)quit|exit|reset|restart|again|new|give up");

    /** A key, or if that is 0 a click. */
    record Gesture(char key, int x, int y) {}

    private final Stage stage;
    private final Controls controls;

    Hands(Stage stage, Controls controls) {
        this.stage = stage;
        this.controls = controls;
    }

    /** Says whether the sketch took any notice. */
    boolean make(Gesture gesture) {
        return gesture.key() == 0 ? click(gesture.x(), gesture.y()) : press(gesture.key());
    }

    boolean press(char key) {
        boolean noticed = send(key, KeyEvent.PRESS) | send(key, KeyEvent.TYPE);
        return hold(controls.pollsKeys) | send(key, KeyEvent.RELEASE) | noticed;
    }

    /** The time between one key and the next, which a sketch that polls may insist on. */
    void pause() {
        stage.game.clock.advance(KEY_GAP_MILLIS);
        boolean changing = true;
        for (int left = controls.pollsKeys ? MOST_FRAMES_BETWEEN_KEYS : 1; left > 0 && changing;
                left--) {
            changing = stage.frame();
        }
    }

    private boolean click(int x, int y) {
        send(x, y, MouseEvent.MOVE);
        if (controls.readsMousePosition) {
            stage.frame(); // buttons often note in draw() that the mouse is over them
        }
        boolean noticed = send(x, y, MouseEvent.PRESS);
        noticed |= hold(controls.pollsMouse) | send(x, y, MouseEvent.RELEASE)
                | send(x, y, MouseEvent.CLICK);
        if (controls.pollsMouse) {
            stage.frame(); // so that it sees the button come up
        }
        send(0, 0, MouseEvent.MOVE);
        return noticed;
    }

    /** A sketch that looks for input in draw() gets exactly one frame in which to see it. */
    private boolean hold(boolean polls) {
        if (!polls) {
            return false;
        }
        long before = stage.variables.fingerprint();
        int asked = stage.questions;
        int printed = stage.game.output.size();
        stage.frame();
        return stage.variables.fingerprint() != before || stage.game.output.size() != printed
                || stage.questions != asked;
    }

    private boolean send(char key, int action) {
        int code = action == KeyEvent.TYPE ? 0 : Character.toUpperCase(key);
        int modifiers = Character.isUpperCase(key) ? Event.SHIFT : 0;
        KeyEvent event = new KeyEvent(null, stage.game.clock.peek(), action, modifiers, key, code);
        return stage.handle(() -> stage.sketch.deliver(event));
    }

    private boolean send(int x, int y, int action) {
        int button = action == MouseEvent.MOVE ? 0 : PConstants.LEFT;
        MouseEvent event =
                new MouseEvent(null, stage.game.clock.peek(), action, 0, x, y, button, 1);
        return stage.handle(() -> stage.sketch.deliver(event));
    }

    static Gesture key(char key) {
        return new Gesture(key, 0, 0);
    }

    /** What a player might try in order to get on, the likeliest first. */
    List<Gesture> candidates() {
        List<Gesture> gestures = keys();
        gestures.addAll(Math.min(2, gestures.size()), places());
        return gestures;
    }

    List<Gesture> keys() {
        List<Gesture> keys = new ArrayList<>();
        for (char key : (controls.takesKeys ? " \n" + controls.namedKeys : "").toCharArray()) {
            keys.add(key(key));
        }
        return keys;
    }

    /** Labels that invite a click, then the middle of the window, then whatever else is drawn. */
    List<Gesture> places() {
        if (!controls.takesClicks) {
            return List.of();
        }
        Scene scene = stage.buffer();
        List<Rectangle> boxes = new ArrayList<>();
        List<Rectangle> shunned = new ArrayList<>();
        for (Mark text : scene.readableText()) {
            String label = text.words.line().strip();
            if (label.length() <= LONGEST_LABEL && GOES_BACK.matcher(label).find()) {
                shunned.add(text.bounds());
            } else if (GOES_ON.matcher(label).find()) {
                boxes.add(label.length() <= LONGEST_LABEL ? 0 : boxes.size(), text.bounds());
            }
        }
        boxes.add(new Rectangle(scene.width, scene.height));
        for (int index = scene.marks.length - 1; index >= 0; index--) {
            Rectangle box = scene.marks[index].bounds();
            if (shunned.stream().noneMatch(box::intersects)) {
                boxes.add(box);
            }
        }
        Set<Long> tried = new HashSet<>();
        List<Gesture> clicks = new ArrayList<>();
        for (Rectangle box : boxes) {
            int x = (int) box.getCenterX();
            int y = (int) box.getCenterY();
            if (clicks.size() < MOST_PLACES && tried.add(Mark.mix(x / 8, Mark.mix(1, y / 8)))) {
                clicks.add(new Gesture((char) 0, x, y));
            }
        }
        return clicks;
    }
}
