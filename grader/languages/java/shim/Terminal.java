package gradershim;

import java.io.BufferedReader;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** Stands in for java.io.Console. */
public final class Terminal {
    public Charset charset() {
        return StandardCharsets.UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    public Reader reader() {
        return new InputStreamReader(System.in, charset());
    }

    public PrintWriter writer() {
        return new PrintWriter(System.out, true, charset());
    }

    public Terminal format(String format, Object... values) {
        System.out.printf(format, values);
        return this;
    }

    public Terminal printf(String format, Object... values) {
        return format(format, values);
    }

    public String readLine() {
        try {
            return new BufferedReader(reader()).readLine();
        } catch (IOException error) {
            throw new IOError(error);
        }
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public char[] readPassword(String format, Object... values) {
        return format(format, values).readPassword();
    }

    public void flush() {}
}
