package gradershim;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;

/** Standard input and output. They hold no state, since the JDK may keep them between games. */
final class Streams {
    private static final InputStream KEYBOARD = new InputStream() {
        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            return length == 0 ? 0 : open().read(buffer, offset, length);
        }

        @Override
        public int available() throws IOException {
            return open().available();
        }

        @Override
        public void close() {
            Game.current().inputClosed = true;
        }

        private Game open() throws IOException {
            Game game = Game.current();
            if (game.inputClosed) {
                throw new IOException("Stream closed");
            }
            return game;
        }
    };

    private static final OutputStream SCREEN = new OutputStream() {
        @Override
        public void write(int value) {
            write(new byte[] {(byte) value}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) {
            Game.current().output.write(bytes, offset, length);
        }
    };

    private Streams() {}

    static void install() {
        System.setIn(KEYBOARD);
        System.setOut(new PrintStream(SCREEN, false, StandardCharsets.UTF_8));
        System.setErr(new PrintStream(SCREEN, false, StandardCharsets.UTF_8));
    }
}
