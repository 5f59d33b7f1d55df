package gradertests;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.List;

/**
 * Runs JUnit. See running.py. The request is three lists: the classes of tests, the classes under
 * test, and the tests to leave out. with_junit.py adds a class Runner for JUnit 4 or 5.
 */
public final class GraderTests {
    private static final InputStream KEYBOARD = System.in;
    private static final PrintStream SCREEN = System.out;
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static String secret;
    private static List<String> tests, tested, leftOut;

    public static void main(String[] arguments) throws Exception {
        String[] request = readLine().split(" ", -1);
        secret = request[0];
        tests = Arrays.asList(request[1].split(","));
        tested = Arrays.asList(request[2].split(","));
        leftOut = Arrays.asList(request[3].split(","));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(PRINTED, true));
        System.setErr(new PrintStream(new ByteArrayOutputStream()));
        Class<?>[] classes = new Class<?>[tests.size()];
        for (int at = 0; at < classes.length; at++) {
            classes[at] = Class.forName(tests.get(at), false, GraderTests.class.getClassLoader());
        }
        Runner.run(classes);
        tell("\"done\":true");
    }

    static String nameOf(String owner, String method) {
        return owner.replaceAll(".*[.$]", "") + "." + method.replaceAll("[\\[(].*", "");
    }

    static boolean isWanted(String name) {
        return !leftOut.contains(name);
    }

    static void started(String name, String variant) {
        tell("\"started\":" + quoted(name) + ",\"case\":" + quoted(variant));
        readLine();
        PRINTED.reset();
    }

    /** A failed assumption is a skip only where the tests make it. */
    static void finished(String outcome, Throwable error) {
        boolean failed = error != null && (outcome.equals("failed") || !placeIn(tested, error).isEmpty());
        tell("\"finished\":" + (failed ? "\"failed\"," + described(error) : quoted(outcome)));
    }

    static void unloaded(Throwable error) {
        tell("\"unloaded\":true," + described(error));
    }

    private static String described(Throwable thrown) {
        Throwable error = thrown;
        if (error.getClass().getName().startsWith("gradershim.")) {
            throw (Error) error; // the program has exited
        }
        while (error instanceof ExceptionInInitializerError && error.getCause() != null) {
            error = error.getCause();
        }
        String[] inTests = (placeIn(tests, error) + ":0").split(":");
        String printed = PRINTED.toString();
        return "\"type\":" + quoted(error.getClass().getSimpleName())
                + ",\"message\":" + quoted(error.getMessage() == null ? "" : error.getMessage())
                + ",\"file\":" + quoted(inTests[0]) + ",\"line\":" + inTests[1]
                + ",\"where\":" + quoted(placeIn(tested, error))
                + ",\"printed\":" + quoted(printed.substring(Math.max(0, printed.length() - 600)));
    }

    private static String placeIn(List<String> classes, Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classes.contains(frame.getClassName().replaceAll("[$].*", ""))) {
                return frame.getFileName() + ":" + frame.getLineNumber();
            }
        }
        return "";
    }

    private static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char letter : text.substring(0, Math.min(text.length(), 600)).toCharArray()) {
            out.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
        }
        return out.append('"').toString();
    }

    private static void tell(String fields) {
        SCREEN.print("\2" + secret + "{" + fields + "}\n");
    }

    private static String readLine() {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        try {
            for (int next = KEYBOARD.read(); next != '\n' && next >= 0; next = KEYBOARD.read()) {
                line.write(next);
            }
        } catch (IOException closed) {
            throw new java.io.UncheckedIOException(closed);
        }
        return line.toString();
    }
}
