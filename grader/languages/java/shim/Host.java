package gradershim;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/** Plays one program many times in one JVM, each time with fresh classes. */
final class Host extends ThreadGroup {
    private static final long STACK_BYTES = 2 << 20;
    private static final long LOOK_EVERY_MILLIS = 40;
    private static final long UNWINDING_MILLIS = 200;
    private static final int MOST_PARKED_THREADS = 20;
    private static final int LONGEST_ERROR = 500;

    /** How a kind of program is run, on the game's main thread. */
    interface Runner {
        void run(Game game, ClassLoader classes) throws Throwable;
    }

    private final StudentClasses classes;
    private final Runner runner;
    private final Properties properties = (Properties) System.getProperties().clone();
    private final Locale locale = Locale.getDefault();
    private long warmUpMillis;
    private volatile Throwable threadFailure;
    private byte[] memoryForReporting = new byte[1 << 20];

    /** The first game gets {@code warmUpMillis} more, since it also pays for loading the JDK. */
    Host(StudentClasses classes, Runner runner, long warmUpMillis) {
        super("main");
        this.classes = classes;
        this.runner = runner;
        this.warmUpMillis = warmUpMillis;
    }

    void serve() {
        try {
            Wire.write(Wire.encode(Wire.event("ready")));
            while (true) {
                play(new Game(Wire.readCommand()));
            }
        } catch (IOException | InterruptedException | RuntimeException error) {
            fault(error);
        }
    }

    static void fault(Throwable error) {
        Map<String, Object> event = Wire.event("fault");
        StackTraceElement[] trace = error.getStackTrace();
        event.put("message", error + (trace.length > 0 ? " at " + trace[0] : ""));
        Wire.write(Wire.encode(event));
        Runtime.getRuntime().halt(1);
    }

    private void play(Game game) throws IOException, InterruptedException {
        resetSharedState();
        ClassLoader loader = classes.freshLoader();
        game.mainThread = new Thread(this, null, "main", STACK_BYTES) {
            @Override
            public void run() {
                runToEnd(game, loader);
            }
        };
        game.mainThread.setContextClassLoader(loader);
        game.mainThread.start();
        superviseUntilOver(game);
        if (!game.spoiled) {
            game.spoiled = !threadsHaveGone() || Game.PARKED.size() > MOST_PARKED_THREADS;
        }
        game.report();
        warmUpMillis = 0;
    }

    private void resetSharedState() {
        System.setProperties((Properties) properties.clone());
        Locale.setDefault(locale);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
        threadFailure = null;
        Streams.install();
    }

    private void runToEnd(Game game, ClassLoader loader) {
        try {
            runner.run(game, loader);
            while (joinAnotherThread()) {
                Game.current();
            }
            if (threadFailure != null) {
                throw threadFailure;
            }
            game.end("exited", Map.of());
        } catch (Throwable error) {
            crash(game, error);
        }
    }

    /** As in a JVM of its own, the program lasts until its last ordinary thread has finished. */
    private boolean joinAnotherThread() throws InterruptedException {
        Thread.interrupted();
        for (Thread thread : threads()) {
            if (thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
                return true;
            }
        }
        return false;
    }

    /** The other threads play on, as they would. It is a crash only if the program then ends. */
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (!(error instanceof Game.Over)) {
            threadFailure = error;
        }
    }

    private void crash(Game game, Throwable thrown) {
        Throwable error = thrown;
        while (error.getCause() != null && (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        if (game.isOver()) {
            return;
        }
        if (error instanceof VirtualMachineError) { // it may have struck inside the JDK's own code
            memoryForReporting = null;
            game.spoiled = true;
        }
        String text = error.toString();
        text = text.substring(0, Math.min(text.length(), LONGEST_ERROR));
        if (needsWhatWeLack(error) || cameFromOurCode(error)) {
            String reason = "The program does something that the grader cannot follow, such as "
                    + "opening a window or playing sound (" + text.strip().split("\n")[0] + ").";
            game.end("stalled", Map.of("error", reason));
        } else {
            game.end("crashed", Map.of("status", 1, "error", text, "where", classes.where(error)));
        }
    }

    /** Whether the same code could have run without this error on the student's own machine. */
    private static boolean needsWhatWeLack(Throwable error) {
        for (Throwable cause = error; cause != null; cause = cause.getCause()) {
            String name = cause.getClass().getName();
            if (cause instanceof LinkageError || name.equals("java.awt.HeadlessException")
                    || name.equals("java.awt.AWTException") || name.equals("java.awt.AWTError")) {
                return true;
            }
            for (StackTraceElement frame : cause.getStackTrace()) {
                if (frame.getClassName().startsWith("javax.sound.")) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Dice and FileCalls throw as the library does. Anything else in a stand-in is our fault. */
    private boolean cameFromOurCode(Throwable error) {
        if (error instanceof VirtualMachineError) {
            return false;
        }
        for (StackTraceElement frame : error.getStackTrace()) {
            String name = frame.getClassName();
            if (classes.has(name)) {
                return false;
            }
            if (name.startsWith("gradershim.") && !name.equals(Dice.class.getName())
                    && !name.startsWith(FileCalls.class.getName())) {
                return true;
            }
        }
        return false;
    }

    /** Most turns are over before the second look, so CPU time is seldom measured at all. */
    private void superviseUntilOver(Game game) throws InterruptedException {
        long progress = -1;
        long cpuAtStart = -1;
        while (!game.ended.await(LOOK_EVERY_MILLIS, TimeUnit.MILLISECONDS)) {
            if (game.waiting || game.progress != progress) {
                progress = game.progress;
                cpuAtStart = -1;
            } else if (cpuAtStart < 0) {
                cpuAtStart = cpuMillis();
            } else if (cpuMillis() - cpuAtStart > game.cpuMillis + warmUpMillis) {
                game.spoiled = true;
                game.window = null; // it is still being drawn on
                game.end("hung", Map.of());
            }
        }
    }

    private long cpuMillis() {
        long nanos = 0;
        for (Thread thread : threads()) {
            nanos += Math.max(
                    0, ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()));
        }
        return nanos / 1_000_000;
    }

    private boolean threadsHaveGone() throws InterruptedException {
        for (int waited = 0; waited < UNWINDING_MILLIS; waited++) {
            List<Thread> left = threads();
            if (left.isEmpty()) {
                return true;
            }
            left.get(0).join(1);
        }
        return false;
    }

    /** The program's live threads, without those that the JDK started for itself. */
    private List<Thread> threads() {
        Thread[] all = new Thread[activeCount() + 8];
        int count = enumerate(all);
        List<Thread> found = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            String name = all[i].getName();
            boolean ofTheJdk = name.startsWith("Java2D") || name.startsWith("AWT-")
                    || name.equals("TimerQueue");
            if (!ofTheJdk && !Game.PARKED.contains(all[i])) {
                found.add(all[i]);
            }
        }
        return found;
    }
}
