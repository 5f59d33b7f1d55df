package gradershim;

import java.util.List;

/**
 * A spell of clicks and key presses that no check asked for. If they start a new game or quit,
 * that would have been the player's own choice, so the game ends as it stood before them.
 */
final class Trial {
    /** How many draws the gesture being made is known to cause in the middle of a game. */
    long usualDraws;
    long drawsBeforeQuestion;

    private final Stage stage;
    private final Game game;
    private final int printed;
    private final long draws;
    private final long drawsInHandlers;
    private final boolean framesUseChance;
    private final boolean couldRestart;
    private final List<String> text;
    private boolean open = true;

    Trial(Stage stage, boolean gameHasBegun) {
        this.stage = stage;
        game = stage.game;
        printed = game.output.size();
        draws = game.chance.count();
        drawsInHandlers = stage.drawsInHandlers();
        framesUseChance = stage.framesUseChance;
        couldRestart = gameHasBegun && draws > 0;
        text = Viewer.textOf(stage.buffer());
        stage.freeze(this);
    }

    private long newDraws() {
        return framesUseChance ? stage.drawsInHandlers() - drawsInHandlers
                               : game.chance.count() - draws;
    }

    void stopIfRestarted() {
        if (couldRestart && newDraws() > usualDraws) {
            discard();
            throw game.exit(0);
        }
    }

    boolean gotAReply() {
        return game.output.size() != printed || !Viewer.textOf(stage.buffer()).equals(text);
    }

    /** What happened is part of the game after all. */
    void keep() {
        if (open) {
            stopIfRestarted();
            drawsBeforeQuestion = newDraws();
            open = false;
            stage.thaw();
        }
    }

    void discard() {
        game.output.truncate(printed);
        game.chance.forgetSince(draws);
    }
}
