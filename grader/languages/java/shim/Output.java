package gradershim;

import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** What a game has printed and the grader has not yet been sent. */
final class Output extends ByteArrayOutputStream {
    private static final int MOST_HELD = 1 << 16;

    private byte[] echo;
    private int echoStart;

    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
        super.write(bytes, offset, length);
        if (echo != null && count >= echoStart + echo.length) {
            if (Arrays.equals(buf, echoStart, count, echo, 0, echo.length)) {
                count = echoStart;
            }
            echo = null;
        }
        if (count > MOST_HELD) {
            send();
        }
    }

    /** Adds the text on lines of its own. */
    synchronized void say(String text) {
        writeBytes(line(count > 0 && buf[count - 1] != '\n' ? "\n" + text : text));
    }

    synchronized boolean endsWithLine(String text) {
        byte[] line = line(text);
        return count >= line.length
                && Arrays.equals(buf, count - line.length, count, line, 0, line.length);
    }

    /** Leaves out the next line printed, if it is this one. */
    synchronized void dropEcho(String text) {
        echo = line(text);
        echoStart = count;
    }

    synchronized byte[] since(int mark) {
        return Arrays.copyOfRange(buf, Math.min(mark, count), count);
    }

    synchronized void truncate(int mark) {
        count = Math.min(mark, count);
    }

    synchronized void send() {
        Wire.write(toByteArray());
        count = 0;
        echo = null;
    }

    /** One write for both, so that the grader wakes once. */
    synchronized void sendWith(byte[] event) {
        super.write(event, 0, event.length);
        send();
    }

    private static byte[] line(String text) {
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
