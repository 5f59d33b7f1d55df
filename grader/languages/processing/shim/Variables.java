package gradershim;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import processing.core.PVector;

/** A fingerprint of the sketch's own variables, which tells whether anything has happened. */
final class Variables {
    private static final int DEEPEST = 4;
    private static final int MOST_OBJECTS = 2000;

    private final Sketch sketch;
    private final ClassLoader student;
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private int objectsLeft;

    Variables(Sketch sketch) {
        this.sketch = sketch;
        student = sketch.getClass().getClassLoader();
    }

    long fingerprint() {
        objectsLeft = MOST_OBJECTS;
        return of(sketch, 0);
    }

    private long of(Object value, int depth) {
        if (value == null || depth > DEEPEST || objectsLeft-- < 0 || value == sketch && depth > 0) {
            return 0;
        }
        if (value instanceof Number || value instanceof String || value instanceof Boolean
                || value instanceof Character || value instanceof PVector) {
            return value.hashCode();
        }
        if (value instanceof CharSequence || value instanceof Enum) {
            return value.toString().hashCode();
        }
        long hash = 1;
        if (value.getClass().getClassLoader() == student) {
            for (Field field : fieldsOf(value.getClass())) {
                try {
                    hash = Mark.mix(hash, of(field.get(value), depth + 1));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        } else if (value instanceof Object[] items) {
            return of(Arrays.asList(items), depth);
        } else if (value instanceof Map<?, ?> map) {
            return of(map.values(), depth);
        } else if (value instanceof Iterable<?> items) {
            for (Object item : items) {
                hash = Mark.mix(hash, of(item, depth + 1));
            }
        } else if (value.getClass().isArray()) {
            return Arrays.deepHashCode(new Object[] {value});
        }
        return hash;
    }

    private List<Field> fieldsOf(Class<?> type) {
        List<Field> found = fields.get(type);
        if (found == null) {
            found = new ArrayList<>();
            for (Class<?> own = type; own.getClassLoader() == student; own = own.getSuperclass()) {
                for (Field field : own.getDeclaredFields()) {
                    if (!field.isSynthetic()) {
                        field.setAccessible(true);
                        found.add(field);
                    }
                }
            }
            fields.put(type, found);
        }
        return found;
    }
}
