package gradershim;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** The host of an ordinary program. Arguments: its folder of classes, its main class, libraries. */
public final class ConsoleProgram implements Host.Runner {
    private static final long WARM_UP_MILLIS = 300;

    private final String mainClass;

    private ConsoleProgram(String mainClass) {
        this.mainClass = mainClass;
    }

    public static void main(String[] arguments) throws IOException {
        String[] libraries = Arrays.copyOfRange(arguments, 2, arguments.length);
        StudentClasses classes = new StudentClasses(arguments[0], libraries);
        new Host(classes, new ConsoleProgram(arguments[1]), WARM_UP_MILLIS).serve();
    }

    /** Accepts each form of main that the newest Java does: static or not, with or without args. */
    @Override
    public void run(Game game, ClassLoader classes) throws ReflectiveOperationException {
        Class<?> type = Class.forName(mainClass, true, classes);
        Method main;
        try {
            main = type.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException takesNoArguments) {
            main = type.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {game.arguments});
    }
}
