package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import javax.tools.*;

/**
 * Compiles the sources that the file "mutants" lists, and prints the names of those that build.
 *
 * <p>One error keeps every class from being written, so it takes several rounds. Starting the compiler
 * costs more than a hundred mutants do, so all the rounds share one process.
 */
public final class MutantCompiler {
    /** Every error is wanted at once, so that all the mutants that have one can be dropped. */
    private static final List<String> OPTIONS = Arrays.asList(
            "-cp", ".", "-d", ".", "-g:none", "-proc:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");

    private MutantCompiler() {}

    /** The argument is the most rounds. */
    public static void main(String[] args) throws IOException {
        List<String> names = Files.readAllLines(Paths.get("mutants"));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
        for (int round = 0; round < Integer.parseInt(args[0]) && !names.isEmpty(); round++) {
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            if (compiler.getTask(null, files, said, OPTIONS, null, files.getJavaFileObjectsFromStrings(names)).call()) {
                System.out.println(String.join("\n", names));
                return;
            }
            for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
                if (one.getKind() == Diagnostic.Kind.ERROR && one.getSource() != null) {
                    names.remove(one.getSource().getName());
                }
            }
        }
    }
}
