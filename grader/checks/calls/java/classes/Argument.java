package gradercalls;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Stack;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * A value fitted to a parameter's type: how to write it in Java, how far it was stretched to fit,
 * and how to make it. None of the student's code runs until it is made.
 */
record Argument(String code, int stretch, Argument.Maker maker) {
    interface Maker {
        Object make() throws ReflectiveOperationException;
    }

    /** A method or constructor, with arguments that fit it. */
    record Fitted<T extends Executable>(T target, List<Argument> arguments, int stretch) {
        String code() {
            return "(" + codeOf(arguments) + ")";
        }
    }

    private static final List<Class<?>> COLLECTIONS = List.of(
            ArrayList.class, LinkedHashSet.class, LinkedList.class, HashSet.class, TreeSet.class,
            Stack.class, java.util.ArrayDeque.class, java.util.PriorityQueue.class);
    private static final List<Class<?>> MAPS =
            List.of(LinkedHashMap.class, HashMap.class, TreeMap.class);

    /** The overload that these values fit best, or null. */
    static <T extends Executable> Fitted<T> best(List<T> overloads, List<Value> values, Calls calls) {
        Fitted<T> best = null;
        for (T target : overloads) {
            List<Value> given = values;
            Type[] types = target.getGenericParameterTypes();
            List<Argument> arguments = fitAll(given, types, calls);
            if (arguments == null && target.isVarArgs() && values.size() >= types.length - 1) {
                given = new ArrayList<>(values.subList(0, types.length - 1));
                given.add(new Value('l', "", values.subList(types.length - 1, values.size())));
                arguments = fitAll(given, types, calls);
            }
            if (arguments != null && (best == null || stretchOf(arguments) < best.stretch)) {
                best = new Fitted<>(target, arguments, stretchOf(arguments));
            }
        }
        return best;
    }

    static Object[] makeAll(List<Argument> arguments) throws ReflectiveOperationException {
        Object[] made = new Object[arguments.size()];
        for (int at = 0; at < made.length; at++) {
            made[at] = arguments.get(at).maker.make();
        }
        return made;
    }

    /** Null if it does not fit. */
    static Argument fit(Value value, Type generic, Calls calls) {
        Class<?> type = erased(generic);
        return switch (value.kind()) {
            case 'n' -> type.isPrimitive() ? null : constant("null", 0, null);
            case 'b' -> type == boolean.class || type.isAssignableFrom(Boolean.class)
                    ? constant(String.valueOf(value.text().equals("1")), 0, value.text().equals("1"))
                    : null;
            case 'i', 'f' -> number(value, type);
            case 's' -> text(value.text(), type);
            case 'o' -> object(value, type, calls);
            case 'm' -> map(value, generic, calls);
            default -> type.isArray() ? array(value, generic, calls) : collection(value, generic, calls);
        };
    }

    private static List<Argument> fitAll(List<Value> values, Type[] types, Calls calls) {
        List<Argument> arguments = new ArrayList<>();
        for (int at = 0; values.size() == types.length && at < types.length; at++) {
            arguments.add(fit(values.get(at), types[at], calls));
        }
        return values.size() != types.length || arguments.contains(null) ? null : arguments;
    }

    private static List<Argument> fitEach(List<Value> values, Type type, Calls calls) {
        Type[] types = new Type[values.size()];
        java.util.Arrays.fill(types, type);
        return fitAll(values, types, calls);
    }

    private static Argument constant(String code, int stretch, Object value) {
        return new Argument(code, stretch, () -> value);
    }

    private static Argument number(Value value, Class<?> type) {
        BigDecimal exact = new BigDecimal(value.text());
        boolean isWhole = value.kind() == 'i';
        int bits = isWhole ? exact.toBigInteger().bitLength() : 999;
        int wrapped = type.isPrimitive() ? 0 : 4;
        String code = value.text();
        if (bits < 32 && (type == int.class || type.isAssignableFrom(Integer.class))) {
            return constant(code, wrapped, exact.intValue());
        } else if (bits < 64 && (type == long.class || type.isAssignableFrom(Long.class))) {
            return constant(code + "L", wrapped + 1, exact.longValue());
        } else if (type == double.class || type.isAssignableFrom(Double.class)) {
            double real = exact.doubleValue();
            return constant(String.valueOf(real), wrapped + (isWhole ? 2 : 0), real);
        } else if (type == float.class || type == Float.class) {
            return constant(code + "f", wrapped + 3, exact.floatValue());
        } else if (bits < 16 && (type == short.class || type == Short.class)) {
            return constant("(short) " + code, 8, exact.shortValue());
        } else if (bits < 8 && (type == byte.class || type == Byte.class)) {
            return constant("(byte) " + code, 8, exact.byteValue());
        } else if (isWhole && type == BigInteger.class) {
            return constant("new BigInteger(\"" + code + "\")", 9, exact.toBigInteger());
        }
        return type == BigDecimal.class ? constant("new BigDecimal(\"" + code + "\")", 9, exact) : null;
    }

