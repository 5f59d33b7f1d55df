package gradershim;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.security.cert.Certificate;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The student's compiled classes, rewritten once and then defined afresh for each game. */
final class StudentClasses {
    /** The names of the fields that the classes use but do not declare. */
    final Set<String> inheritedFields = new HashSet<>();

    private final Map<String, byte[]> rewritten = new HashMap<>();
    /** Code that looks for files beside its own classes finds the hand-in's. */
    private final ProtectionDomain domain;

    /** Only finds files. Libraries too are defined afresh, since they keep state and read input. */
    private final URLClassLoader libraries;
    private final Map<String, byte[]> fromLibraries = new HashMap<>();

    StudentClasses(String folder, String... classPath) throws IOException {
        URL[] places = new URL[classPath.length];
        for (int i = 0; i < places.length; i++) {
            places[i] = new File(classPath[i]).toURI().toURL();
        }
        libraries = new URLClassLoader(places, null);
        URL workingDirectory = new File("").toURI().toURL();
        domain = new ProtectionDomain(new CodeSource(workingDirectory, (Certificate[]) null), null);
        Map<String, ClassFile> files = new HashMap<>();
        collect(new File(folder), files);
        for (ClassFile file : files.values()) {
            inheritedFields.addAll(file.undeclaredFields(files));
            rewritten.put(file.name().replace('/', '.'), new Rewriter(file, files).rewrite());
        }
    }

    private static void collect(File folder, Map<String, ClassFile> files) throws IOException {
        for (File entry : folder.listFiles()) {
            if (entry.isDirectory()) {
                collect(entry, files);
            } else if (entry.getName().endsWith(".class")) {
                try (InputStream stream = new FileInputStream(entry)) {
                    ClassFile file = new ClassFile(stream.readAllBytes());
                    files.put(file.name(), file);
                }
            }
        }
    }

    /** Null if neither the student nor a library has it. */
    private synchronized byte[] codeOf(String name) throws ClassNotFoundException {
        if (has(name) || name.startsWith("java.") || name.startsWith("gradershim.")) {
            return rewritten.get(name);
        }
        URL place = fromLibraries.containsKey(name)
                ? null : libraries.findResource(name.replace('.', '/') + ".class");
        if (place != null) {
            try (InputStream stream = place.openStream()) {
                ClassFile file = new ClassFile(stream.readAllBytes());
                fromLibraries.put(name, new Rewriter(file, Map.of(file.name(), file)).rewrite());
            } catch (IOException unreadable) {
                throw new ClassNotFoundException(name, unreadable);
            }
        }
        return fromLibraries.get(name);
    }

    ClassLoader freshLoader() {
        return new ClassLoader(StudentClasses.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve)
                    throws ClassNotFoundException {
                byte[] code = codeOf(name);
                if (code == null) {
                    return Class.forName(name, false, getParent());
                }
                synchronized (this) {
                    Class<?> loaded = findLoadedClass(name);
                    return loaded != null ? loaded
                                          : defineClass(name, code, 0, code.length, domain);
                }
            }

            /** The hand-in's data files are in the working directory. */
            @Override
            protected URL findResource(String name) {
                File named = new File(FileCalls.found(name));
                File file = named.exists() ? named : new File(named.getName());
                try {
                    return file.exists() ? file.toURI().toURL() : libraries.findResource(name);
                } catch (MalformedURLException unusable) {
                    return null;
                }
            }

            @Override
            protected Enumeration<URL> findResources(String name) throws IOException {
                return libraries.findResources(name);
            }
        };
    }

    boolean has(String name) {
        return rewritten.containsKey(name);
    }

    /** The student's lines on the stack, innermost first, as "folder/File.java:line" each. */
    String where(Throwable error) {
        StringBuilder places = new StringBuilder();
        int count = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            String name = frame.getClassName();
            if (has(name) && frame.getLineNumber() > 0 && count++ < 8) {
                places.append(name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/'))
                        .append(frame.getFileName()).append(':').append(frame.getLineNumber())
                        .append('\n');
            }
        }
        return places.toString();
    }
}
