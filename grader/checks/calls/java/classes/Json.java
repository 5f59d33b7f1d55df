package gradercalls;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Writes results in the form that values.py describes. */
final class Json {
    private static final int MOST_ITEMS = 20_000;
    private static final int DEEPEST = 8;

    private Json() {}

    static String quoted(String text) {
        StringBuilder out = new StringBuilder("\"");
        for (char letter : text.toCharArray()) {
            if (letter < ' ' || letter > '~' || letter == '"' || letter == '\\') {
                out.append("\\u").append(Integer.toHexString(0x10000 + letter).substring(1));
            } else {
                out.append(letter);
            }
        }
        return out.append('"').toString();
    }

    static String of(Object value) {
        return of(value, 0);
    }

    private static String of(Object value, int depth) {
        if (value instanceof Float) {
            return tagged("float32", value.toString());
        } else if (value instanceof BigInteger big && big.bitLength() >= 4000) {
            return tagged("huge", quoted((big.signum() < 0 ? "-0x" : "0x") + big.abs().toString(16)));
        } else if (value == null || value instanceof Boolean
                || value instanceof Number && value.getClass().getClassLoader() == null) {
            return String.valueOf(value);
        } else if (value instanceof CharSequence || value instanceof Character) {
            return quoted(value.toString());
        } else if (value instanceof Enum<?> constant) {
            return tagged("enum", quoted(constant.name()));
        } else if (depth > DEEPEST) {
            return quoted("...");
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), depth);
        }
        List<String> items = new ArrayList<>();
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(Array.getLength(value), MOST_ITEMS); at++) {
                items.add(of(Array.get(value, at), depth + 1));
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> pair : map.entrySet()) {
                items.add(of(new Object[] {pair.getKey(), pair.getValue()}, depth));
            }
            return tagged("dict", items.toString());
        } else if (value instanceof java.util.Collection<?> collection) {
            Iterator<?> each = collection.iterator();
            while (each.hasNext() && items.size() < MOST_ITEMS) {
                items.add(of(each.next(), depth + 1));
            }
        } else {
            return object(value, depth);
        }
        return value instanceof Set ? tagged("set", items.toString()) : items.toString();
    }

    /** A fault in one of its views belongs to whichever step asks for that. */
    private static String object(Object value, int depth) {
        Class<?> type = value.getClass();
        List<String> fields = new ArrayList<>();
        String text = "null";
        try {
            for (Field field : type.isRecord() ? type.getDeclaredFields() : type.getFields()) {
                if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                    fields.add(quoted(field.getName()) + ":" + of(field.get(value), depth + 3));
                }
            }
            if (type.getMethod("toString").getDeclaringClass() != Object.class) {
                text = of(value.toString());
            }
        } catch (ReflectiveOperationException | RuntimeException | StackOverflowError fault) {
            text = "null";
        }
        return tagged("object", "{\"class\":" + quoted(type.getSimpleName()) + ",\"text\":" + text
                + ",\"fields\":{" + String.join(",", fields) + "}}");
    }

    private static String tagged(String tag, String json) {
        return "{\"" + tag + "\":" + json + "}";
    }
}
