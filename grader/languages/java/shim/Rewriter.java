package gradershim;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Points a class's uses of chance, time, files, dialogs and the machine at our stand-ins. */
final class Rewriter {
    private static final String SHIM = "gradershim/";

    /** Classes that cannot be extended, or not without a display, are replaced everywhere. */
    private static final Map<String, String> REPLACED = Map.of(
            "java/security/SecureRandom", "Dice$Secure",
            "java/util/concurrent/ThreadLocalRandom", "Dice$Local",
            "java/util/SplittableRandom", "Dice$Splittable",
            "java/io/Console", "Terminal",
            "javax/swing/JFrame", "EmptyFrame",
            "javax/swing/JDialog", "EmptyFrame");

    /** Where one of these is constructed or extended, our subclass is instead. */
    private static final Map<String, String> SUBCLASSED = new HashMap<>(Map.of(
            "java/util/Random", "Dice",
            "java/util/Date", "TimeCalls$Today",
            "processing/core/PApplet", "Sketch"));

    /**
     * Who stands in for a class's methods. A call to Owner.name goes to the static method
     * Owner_name there, if it exists; for an instance method it takes the object first.
     */
    private static final Map<String, String> CALLS = new HashMap<>();
    private static final Map<String, Set<String>> OFFERED = new HashMap<>();

    static {
        standIn("SystemCalls", "java/lang/System", "java/lang/Math", "java/lang/StrictMath",
                "java/lang/Thread", "java/lang/Runtime", "java/lang/ProcessBuilder",
                "java/util/Collections", "java/util/concurrent/TimeUnit",
                "java/util/random/RandomGenerator");
        standIn("TimeCalls", "java/time/Instant", "java/time/LocalDate", "java/time/LocalTime",
                "java/time/LocalDateTime", "java/time/ZonedDateTime", "java/util/Calendar");
        standIn("Dialogs", "javax/swing/JOptionPane", "javax/swing/SwingUtilities",
                "java/awt/EventQueue");
        standIn("FileCalls", "java/nio/file/Path", "java/nio/file/Paths");
        for (String name : new String[] {"File", "FileReader", "FileWriter", "FileInputStream",
                "FileOutputStream", "RandomAccessFile", "PrintWriter", "PrintStream"}) {
            SUBCLASSED.put("java/io/" + name, "FileCalls$Any" + name);
        }
    }

    private static final int INVOKEVIRTUAL = 0xB6;
    private static final int INVOKESPECIAL = 0xB7;
    private static final int INVOKESTATIC = 0xB8;
    private static final int NEW = 0xBB;
    private static final int HANDLE_VIRTUAL = 5;
    private static final int HANDLE_STATIC = 6;
    private static final int HANDLE_NEW = 8;

    private final ClassFile file;
    private final Map<String, ClassFile> own;

    Rewriter(ClassFile file, Map<String, ClassFile> own) {
        this.file = file;
        this.own = own;
    }

    private static void standIn(String shim, String... owners) {
        for (String owner : owners) {
            CALLS.put(owner, shim);
        }
    }

    byte[] rewrite() {
        replaceClasses();
        if (SUBCLASSED.containsKey(file.superclass())) {
            file.setSuperclass(SHIM + SUBCLASSED.get(file.superclass()));
        }
        for (int at : file.instructions) {
            rewriteInstruction(file.body, at);
        }
        for (int index = 1; index < file.constantCount(); index++) {
            if (file.tag(index) == ClassFile.METHOD_HANDLE) {
                rewriteMethodReference(ByteBuffer.wrap(file.constant(index)));
            }
        }
        return file.toBytes();
    }

    private void replaceClasses() {
        for (int index = 1; index < file.constantCount(); index++) {
            if (file.tag(index) == ClassFile.UTF8 && file.text(index).contains("java")) {
                String text = file.text(index);
                for (Map.Entry<String, String> entry : REPLACED.entrySet()) {
                    String shim = SHIM + entry.getValue();
                    text = text.equals(entry.getKey())
                            ? shim : text.replace("L" + entry.getKey() + ";", "L" + shim + ";");
                }
                file.setText(index, text);
            }
        }
    }

    private void rewriteInstruction(ByteBuffer code, int at) {
        int opcode = code.get(at) & 0xFF;
        if (opcode == NEW) {
            String shim = SUBCLASSED.get(file.className(code.getChar(at + 1)));
            if (shim != null) {
                code.putChar(at + 1, (char) file.addClass(SHIM + shim));
            }
        } else if (opcode == INVOKESPECIAL) {
            code.putChar(at + 1, (char) inSubclass(code.getChar(at + 1)));
        } else if (opcode == INVOKESTATIC || opcode == INVOKEVIRTUAL) {
            int standIn = standInFor(code.getChar(at + 1), opcode == INVOKEVIRTUAL);
            if (standIn > 0) {
                code.put(at, (byte) INVOKESTATIC).putChar(at + 1, (char) standIn);
            }
        }
    }

    /** Such as Math::random or Random::new. */
    private void rewriteMethodReference(ByteBuffer handle) {
        int kind = handle.get(1);
        if (kind == HANDLE_NEW) {
            handle.putChar(2, (char) inSubclass(handle.getChar(2)));
        } else if (kind == HANDLE_STATIC || kind == HANDLE_VIRTUAL) {
            int standIn = standInFor(handle.getChar(2), kind == HANDLE_VIRTUAL);
            if (standIn > 0) {
                handle.put(1, (byte) HANDLE_STATIC).putChar(2, (char) standIn);
            }
        }
    }

    private int inSubclass(int method) {
        String shim = SUBCLASSED.get(file.className(file.link(method, 1)));
        return shim == null
                ? method
                : file.addMethod(SHIM + shim, file.memberName(method), file.memberType(method));
    }

    /** The constant for the method's stand-in, or 0 if it has none. */
    private int standInFor(int method, boolean onObject) {
        String owner = file.libraryOwner(method, own);
        String shim = CALLS.get(owner);
        if (shim == null) {
            return 0;
        }
        String name = owner.substring(owner.lastIndexOf('/') + 1) + "_" + file.memberName(method);
        String type = file.memberType(method);
        if (onObject) {
            type = "(L" + owner + ";" + type.substring(1);
        }
        return offeredBy(shim).contains(name + type) ? file.addMethod(SHIM + shim, name, type) : 0;
    }

    private static Set<String> offeredBy(String shim) {
        if (!OFFERED.containsKey(shim)) {
            Set<String> methods = new HashSet<>();
            try {
                for (Method method : Class.forName("gradershim." + shim).getDeclaredMethods()) {
                    StringBuilder text = new StringBuilder(method.getName()).append('(');
                    for (Class<?> parameter : method.getParameterTypes()) {
                        text.append(parameter.descriptorString());
                    }
                    methods.add(text + ")" + method.getReturnType().descriptorString());
                }
            } catch (ClassNotFoundException missing) {
                throw new IllegalStateException(missing);
            }
            OFFERED.put(shim, methods);
        }
        return OFFERED.get(shim);
    }
}
