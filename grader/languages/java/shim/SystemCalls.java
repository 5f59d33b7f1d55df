package gradershim;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.random.RandomGenerator;

/** Stand-ins for chance, time, exit and other programs. Rewriter explains their names. */
public final class SystemCalls {
    /** Commands that only dress the console, and the shells that Windows runs them in. */
    private static final Set<String> SKIPPED = Set.of("cls", "clear", "pause", "color", "title",
            "mode", "chcp", "stty", "tput", "reset", "cmd", "cmd.exe", "powershell");

    private SystemCalls() {}

    public static double Math_random() {
        return Game.current().chance.next(0).fraction();
    }

    public static double StrictMath_random() {
        return Math_random();
    }

    public static void Collections_shuffle(List<?> list) {
        Collections.shuffle(list, new Dice());
    }

    public static RandomGenerator RandomGenerator_getDefault() {
        return new Dice();
    }

    public static RandomGenerator RandomGenerator_of(String algorithm) {
        return new Dice();
    }

    public static long System_currentTimeMillis() {
        return Game.current().clock.read();
    }

    /** The digits below a millisecond vary too, since some programs use them as chance. */
    public static long System_nanoTime() {
        long millis = System_currentTimeMillis();
        return millis * 1_000_000 + (millis * 0x9E3779B97F4A7C15L >>> 33) % 1_000_000;
    }

    public static void Thread_sleep(long millis) throws InterruptedException {
        Game.current().clock.sleep(millis);
    }

    public static void Thread_sleep(long millis, int nanos) throws InterruptedException {
        Thread_sleep(millis);
    }

    public static void Thread_sleep(Duration length) throws InterruptedException {
        Thread_sleep(Math.max(0, length.toMillis()));
    }

    public static void TimeUnit_sleep(TimeUnit unit, long length) throws InterruptedException {
        Thread_sleep(Math.max(0, unit.toMillis(length)));
    }

    public static Terminal System_console() {
        return new Terminal();
    }

    public static void System_exit(int status) {
        throw Game.current().exit(status);
    }

    public static void Runtime_exit(Runtime runtime, int status) {
        System_exit(status);
    }

    public static void Runtime_halt(Runtime runtime, int status) {
        System_exit(status);
    }

    /** The JVM outlives the game, so the hook would only keep its classes in memory. */
    public static void Runtime_addShutdownHook(Runtime runtime, Thread hook) {}

    public static Process Runtime_exec(Runtime runtime, String command) throws IOException {
        return Runtime_exec(runtime, command.strip().split("\\s+"));
    }

    public static Process Runtime_exec(Runtime runtime, String[] command) throws IOException {
        return ProcessBuilder_start(new ProcessBuilder(command));
    }

    public static Process Runtime_exec(Runtime runtime, String command, String[] environment)
            throws IOException {
        return Runtime_exec(runtime, command);
    }

    public static Process Runtime_exec(Runtime runtime, String[] command, String[] environment)
            throws IOException {
        return Runtime_exec(runtime, command);
    }

    public static Process ProcessBuilder_start(ProcessBuilder builder) throws IOException {
        Game game = Game.current();
        List<String> command = builder.command();
        String line = command.get(command.size() > 2 && command.get(1).equals("-c") ? 2 : 0);
        String name = new File(line.strip().split(" ")[0]).getName().toLowerCase(Locale.ROOT);
        if (SKIPPED.contains(name)) {
            return new Finished();
        }
        game.spoiled = true; // it may leave children that we cannot see
        game.output.send();
        if (builder.redirectInput() == ProcessBuilder.Redirect.INHERIT) {
            builder.redirectInput(new File("/dev/null"));
        }
        return builder.start();
    }

    private static final class Finished extends Process {
        @Override
        public OutputStream getOutputStream() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public InputStream getInputStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public InputStream getErrorStream() {
            return InputStream.nullInputStream();
        }

        @Override
        public int waitFor() {
            return 0;
        }

        @Override
        public int exitValue() {
            return 0;
        }

        @Override
        public void destroy() {}
    }
}
