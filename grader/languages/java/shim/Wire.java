package gradershim;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;

/** The line to the grader: commands in, output and events out. See play/protocol.py. */
final class Wire {
    private static final OutputStream OUT = new FileOutputStream(FileDescriptor.out);
    private static final BufferedReader IN = new BufferedReader(
            new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8));

    private Wire() {}

    static String[] readCommand() {
        try {
            String line = IN.readLine();
            if (line != null) {
                return line.split(" ");
            }
        } catch (IOException graderHasGone) {
            // The same as the end of its commands.
        }
        System.exit(0);
        throw new AssertionError();
    }

    static void write(byte[] bytes) {
        try {
            OUT.write(bytes);
        } catch (IOException graderHasGone) {
            Runtime.getRuntime().halt(0);
        }
    }

    static Map<String, Object> event(String name) {
        Map<String, Object> event = new LinkedHashMap<>();
        event.put("event", name);
        return event;
    }

    static byte[] encode(Map<String, Object> event) {
        StringBuilder json = new StringBuilder("\033_grader:");
        append(json, event);
        return json.append("\033\\").toString().getBytes(StandardCharsets.UTF_8);
    }

    /** A byte array stands for a string that needs no escapes, which saves scanning pictures. */
    private static void append(StringBuilder json, Object value) {
        if (value instanceof Map<?, ?> map) {
            json.append('{');
            String comma = "";
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                json.append(comma).append('"').append(entry.getKey()).append("\":");
                append(json, entry.getValue());
                comma = ",";
            }
            json.append('}');
        } else if (value instanceof Collection<?> items) {
            json.append('[');
            String comma = "";
            for (Object item : items) {
                append(json.append(comma), item);
                comma = ",";
            }
            json.append(']');
        } else if (value instanceof byte[] plain) {
            json.append('"').append(new String(plain, StandardCharsets.ISO_8859_1)).append('"');
        } else if (value instanceof String text) {
            json.append('"');
            for (char c : text.toCharArray()) {
                if (c < ' ' || c == '"' || c == '\\') {
                    json.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
                } else {
                    json.append(c);
                }
            }
            json.append('"');
        } else {
            json.append(value);
        }
    }
}
