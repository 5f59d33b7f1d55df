package gradershim;

import java.util.concurrent.atomic.AtomicLong;

/** One game's virtual time, in milliseconds. */
final class Clock {
    final long start;

    private final Game game;
    private final AtomicLong now;
    private long readings;

    Clock(Game game, long startSeconds) {
        this.game = game;
        start = startSeconds * 1000;
        now = new AtomicLong(start);
    }

    /** The program's own look at the time, which moves it on so that a busy wait ends. */
    long read() {
        readings++;
        return now.incrementAndGet();
    }

    long peek() {
        return now.get();
    }

    long readings() {
        return readings;
    }

    void advance(long millis) {
        now.addAndGet(millis);
    }

    /** A background thread, such as a countdown, must not race ahead of the main one. */
    void sleep(long millis) throws InterruptedException {
        if (millis < 0) {
            throw new IllegalArgumentException("timeout value is negative");
        }
        if (Thread.interrupted()) {
            throw new InterruptedException("sleep interrupted");
        }
        long until = peek() + Math.min(millis, Integer.MAX_VALUE);
        while (Thread.currentThread() != game.mainThread && peek() < until && mainSetsThePace()) {
            Thread.sleep(1);
            Game.current();
        }
        advance(Math.max(0, until - peek()));
    }

    private boolean mainSetsThePace() {
        return game.waiting || game.mainThread.getState() == Thread.State.RUNNABLE;
    }
}
