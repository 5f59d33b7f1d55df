package gradershim;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Sits at a sketch for one game, and does whatever it takes to hand it each line of input. */
final class Operator {
    private static final long LONGEST_WAIT_FOR_A_QUESTION_MILLIS = 10_000;
    private static final long GLANCE_MILLIS = 300;
    private static final int MOST_START_SCREENS = 3;
    private static final int MOST_ROUNDS_OF_GESTURES = 2;
    private static final Pattern INVITATION = Pattern.compile(
            "(?i)\\b(press|hit|click|tap)\\b.{0,40}\\b(start|begin|play|continue)\\b(?! again| over| a new)");

    private final Game game;
    private final Stage stage;
    private final Controls controls;
    private final Hands hands;
    /** What brought up a question, or sent off a typed line, the last time. */
    private Hands.Gesture proven;
    private boolean numberTaken;

    Operator(Stage stage, Controls controls) {
        this.stage = stage;
        this.controls = controls;
        game = stage.game;
        hands = new Hands(stage, controls);
    }

    /** Returns once the sketch can take no more input. */
    void play() {
        settle();
        if (controls.collectsKeys) {
            passStartScreens();
        }
        while (canBeReached()) {
            if (controls.collectsKeys && !(controls.asks && stage.numberAnswered)) {
                String line = game.await("line", List.of());
                if (line == null) {
                    return;
                }
                type(line.replace("\n", ""));
                settle();
            } else if (!controls.asks || !bringUpQuestion()) {
                break;
            }
        }
        if (!stage.numberAnswered && !numberTaken && canBeReached()) {
            throw cannotPlay();
        }
    }

    private void settle() {
        boolean acts = controls.takesKeys || controls.takesClicks;
        stage.settle(controls.asks && !acts ? LONGEST_WAIT_FOR_A_QUESTION_MILLIS : Stage.PATIENCE_MILLIS);
    }

    private boolean canBeReached() {
        boolean polls = controls.pollsKeys || controls.pollsMouse;
        return controls.handlesKeys || controls.handlesClicks || polls && stage.sketch.isLooping();
    }

    private Game.Over cannotPlay() {
        return game.cannotPlay("The sketch is worked by the mouse or by special keys, in a way that "
                + "the grader could not follow.");
    }

    /** Otherwise "press any key to start" would swallow the first digit. */
    private void passStartScreens() {
        for (int passed = 0; passed < MOST_START_SCREENS && invitation() != null; passed++) {
            String invitation = invitation();
            for (Hands.Gesture gesture : hands.candidates()) {
                if (gesture.key() != 0 && invitation.toLowerCase().contains("click") && controls.takesClicks) {
                    continue;
                }
                if (hands.make(gesture)) {
                    settle();
                    break;
                }
            }
            if (invitation.equals(invitation())) {
                erase(1); // it was only a caption, and the key may have been taken as typing
                return;
            }
        }
    }

    private String invitation() {
        for (String text : Viewer.textOf(stage.buffer())) {
            if (INVITATION.matcher(text).find() && !text.toLowerCase().contains("type")) {
                return text;
            }
        }
        return null;
    }

    private void erase(int keys) {
        for (int key = 0; key < keys; key++) {
            hands.press('\b');
            hands.pause();
        }
    }

    private void type(String line) {
        boolean isNumber = Stage.isNumber(line);
        int asked = stage.questions;
        int printed = game.output.size();
        stage.beginTurn();
        for (int index = 0; index < line.length() && stage.questions == asked; index++) {
            char key = line.charAt(index);
            boolean noticed = hands.press(key);
            if (isNumber && !numberTaken && key > '0') {
                if (!noticed) {
                    wakeUp(line.substring(0, index + 1));
                }
                numberTaken = true;
            }
            int mark = game.output.size();
            hands.pause();
            if (stage.questions == asked && controls.knowsEnter && !controls.pollsKeys && mark == printed) {
                game.output.truncate(printed); // draw() is still repeating its last reply
            }
            printed = game.output.size();
        }
        if (controls.knowsEnter) {
            stage.beginTurn();
            hands.press('\n');
        } else if (isNumber && (controls.takesClicks || proven != null)) {
            submitWithoutEnter();
        }
    }

    /** The first digit was ignored, so there is a start screen to pass or a box to click on. */
    private void wakeUp(String keys) {
        for (Hands.Gesture gesture : hands.candidates()) {
            if (hands.make(gesture)) {
                stage.settle(GLANCE_MILLIS);
                boolean noticed = false;
                for (char key : keys.toCharArray()) {
                    noticed = hands.press(key);
                }
                if (noticed) {
                    return;
                }
            }
        }
        throw cannotPlay();
    }

    private void submitWithoutEnter() {
        stage.beginTurn();
        for (Hands.Gesture gesture : proven == null ? hands.places() : List.of(proven)) {
            if (hands.make(gesture) || proven != null) {
                proven = gesture;
                return;
            }
        }
        throw cannotPlay();
    }

    /**
     * Clicks and presses keys until the sketch asks something. A gesture that draws a new secret
     * or quits would be the player choosing to do so, so then the game ends as it was before.
     */
    private boolean bringUpQuestion() {
        int asked = stage.questions;
        int printed = game.output.size();
        long draws = game.chance.count();
        boolean mayRestart = stage.numberAnswered && draws > 0 && !stage.framesUseChance;
        Runnable stopIfRestarted = () -> {
            if (mayRestart && game.chance.count() > draws) {
                game.output.truncate(printed);
                game.chance.forgetSince(draws);
                throw game.exit(0);
            }
        };
        stage.freeze();
        stage.beforeQuestion = () -> {
            stopIfRestarted.run();
            stage.thaw();
            stage.beforeQuestion = null;
        };
        for (int round = 0; round < MOST_ROUNDS_OF_GESTURES; round++) {
            List<Hands.Gesture> gestures = new ArrayList<>(hands.candidates());
            if (proven != null) {
                gestures.add(0, proven);
            }
            boolean noticed = false;
            for (Hands.Gesture gesture : gestures) {
                if (hands.make(gesture)) {
                    noticed = true;
                    stage.settle(gesture == proven ? Stage.PATIENCE_MILLIS : GLANCE_MILLIS);
                }
                if (stage.questions != asked) {
                    proven = gesture;
                    settle();
                    return true;
                }
                stopIfRestarted.run();
            }
            if (!noticed) {
                break;
            }
        }
        game.output.truncate(printed);
        return false;
    }
}
