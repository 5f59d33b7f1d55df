package gradershim;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/** One run of the student's program: its input, output, chance, clock and ending. */
final class Game {
    private static final int INPUT_MILLIS = 3000;
    private static final int MOST_UNWINDINGS = 50;
    private static final int POLLS_BEFORE_WAITING = 200;

    /** Threads that caught every attempt to unwind them, and now sleep for ever. */
    static final Set<Thread> PARKED = ConcurrentHashMap.newKeySet();

    private static volatile Game current;

    /** Unwinds a thread whose game has ended. */
    @SuppressWarnings("serial")
    static final class Over extends Error {
        Over() {
            super(null, null, false, false);
        }
    }

    /** A sketch's window, which has a part in every turn. */
    interface Window {
        /** Adds what can be seen to the event that closes a turn. */
        void describe(Map<String, Object> event);

        /** The program is about to wait for an answer from a dialog or the console. */
        void asking();

        void answered(String text);

        /** The program has stopped to show a message dialog. */
        void paused();
    }

    final Chance chance;
    final Clock clock;
    final Output output = new Output();
    final String[] arguments;
    final long cpuMillis;
    final boolean wantsPictures;
    final CountDownLatch ended = new CountDownLatch(1);
    Thread mainThread;
    Window window;
    boolean inputClosed;
    volatile boolean spoiled;
    volatile boolean waiting;
    /** Goes up whenever the program has earned a new allowance of CPU time. */
    volatile long progress;

    private final Object keyboard = new Object();
    private volatile Map<String, Object> ending;
    private byte[] typed = {};
    private int position;
    private boolean inputEnded;
    private int polls;
    private int unwindings;

    Game(String[] command) {
        long seed = Long.parseLong(command[1]);
        cpuMillis = Long.parseLong(command[2]);
        wantsPictures = command[3].equals("1");
        chance = new Chance(seed);
        chance.loadTape(command, 6);
        clock = new Clock(this, Long.parseLong(command[4]));
        String[] ended = decode(command[5]).split("\0", -1);
        arguments = Arrays.copyOf(ended, ended.length - 1);
        current = this;
    }

    /** The game being played. A thread that asks after it has ended is unwound instead. */
    static Game current() {
        Game game = current;
        if (game.isOver()) {
            throw game.unwind();
        }
        return game;
    }

    boolean isOver() {
        return ending != null;
    }

    /** The first ending stands. */
    synchronized void end(String how, Map<String, Object> details) {
        if (ending == null) {
            Map<String, Object> event = Wire.event("end");
            event.put("how", how);
            event.putAll(details);
            ending = event;
            ended.countDown();
        }
    }

    Over exit(int status) {
        end("exited", Map.of("status", status));
        return unwind();
    }

    /** Gives up on a program that may well be right, so that a person looks at it. */
    Over cannotPlay(String reason) {
        end("stalled", Map.of("error", reason));
        return unwind();
    }

    Over unwind() {
        if (++unwindings > MOST_UNWINDINGS) {
            PARKED.add(Thread.currentThread());
            while (true) {
                Thread.interrupted();
                LockSupport.park();
            }
        }
        return new Over();
    }

    /** Closes the last turn. */
    void report() {
        ending.put("spoiled", spoiled);
        send(ending);
    }

    private void send(Map<String, Object> event) {
        event.put("draws", chance.takeReport());
        if (window != null) {
            window.describe(event);
        }
        output.sendWith(Wire.encode(event));
    }

    /** Closes a turn, and returns what is typed next, or null at the end of input. */
    String await(String wants, List<String> options) {
        synchronized (keyboard) {
            if (isOver()) {
                throw unwind();
            }
            if (inputEnded) {
                return null;
            }
            Map<String, Object> event = Wire.event("wait");
            event.put("wants", wants);
            event.put("options", options);
            waiting = true;
            send(event);
            String[] command = Wire.readCommand();
            progress++;
            waiting = false;
            if (command[0].equals("quit")) {
                window = null;
                throw exit(0);
            }
            clock.advance(INPUT_MILLIS);
            inputEnded = command[0].equals("eof");
            if (inputEnded) {
                return null;
            }
            if (command[2].equals("tape")) {
                chance.loadTape(command, 3);
            }
            return decode(command[1]);
        }
    }

    private static String decode(String word) {
        return new String(HexFormat.of().parseHex(word.substring(1)), StandardCharsets.UTF_8);
    }

    /** Like await, for a question that the program itself puts. */
    String ask(String wants, List<String> options) {
        if (window != null) {
            window.asking();
        }
        String text = await(wants, options);
        if (window != null) {
            window.answered(text);
        }
        return text;
    }

    /** Gives at most one line, as a terminal does, so each of several Scanners gets its own. */
    int read(byte[] buffer, int offset, int length) {
        synchronized (keyboard) {
            if (!fill()) {
                return -1;
            }
            int count = 0;
            while (count < length && position < typed.length) {
                if ((buffer[offset + count++] = typed[position++]) == '\n') {
                    break;
                }
            }
            return count;
        }
    }

    /** A program that keeps asking whether there is input is waiting for some. */
    int available() {
        synchronized (keyboard) {
            if (position == typed.length && ++polls > POLLS_BEFORE_WAITING) {
                fill();
            }
            return typed.length - position;
        }
    }

    private boolean fill() {
        while (position == typed.length) {
            String text = ask("line", List.of());
            if (text == null) {
                return false;
            }
            typed = text.getBytes(StandardCharsets.UTF_8);
            position = polls = 0;
        }
        return true;
    }
}
