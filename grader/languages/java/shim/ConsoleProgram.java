package gradershim;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;

/** The host of an ordinary Java program. Arguments: the folder of classes, and the main class. */
public final class ConsoleProgram implements Host.Runner {
    private static final long WARM_UP_MILLIS = 300;

    private final String mainClass;

    private ConsoleProgram(String mainClass) {
        this.mainClass = mainClass;
    }

    public static void main(String[] arguments) throws IOException {
        new Host(new StudentClasses(arguments[0]), new ConsoleProgram(arguments[1]), WARM_UP_MILLIS)
                .serve();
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
        main.invoke(instance, main.getParameterCount() == 0 ? null : new Object[] {new String[0]});
    }
}
