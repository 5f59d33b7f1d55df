package gradershim;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.util.List;

/**
 * The host of a sketch. Arguments: the folder of classes, the class, its traits, its named keys.
 */
public final class SketchProgram implements Host.Runner {
    private static final long WARM_UP_MILLIS = 1000;

    private final StudentClasses classes;
    private final String[] arguments;
    private Controls controls;

    private SketchProgram(String[] arguments) throws IOException {
        this.arguments = arguments;
        classes = new StudentClasses(arguments[0]);
    }

    public static void main(String[] arguments) throws IOException {
        try { // so that a machine without fonts is never taken for a crash of the sketch
            Fonts.forSketch(12);
            Class.forName(Sketch.class.getName());
        } catch (LinkageError | InternalError | ClassNotFoundException error) {
            Host.fault(error.getCause() == null ? error : error.getCause());
        }
        SketchProgram program = new SketchProgram(arguments);
        new Host(program.classes, program, WARM_UP_MILLIS).serve();
    }

    @Override
    public void run(Game game, ClassLoader loader) throws ReflectiveOperationException {
        Class<?> type = Class.forName(arguments[1], true, loader);
        if (controls == null) {
            controls = new Controls(
                    type, classes.inheritedFields, List.of(arguments[2].split(",")), arguments[3]);
        }
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        Stage stage = new Stage(game, (Sketch) constructor.newInstance(), controls.countsFrames);
        new Operator(stage, controls).play();
        throw game.exit(0);
    }
}