    private static Argument text(String text, Class<?> type) {
        String escaped = text.replace("\\", "\\\\").replace("\n", "\\n").replace("\t", "\\t");
        String code = '"' + escaped.replace("\"", "\\\"") + '"';
        if (type.isAssignableFrom(String.class)) {
            // Not the pool's copy, so that == on text goes as wrong as it does on typed text.
            return new Argument(code, type == String.class ? 0 : 4, () -> new String(text));
        } else if (text.length() == 1 && (type == char.class || type == Character.class)) {
            return constant("'" + escaped.replace("'", "\\'") + "'", 1, text.charAt(0));
        } else if (type == char[].class) {
            return new Argument(code + ".toCharArray()", 5, text::toCharArray);
        } else if (type == StringBuilder.class) {
            return new Argument("new StringBuilder(" + code + ")", 5, () -> new StringBuilder(text));
        }
        for (Object each : type.isEnum() ? type.getEnumConstants() : new Object[0]) {
            if (((Enum<?>) each).name().equalsIgnoreCase(text)) {
                return constant(Calls.nameOf(type) + "." + ((Enum<?>) each).name(), 2, each);
            }
        }
        return null;
    }

    private static Argument object(Value value, Class<?> type, Calls calls) {
        Class<?> own = calls.classNamed(List.of(value.text()));
        Fitted<Constructor<?>> fitted = own == null || !type.isAssignableFrom(own) ? null
                : best(List.of(own.getDeclaredConstructors()), value.items(), calls);
        if (fitted == null || Modifier.isAbstract(own.getModifiers())) {
            return null;
        }
        fitted.target.setAccessible(true);
        return new Argument("new " + Calls.nameOf(own) + fitted.code(), type == own ? 0 : 4,
                () -> fitted.target.newInstance(makeAll(fitted.arguments)));
    }

    private static Argument array(Value value, Type type, Calls calls) {
        Class<?> component = erased(type).getComponentType();
        List<Argument> items = fitEach(value.items(),
                type instanceof GenericArrayType of ? of.getGenericComponentType() : component, calls);
        if (items == null) {
            return null;
        }
        String inner = codeOf(items).replace("new " + component.getSimpleName() + " {", "{");
        return new Argument("new " + erased(type).getSimpleName() + " {" + inner + "}",
                stretchOf(items), () -> {
                    Object array = Array.newInstance(component, items.size());
                    for (int at = 0; at < items.size(); at++) {
                        Array.set(array, at, items.get(at).maker.make());
                    }
                    return array;
                });
    }

    @SuppressWarnings("unchecked")
    private static Argument collection(Value value, Type type, Calls calls) {
        Class<?> chosen = value.kind() == 'e' && erased(type).isAssignableFrom(LinkedHashSet.class)
                ? LinkedHashSet.class : firstThatIs(COLLECTIONS, type);
        List<Argument> items = fitEach(value.items(), typeArgument(type, 0), calls);
        if (chosen == null || items == null) {
            return null;
        }
        String list = "Arrays.asList(" + codeOf(items) + ")";
        String code = "new " + chosen.getSimpleName() + "<>(" + (items.isEmpty() ? "" : list) + ")";
        if (chosen == Stack.class && !items.isEmpty()) {
            code = "new Stack<>() {{ addAll(" + list + "); }}";
        }
        return new Argument(code, 1 + stretchOf(items), () -> {
            Collection<Object> made = (Collection<Object>) chosen.getConstructor().newInstance();
            java.util.Collections.addAll(made, makeAll(items));
            return made;
        });
    }

    @SuppressWarnings("unchecked")
    private static Argument map(Value value, Type type, Calls calls) {
        Class<?> chosen = firstThatIs(MAPS, type);
        Type[] types = {typeArgument(type, 0), typeArgument(type, 1)};
        List<Argument> all = new ArrayList<>();
        for (Value pair : value.items()) {
            List<Argument> fitted = fitAll(pair.items(), types, calls);
            if (fitted == null) {
                return null;
            }
            all.addAll(fitted);
        }
        if (chosen == null) {
            return null;
        }
        String code = "new " + chosen.getSimpleName() + "<>(Map.of(" + codeOf(all) + "))";
        return new Argument(code, stretchOf(all), () -> {
            Map<Object, Object> made = (Map<Object, Object>) chosen.getConstructor().newInstance();
            Object[] parts = makeAll(all);
            for (int at = 0; at < parts.length; at += 2) {
                made.put(parts[at], parts[at + 1]);
            }
            return made;
        });
    }

    private static Class<?> firstThatIs(List<Class<?>> choices, Type type) {
        for (Class<?> choice : choices) {
            if (erased(type).isAssignableFrom(choice)) {
                return choice;
            }
        }
        return null;
    }

    private static Type typeArgument(Type type, int at) {
        Type[] given = type instanceof ParameterizedType of ? of.getActualTypeArguments() : new Type[0];
        return at < given.length ? given[at] : Object.class;
    }

    private static Class<?> erased(Type type) {
        if (type instanceof ParameterizedType of) {
            return erased(of.getRawType());
        } else if (type instanceof GenericArrayType of) {
            return erased(of.getGenericComponentType()).arrayType();
        } else if (type instanceof TypeVariable<?> variable) {
            return erased(variable.getBounds()[0]);
        }
        return type instanceof WildcardType any ? erased(any.getUpperBounds()[0]) : (Class<?>) type;
    }

    private static int stretchOf(List<Argument> arguments) {
        int sum = 0;
        for (Argument argument : arguments) {
            sum += argument.stretch;
        }
        return sum;
    }

    private static String codeOf(List<Argument> arguments) {
        List<String> codes = new ArrayList<>();
        for (Argument argument : arguments) {
            codes.add(argument.code);
        }
        return String.join(", ", codes);
    }
}
