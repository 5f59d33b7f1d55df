package gradershim;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sits at a sketch for one game, and does whatever it takes to hand it each line of input. */
final class Operator {
    private static final long LONGEST_WAIT_FOR_A_QUESTION_MILLIS = 10_000;
    private static final long GLANCE_MILLIS = 300;
    private static final int MOST_SCREENS_PASSED = 3;
    private static final int MOST_ROUNDS_OF_GESTURES = 2;
    private static final Pattern INVITATION = Pattern.compile(
            "(click|any (?:key|button)|space|(?:press|hit) (?:the )?\\W?enter).{0,25}"
            + "\\b(start|begin|play|continue|next guess)\\b(?! again| over| a new| another)");
    private static final Pattern HOW_TO_GUESS = Pattern.compile("type|number|digit|your guess");

    private final Game game;
    private final Stage stage;
    private final Controls controls;
    private final Hands hands;
    /** What brought up a question, or sent off a typed line, the last time. */
    private Hands.Gesture proven;
    private long drawsOfProven;
    private boolean numberTyped;

    Operator(Stage stage, Controls controls) {
        this.stage = stage;
        this.controls = controls;
        game = stage.game;
        hands = new Hands(stage, controls);
    }

    /** Returns once the sketch can take no more input. */
    void play() {
        settle();
        while (canBeReached()) {
            if (controls.collectsKeys) {
                passWaitingScreens();
                stage.awaitsKeys = true;
                String line = game.await("line", List.of());
                stage.awaitsKeys = false;
                if (line == null) {
                    return;
                }
                type(line.replace("\n", ""));
                settle();
            } else if (!controls.asks || !bringUpQuestion()) {
                if (!hasBegun()) {
                    throw cannotPlay();
                }
                return;
            }
        }
    }

    private boolean hasBegun() {
        return numberTyped || stage.numberAnswered;
    }

    private void settle() {
        boolean questionIsDue = controls.asks && !controls.collectsKeys && proven == null;
        stage.settle(questionIsDue ? LONGEST_WAIT_FOR_A_QUESTION_MILLIS : Stage.PATIENCE_MILLIS);
    }

    private boolean canBeReached() {
        boolean polls = controls.pollsKeys || controls.pollsMouse;
        return controls.handlesKeys || controls.handlesClicks || polls && stage.sketch.isLooping();
    }

    private Game.Over cannotPlay() {
        return game.cannotPlay(
                "The sketch is worked by the mouse or by special keys, in a way that "
                + "the grader could not follow.");
    }

    /** Otherwise "press any key to start" would swallow the first digit. */
    private void passWaitingScreens() {
        for (int passed = 0; passed < MOST_SCREENS_PASSED; passed++) {
            List<Hands.Gesture> invited = invitedGestures();
            if (invited.isEmpty()) {
                return;
            }
            Trial trial = new Trial(stage, hasBegun());
            for (Hands.Gesture gesture : invited) {
                if (hands.make(gesture)) {
                    settle();
                    break;
                }
            }
            trial.keep();
        }
    }

    private List<Hands.Gesture> invitedGestures() {
        for (String piece : Viewer.textOf(stage.buffer())) {
            String text = piece.toLowerCase(Locale.ROOT);
            Matcher found = text.contains(" to ") || text.contains(" for ")
                    ? INVITATION.matcher(text)
                    : null;
            if (found == null || !found.find() || HOW_TO_GUESS.matcher(text).find()
                    || hasBegun() && !found.group(2).matches("continue|next guess")) {
                continue;
            }
            String how = found.group(1);
            return how.equals("click") ? hands.places()
                                       : List.of(Hands.key(how.endsWith("enter") ? '\n' : ' '));
        }
        return List.of();
    }

    private void type(String line) {
        boolean isNumber = Stage.isNumber(line);
        int asked = stage.questions;
        stage.beginTurn();
        for (int index = 0; index < line.length() && stage.questions == asked; index++) {
            int printed = game.output.size();
            boolean noticed = hands.press(line.charAt(index));
            if (isNumber && line.charAt(index) > '0') { // a minus sign or a first 0 may be refused
                if (!noticed && !hasBegun()
                        && !wakeUp(line.substring(0, index + 1), hands.candidates())) {
                    throw cannotPlay();
                }
                numberTyped = true;
            } else if (line.equals("0") && !noticed && !hasBegun()) {
                List<Hands.Gesture> harmless = hands.candidates();
                harmless.removeIf(gesture -> Character.isDigit(gesture.key())
                        || "rnqx".indexOf(Character.toLowerCase(gesture.key())) >= 0);
                wakeUp(line, harmless);
            }
            boolean silent = game.output.size() == printed;
            hands.pause();
            if (silent && stage.questions == asked) {
                game.output.truncate(printed); // draw() may still be repeating its last reply
            }
        }
        if (stage.questions != asked) {
            return;
        }
        if (controls.knowsEnter) {
            stage.beginTurn();
            hands.press('\n');
        } else if (isNumber) {
            submitWithoutEnter();
        }
    }

    /** The first digit was ignored, so there is a start screen to pass or a box to click on. */
    private boolean wakeUp(String keys, List<Hands.Gesture> gestures) {
        for (Hands.Gesture gesture : gestures) {
            if (hands.make(gesture)) {
                stage.settle(GLANCE_MILLIS);
                boolean noticed = false;
                for (char key : keys.toCharArray()) {
                    noticed = hands.press(key);
                }
                if (noticed) {
                    return true;
                }
            }
        }
        return false;
    }

    private void submitWithoutEnter() {
        stage.beginTurn();
        if (proven != null) {
            hands.make(proven);
            return;
        }
        List<Hands.Gesture> gestures = new ArrayList<>(hands.places());
        gestures.addAll(hands.keys());
        for (Hands.Gesture gesture : gestures) {
            if (!Character.isDigit(gesture.key()) && hands.make(gesture)) {
                proven = gesture;
                return;
            }
        }
        throw cannotPlay();
    }

    /** Clicks and presses keys until the sketch asks something, and says whether it did. */
    private boolean bringUpQuestion() {
        int asked = stage.questions;
        Trial trial = new Trial(stage, hasBegun());
        boolean noticed = true;
        for (int round = 0; round < MOST_ROUNDS_OF_GESTURES && noticed; round++) {
            noticed = false;
            List<Hands.Gesture> gestures = hands.candidates();
            if (proven != null) {
                gestures.add(0, proven);
            }
            for (Hands.Gesture gesture : gestures) {
                trial.usualDraws = gesture == proven ? drawsOfProven : 0;
                game.clock.advance(Hands.KEY_GAP_MILLIS);
                if (hands.make(gesture)) {
                    noticed = true;
                    stage.settle(gesture == proven || !hasBegun() ? Stage.PATIENCE_MILLIS
                                                                  : GLANCE_MILLIS);
                }
                if (stage.questions != asked) {
                    proven = gesture;
                    drawsOfProven = trial.drawsBeforeQuestion;
                    settle();
                    return true;
                }
                trial.stopIfRestarted();
            }
        }
        if (proven == null && trial.gotAReply()) { // its dialogs were not the game, then
            throw cannotPlay();
        }
        trial.discard();
        return false;
    }
}
