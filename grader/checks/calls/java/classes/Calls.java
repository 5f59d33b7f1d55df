package gradercalls;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * The harness of a Java program. See ../../harness.py. A request is a list of the kind of call,
 * the names that will do, the class to look in, the object's variable and the arguments.
 */
public final class Calls {
    private static final Set<Class<?>> ACCIDENTS = Set.of(NullPointerException.class,
            ArrayIndexOutOfBoundsException.class, ClassCastException.class,
            NegativeArraySizeException.class, StackOverflowError.class, OutOfMemoryError.class);

    private final InputStream keyboard = System.in;
    private final PrintStream screen = System.out;
    private final ClassLoader loader;
    private final List<Class<?>> classes = new ArrayList<>();
    private Object subject;
    private Object[] arguments;

    /** The names are of the program's top-level classes, the likeliest first. */
    public Calls(ClassLoader loader, String... names) throws ClassNotFoundException {
        this.loader = loader;
        for (String name : names) {
            classes.add(Class.forName(name, false, loader));
        }
        for (int at = 0; at < classes.size(); at++) {
            classes.addAll(List.of(classes.get(at).getDeclaredClasses()));
        }
    }

    public void serve() throws IOException, ReflectiveOperationException {
        screen.print("\2{}\n");
        for (String line = readLine(); line != null; line = readLine()) {
            List<Value> request = Value.read(List.of(line.split(" ")).iterator()).items();
            List<String> names = request.get(1).texts();
            String variable = request.get(3).text();
            List<Value> values = request.get(4).items();
            arguments = null;
            try {
                switch (request.get(0).text()) {
                    case "new" -> construct(names, variable, values);
                    case "method" -> callMethod(names, variable, values);
                    default -> callFunction(names, request.get(2).text(), values);
                }
            } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
                tellOf(thrown);
            }
            if (arguments != null) {
                tell("after", Json.of(arguments));
            }
            System.out.flush();
            tell("done", "true");
        }
    }

    static String nameOf(Class<?> type) {
        Class<?> outer = type.getEnclosingClass();
        return (outer == null ? "" : nameOf(outer) + ".") + type.getSimpleName();
    }

    Class<?> classNamed(List<String> names) {
        for (String name : names) {
            for (Class<?> type : classes) {
                if (type.getSimpleName().equals(name)) {
                    return type;
                }
            }
        }
        return null;
    }

    private void construct(List<String> names, String variable, List<Value> values)
            throws ReflectiveOperationException {
        Class<?> type = classNamed(names);
        if (type == null) {
            List<String> offered = new ArrayList<>();
            for (Class<?> each : classes) {
                offered.add(each.getSimpleName());
            }
            tell("missing", Json.of(offered));
            return;
        }
        if (Modifier.isAbstract(type.getModifiers())
                || type.isMemberClass() && !Modifier.isStatic(type.getModifiers())) {
            tell("unsupported", Json.of(nameOf(type) + " is abstract, or an inner class"));
            return;
        }
        Argument.Fitted<Constructor<?>> fitted = fit(List.of(type.getDeclaredConstructors()), values);
        if (fitted != null) {
            String name = nameOf(type);
            begin(type.getSimpleName(), name + " " + variable + " = new " + name + fitted.code(),
                    fitted.arguments());
            subject = fitted.target().newInstance(arguments);
        }
    }

    private void callFunction(List<String> names, String within, List<Value> values)
            throws ReflectiveOperationException {
        Class<?> named = classNamed(List.of(within));
        List<Method> all = new ArrayList<>();
        for (Class<?> type : named == null ? classes : List.of(named)) {
            all.addAll(methodsOf(type));
        }
        Argument.Fitted<Method> fitted = choose(all, List.of(), names, values);
        if (fitted == null) {
            return;
        }
        Class<?> type = fitted.target().getDeclaringClass();
        if (Modifier.isStatic(fitted.target().getModifiers())) {
            invoke(fitted, nameOf(type), () -> null);
            return;
        }
        Argument owner = Argument.fit(new Value('o', type.getSimpleName(), List.of()), type, this);
        if (owner == null) {
            tell("unfit", Json.of(signatureOf(fitted.target()) + ", which is not static"));
        } else {
            invoke(fitted, owner.code(), owner.maker());
        }
    }

    private void callMethod(List<String> names, String variable, List<Value> values)
            throws ReflectiveOperationException {
        List<Method> methods = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (Class<?> type = subject.getClass(); type != null; type = type.getSuperclass()) {
            methods.addAll(methodsOf(type));
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isPrivate(field.getModifiers()) && field.trySetAccessible()) {
                    fields.add(field);
                }
            }
        }
        methods.addAll(List.of(subject.getClass().getMethods())); // an interface's defaults too
        methods.removeIf(method -> Modifier.isPrivate(method.getModifiers()) || method.isBridge());
        for (Field field : named(methods, names).isEmpty() ? fields : List.<Field>of()) {
            String code = variable + "." + field.getName();
            Argument value = values.size() == 1 && names.contains(field.getName() + "=")
                    ? Argument.fit(values.get(0), field.getGenericType(), this) : null;
            if (value != null && !Modifier.isFinal(field.getModifiers())) {
                begin(field.getName() + "=", code + " = " + value.code(), List.of(value));
                field.set(subject, arguments[0]);
                return;
            } else if (values.isEmpty() && names.contains(field.getName())) {
                begin(field.getName(), code, List.of());
                tell("form", "\"attribute\"");
                tell("value", Json.of(field.get(subject)));
                return;
            }
        }
        Argument.Fitted<Method> fitted = choose(methods, fields, names, values);
        if (fitted != null) {
            invoke(fitted, variable, () -> subject);
        }
    }

    private static List<Method> methodsOf(Class<?> type) {
        List<Method> methods = new ArrayList<>(List.of(type.getDeclaredMethods()));
        methods.removeIf(method -> method.isSynthetic() || !method.trySetAccessible());
        methods.sort(Comparator.comparing(Method::toString)); // the JVM promises no order
        return methods;
    }

    /** The overloads of the first of the names that any method has. */
    private static List<Method> named(List<Method> methods, List<String> names) {
        List<Method> found = new ArrayList<>();
        for (int at = 0; at < names.size() && found.isEmpty(); at++) {
            for (Method method : methods) {
                if (method.getName().equals(names.get(at))) {
                    found.add(method);
                }
            }
        }
        return found;
    }

    private Argument.Fitted<Method> choose(
            List<Method> methods, List<Field> fields, List<String> names, List<Value> values) {
        if (!named(methods, names).isEmpty()) {
            return fit(named(methods, names), values);
        }
        Set<String> offered = new TreeSet<>();
        for (Method method : methods) {
            if (method.getDeclaringClass().getClassLoader() == loader) {
                offered.add(method.getName());
            }
        }
        fields.forEach(field -> offered.add(field.getName()));
        tell("missing", Json.of(offered.toArray()));
        return null;
    }

    private <T extends Executable> Argument.Fitted<T> fit(List<T> overloads, List<Value> values) {
        Argument.Fitted<T> fitted = Argument.best(overloads, values, this);
        if (fitted == null) {
            tell("unfit", Json.of(signatureOf(overloads.get(0))));
        } else {
            fitted.target().trySetAccessible();
        }
        return fitted;
    }

    private static String signatureOf(Executable target) {
        List<String> types = new ArrayList<>();
        for (java.lang.reflect.Type type : target.getGenericParameterTypes()) {
            types.add(type.getTypeName());
        }
        return (target.getName() + "(" + String.join(", ", types) + ")").replaceAll("\\w+[.$](?=\\w)", "");
    }

    private void invoke(Argument.Fitted<Method> fitted, String ownerCode, Argument.Maker owner)
            throws ReflectiveOperationException {
        String name = fitted.target().getName();
        begin(name, ownerCode + "." + name + fitted.code(), fitted.arguments());
        Object value = fitted.target().invoke(owner.make(), arguments);
        tell("value", value != null && value == subject ? "{\"self\":null}" : Json.of(value));
    }

    private void begin(String name, String code, List<Argument> given)
            throws ReflectiveOperationException {
        tell("name", Json.of(name));
        tell("code", Json.of(code));
        arguments = Argument.makeAll(given);
        tell("before", Json.of(arguments));
    }

    private void tellOf(Throwable thrown) {
        Throwable error = thrown;
        while (error.getCause() != null && (error instanceof InvocationTargetException
                || error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        // The host knows best what these mean: an exit, a lack of memory, a missing library.
        if (error instanceof Error fatal && !(error instanceof AssertionError)
                && error.getClass().getClassLoader() != loader) {
            throw fatal;
        }
        List<String> types = new ArrayList<>();
        for (Class<?> type = error.getClass(); type != null; type = type.getSuperclass()) {
            types.add(type.getSimpleName());
        }
        StackTraceElement[] frames = error.getStackTrace();
        String where = "";
        for (int at = frames.length - 1; at >= 0; at--) {
            if (isStudents(frames[at])) {
                where = frames[at].getFileName() + ":" + frames[at].getLineNumber();
            }
        }
        String message = error.getMessage() == null ? "" : error.getMessage();
        boolean deliberate = frames.length > 0 && isStudents(frames[0])
                && !ACCIDENTS.contains(error.getClass()) && !message.equals("/ by zero");
        tell("raised", "{\"types\":" + Json.of(types) + ",\"where\":" + Json.of(where)
                + ",\"message\":" + Json.of(message.substring(0, Math.min(message.length(), 300)))
                + ",\"deliberate\":" + deliberate + "}");
    }

    private boolean isStudents(StackTraceElement frame) {
        for (Class<?> type : classes) {
            if ((frame.getClassName() + "$").startsWith(type.getName() + "$")) {
                return true;
            }
        }
        return false;
    }

    private void tell(String key, String json) {
        screen.print("\2{\"" + key + "\":" + json + "}\n");
    }

    /** A byte at a time, so that no line meant for the student's Scanner is taken. */
    private String readLine() throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int next = keyboard.read(); next != '\n'; next = keyboard.read()) {
            if (next < 0) {
                return null;
            }
            line.write(next);
        }
        return line.toString();
    }
}
