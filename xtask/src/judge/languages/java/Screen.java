import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** Compiles edited programs, tries them on a few inputs, and prints "passed" or "failed" for each. */
public final class Screen {
    private static final List<String> FLAGS =
            List.of("-d", ".", "-proc:none", "-g:none", "-nowarn", "-Xmaxerrs", "100000",
                    "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");

    private Screen() {}

    /** The arguments are the source's name, its main class, and the numbers of edits and inputs. */
    public static void main(String[] args) throws IOException {
        int edits = Integer.parseInt(args[2]);
        int inputs = Integer.parseInt(args[3]);
        List<File> sources = new ArrayList<>(List.of(new File("Fuel.java")));
        for (int edit = 0; edit < edits; edit++) sources.add(new File("edit" + edit, args[0]));
        compile(sources);

        PrintStream results = System.out;
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        for (int edit = 0; edit < edits; edit++) {
            boolean passes = sources.contains(new File("edit" + edit, args[0]));
            for (int input = 0; input < inputs && passes; input++) {
                passes = passes("edit" + edit + "." + args[1], input);
            }
            results.println(passes ? "passed" : "failed");
        }
    }

    /** One error keeps every class from being written, so the sources that have one are removed. */
    private static void compile(List<File> sources) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files =
                compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        while (true) {
            DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
            Iterable<? extends JavaFileObject> units = files.getJavaFileObjectsFromFiles(sources);
            if (compiler.getTask(null, files, found, FLAGS, null, units).call()) return;
            int before = sources.size();
            for (Diagnostic<? extends JavaFileObject> error : found.getDiagnostics()) {
                if (error.getKind() == Diagnostic.Kind.ERROR && error.getSource() != null) {
                    sources.remove(new File(error.getSource().getName()));
                }
            }
            if (sources.size() == before) sources.clear();
            if (sources.isEmpty()) return;
        }
    }

    /** Each run has a class loader of its own, so that static fields start afresh. */
    private static boolean passes(String mainClass, int input) throws IOException {
        ByteArrayOutputStream output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(Files.readAllBytes(Path.of(input + ".in"))));
        System.setOut(new PrintStream(output));
        long fuel = Long.parseLong(Files.readString(Path.of(input + ".fuel")));
        URL[] folder = {new File(".").toURI().toURL()};
        try (URLClassLoader loader = new URLClassLoader(folder, null)) {
            loader.loadClass("gridjudge.Fuel").getField("left").setLong(null, fuel);
            Method main = loader.loadClass(mainClass).getDeclaredMethod("main", String[].class);
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException thrown) {
            if (!"exit 0".equals(thrown.getCause().getMessage())) return false;
        } catch (ReflectiveOperationException | Error failure) {
            return false;
        }
        return trimmed(output.toString()).equals(trimmed(Files.readString(Path.of(input + ".out"))));
    }

    private static List<String> trimmed(String text) {
        List<String> lines = new ArrayList<>();
        text.stripTrailing().lines().forEach(line -> lines.add(line.stripTrailing()));
        return lines;
    }
}
