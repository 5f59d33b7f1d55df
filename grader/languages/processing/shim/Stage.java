package gradershim;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Runs a sketch's frames on the virtual clock, for as long as there may be more to see. */
final class Stage implements Game.Window {
    /** How long a player watches an unchanging window before acting. */
    static final long PATIENCE_MILLIS = 3000;
    private static final long LONGEST_WATCH_MILLIS = 12_000;
    private static final long IDLE_STEP_MILLIS = 100;
    /** Bounds the watching of a very busy picture. It is counted, not timed, so it repeats. */
    private static final long MOST_WORK = 400_000;
    private static final int LONGEST_NUMBER = 9;

    final Game game;
    final Sketch sketch;
    final Variables variables;
    final Viewer viewer;
    /** How many questions the sketch has put through a dialog or the console. */
    int questions;
    boolean numberAnswered;
    /** Whether the next line will be typed into the window, and not into a dialog. */
    boolean awaitsKeys;
    /** Whether the last frame used chance, as one with twinkling stars does. */
    boolean framesUseChance;

    private final Canvas canvas;
    private final boolean countsFrames;
    private byte[] printedByLastFrame = {};
    /** The count of draws as the running handler began, or -1 outside handlers. */
    private long handlerBegan = -1;
    private long handlerDraws;
    private Trial trial;
    private long fingerprint;
    private Map<String, Object> finalView;

    Stage(Game game, Sketch sketch, boolean countsFrames) {
        this.game = game;
        this.sketch = sketch;
        this.countsFrames = countsFrames;
        canvas = sketch.open();
        canvas.beginDraw();
        variables = new Variables(sketch);
        viewer = new Viewer(game.clock, canvas.scene());
        game.window = this;
    }

    static boolean isNumber(String text) {
        String digits = text.strip().replace("-", "");
        for (char c : digits.toCharArray()) {
            if (c < '0' || c > '9') {
                return false;
            }
        }
        return !digits.isEmpty() && digits.length() <= LONGEST_NUMBER;
    }

    Scene buffer() {
        return canvas.scene();
    }

    void beginTurn() {
        viewer.beginTurn(buffer());
        printedByLastFrame = new byte[0];
    }

    /** Draws one frame, and says whether the next could be any different. */
    boolean frame() {
        Scene before = viewer.shown;
        long readings = game.clock.readings();
        long draws = game.chance.count();
        int asked = questions;
        int mark = game.output.size();
        boolean drawing = sketch.willDraw();
        if (drawing) {
            sketch.handleDraw();
            sketch.frameRate = sketch.framesPerSecond;
            if (questions == asked) {
                dropRepeatedOutput(mark);
            }
        }
        game.progress++;
        viewer.finishFrame(buffer());
        leaveIfAsked();
        game.clock.advance(Math.round(1000 / sketch.framesPerSecond));
        framesUseChance = drawing && sketch.frameCount > 2 && game.chance.count() > draws
                && questions == asked;
        if (!sketch.willDraw()) {
            return false;
        }
        long earlier = fingerprint;
        fingerprint = variables.fingerprint();
        if (fingerprint != earlier || viewer.shown != before || countsFrames || questions != asked
                || sketch.frameCount < 2 || game.chance.count() > draws) {
            return true;
        }
        if (game.clock.readings() == readings) {
            return false;
        }
        game.clock.advance(IDLE_STEP_MILLIS); // it only watches the clock, so skip ahead
        return true;
    }

    /** What draw() prints in every frame is said once. */
    private void dropRepeatedOutput(int mark) {
        byte[] printed = game.output.since(mark);
        if (Arrays.equals(printed, printedByLastFrame)) {
            game.output.truncate(mark);
        }
        printedByLastFrame = printed;
    }

    /** Draws until nothing can change, or nothing new has been said for this long. */
    void settle(long patienceMillis) {
        long began = game.clock.peek();
        long lastEvent = began;
        long work = canvas.work;
        int asked = questions;
        int printed = game.output.size();
        while (frame()) {
            long now = game.clock.peek();
            if (questions != asked) {
                asked = questions;
                began = lastEvent = now;
                work = canvas.work;
                patienceMillis = Math.max(patienceMillis, PATIENCE_MILLIS);
            } else if (game.output.size() != printed) {
                lastEvent = now;
            }
            printed = game.output.size();
            boolean quiet = now - Math.max(lastEvent, viewer.lastNews) >= patienceMillis;
            if ((quiet || canvas.work - work > MOST_WORK) && viewer.frames > 2
                    || now - began >= LONGEST_WATCH_MILLIS + patienceMillis) {
                return;
            }
        }
    }

    /** Runs the sketch's handlers for an event, and says whether they did anything. */
    boolean handle(Runnable event) {
        long before = variables.fingerprint();
        Scene scene = buffer();
        int asked = questions;
        int printed = game.output.size();
        boolean drawing = sketch.willDraw();
        handlerBegan = game.chance.count();
        event.run();
        handlerDraws = drawsInHandlers();
        handlerBegan = -1;
        if (buffer() != scene || sketch.wantsToExit) {
            viewer.finishFrame(buffer());
        }
        leaveIfAsked();
        return variables.fingerprint() != before || buffer() != scene || questions != asked
                || game.output.size() != printed || sketch.willDraw() != drawing;
    }

    long drawsInHandlers() {
        return handlerDraws + (handlerBegan < 0 ? 0 : game.chance.count() - handlerBegan);
    }

    private void leaveIfAsked() {
        if (sketch.wantsToExit) {
            if (trial != null) {
                trial.discard();
            }
            throw game.exit(0);
        }
    }

    /** If the game ends before {@link #thaw}, it is reported as it is now. */
    void freeze(Trial trial) {
        this.trial = trial;
        Map<String, Object> view = new LinkedHashMap<>();
        describe(view);
        finalView = view;
    }

    void thaw() {
        trial = null;
        finalView = null;
    }

    @Override
    public void describe(Map<String, Object> event) {
        if (finalView != null) {
            event.putAll(finalView);
            return;
        }
        Scene buffer = buffer();
        event.put("screen", viewer.screen(buffer));
        event.put("frames", viewer.frames);
        event.put("in_window", awaitsKeys);
        if (game.wantsPictures) {
            event.put("places", Viewer.placesOf(viewer.shown));
            event.put("pictures", Map.of(
                    "shown", viewer.shown.png(true), "shown_shapes", viewer.shown.png(false),
                    "buffer", buffer.png(true), "shapes", buffer.png(false)));
        }
    }

    @Override
    public void asking() {
        if (trial != null) {
            trial.keep();
        }
        if (handlerBegan >= 0 && !sketch.isLooping()) { // then the window is repainted meanwhile
            viewer.finishFrame(buffer());
        }
    }

    @Override
    public void answered(String text) {
        if (text == null) {
            throw game.exit(0); // nobody is left to close the window
        }
        questions++;
        numberAnswered |= isNumber(text);
        beginTurn();
    }

    @Override
    public void paused() {
        viewer.linger();
    }
}
