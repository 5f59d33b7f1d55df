package gradershim;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FileReader;
import java.io.FileWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.RandomAccessFile;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;

/** Finds a file by any name that would find it on the student's own machine. See Rewriter. */
@SuppressWarnings("serial")
public final class FileCalls {
    private FileCalls() {}

    static String found(String name) {
        if (name == null || new File(name).exists()) {
            return name;
        }
        String path = name.replace('\\', '/');
        if (!path.matches("(?s)([A-Za-z]:|/Users)/.*")) {
            return inAnyCase(path);
        }
        while (path.contains("/") && !new File(inAnyCase(path)).exists()) {
            path = path.substring(path.indexOf('/') + 1);
        }
        return inAnyCase(path);
    }

    private static String inAnyCase(String path) {
        String[] parts = path.split("/", -1);
        for (int at = 0; at < parts.length; at++) {
            File folder = new File(at == 0 ? "." : String.join("/", Arrays.copyOf(parts, at)) + "/");
            String[] names = new File(folder, parts[at]).exists() ? null : folder.list();
            for (String name : names == null ? new String[0] : names) {
                parts[at] = name.equalsIgnoreCase(parts[at]) ? name : parts[at];
            }
        }
        return String.join("/", parts);
    }

    public static Path Path_of(String first, String[] more) {
        return Path.of(found(Path.of(first, more).toString()));
    }

    public static Path Paths_get(String first, String[] more) {
        return Path_of(first, more);
    }

    public static class AnyFile extends File {
        public AnyFile(String name) { super(found(name)); }
        public AnyFile(String parent, String child) {
            super(found(new File(parent, child).getPath()));
        }
        public AnyFile(File parent, String child) {
            super(found(new File(parent, child).getPath()));
        }
        public AnyFile(URI uri) { super(uri); }
    }

    public static class AnyFileReader extends FileReader {
        public AnyFileReader(String name) throws IOException { super(found(name)); }
        public AnyFileReader(String name, Charset set) throws IOException {
            super(found(name), set);
        }
        public AnyFileReader(File file) throws IOException { super(file); }
        public AnyFileReader(File file, Charset set) throws IOException { super(file, set); }
        public AnyFileReader(FileDescriptor open) { super(open); }
    }

    public static class AnyFileWriter extends FileWriter {
        public AnyFileWriter(String name) throws IOException { super(found(name)); }
        public AnyFileWriter(String name, boolean append) throws IOException {
            super(found(name), append);
        }
        public AnyFileWriter(String name, Charset set) throws IOException {
            super(found(name), set);
        }
        public AnyFileWriter(String name, Charset set, boolean append) throws IOException {
            super(found(name), set, append);
        }
        public AnyFileWriter(File file) throws IOException { super(file); }
        public AnyFileWriter(File file, boolean append) throws IOException { super(file, append); }
        public AnyFileWriter(File file, Charset set) throws IOException { super(file, set); }
        public AnyFileWriter(File file, Charset set, boolean append) throws IOException {
            super(file, set, append);
        }
        public AnyFileWriter(FileDescriptor open) { super(open); }
    }

    public static class AnyFileInputStream extends FileInputStream {
        public AnyFileInputStream(String name) throws IOException { super(found(name)); }
        public AnyFileInputStream(File file) throws IOException { super(file); }
        public AnyFileInputStream(FileDescriptor open) { super(open); }
    }

    public static class AnyFileOutputStream extends FileOutputStream {
        public AnyFileOutputStream(String name) throws IOException { super(found(name)); }
        public AnyFileOutputStream(String name, boolean append) throws IOException {
            super(found(name), append);
        }
        public AnyFileOutputStream(File file) throws IOException { super(file); }
        public AnyFileOutputStream(File file, boolean append) throws IOException {
            super(file, append);
        }
        public AnyFileOutputStream(FileDescriptor open) { super(open); }
    }

    public static class AnyRandomAccessFile extends RandomAccessFile {
        public AnyRandomAccessFile(String name, String mode) throws IOException {
            super(found(name), mode);
        }
        public AnyRandomAccessFile(File file, String mode) throws IOException { super(file, mode); }
    }

    public static class AnyPrintWriter extends PrintWriter {
        public AnyPrintWriter(String name) throws IOException { super(found(name)); }
        public AnyPrintWriter(String name, String set) throws IOException {
            super(found(name), set);
        }
        public AnyPrintWriter(String name, Charset set) throws IOException {
            super(found(name), set);
        }
        public AnyPrintWriter(File file) throws IOException { super(file); }
        public AnyPrintWriter(File file, String set) throws IOException { super(file, set); }
        public AnyPrintWriter(File file, Charset set) throws IOException { super(file, set); }
        public AnyPrintWriter(Writer out) { super(out); }
        public AnyPrintWriter(Writer out, boolean flush) { super(out, flush); }
        public AnyPrintWriter(OutputStream out) { super(out); }
        public AnyPrintWriter(OutputStream out, boolean flush) { super(out, flush); }
        public AnyPrintWriter(OutputStream out, boolean flush, Charset set) {
            super(out, flush, set);
        }
    }

    public static class AnyPrintStream extends PrintStream {
        public AnyPrintStream(String name) throws IOException { super(found(name)); }
        public AnyPrintStream(String name, String set) throws IOException {
            super(found(name), set);
        }
        public AnyPrintStream(String name, Charset set) throws IOException {
            super(found(name), set);
        }
        public AnyPrintStream(File file) throws IOException { super(file); }
        public AnyPrintStream(File file, String set) throws IOException { super(file, set); }
        public AnyPrintStream(File file, Charset set) throws IOException { super(file, set); }
        public AnyPrintStream(OutputStream out) { super(out); }
        public AnyPrintStream(OutputStream out, boolean flush) { super(out, flush); }
        public AnyPrintStream(OutputStream out, boolean flush, String set) throws IOException {
            super(out, flush, set);
        }
        public AnyPrintStream(OutputStream out, boolean flush, Charset set) {
            super(out, flush, set);
        }
    }
}
