package gridjudge;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.*;
import java.util.regex.*;
import javax.tools.*;

/**
 * Compiles the sources that the file "mutants" lists, and cuts out each mutant's branch that has an error.
 * It prints "cut MUTANT" for those, and "built FILE" for the sources that build in the end.
 *
 * <p>One error keeps every class from being written, so it takes several rounds. Starting the compiler
 * costs more than a hundred mutants do, so all the rounds share one process.
 */
public final class MutantCompiler {
    /** Every error is wanted at once, so that all the mutants that have one can be dropped. */
    private static final List<String> OPTIONS = Arrays.asList(
            "-cp", ".", "-d", ".", "-g:none", "-proc:none", "-nowarn", "-Xmaxerrs", "100000",
            "-XDshould-stop.ifError=FLOW", "-XDstringConcat=inline");
    private static final Pattern BRANCH = Pattern.compile("/\\*<(\\d+)\\*/.*?/\\*>\\*/", Pattern.DOTALL);

    private MutantCompiler() {}

    /** The argument is the most rounds. */
    public static void main(String[] args) throws IOException {
        List<String> names = Files.readAllLines(Paths.get("mutants"));
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        for (int left = Integer.parseInt(args[0]); left > 0 && !names.isEmpty(); left--) {
            // A file manager remembers the texts that it has read.
            StandardJavaFileManager files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8);
            DiagnosticCollector<JavaFileObject> said = new DiagnosticCollector<>();
            if (compiler.getTask(null, files, said, OPTIONS, null, files.getJavaFileObjectsFromStrings(names)).call()) {
                for (String name : names) System.out.println("built " + name);
                return;
            }
            Map<String, TreeSet<Long>> errors = new HashMap<>();
            for (Diagnostic<? extends JavaFileObject> one : said.getDiagnostics()) {
                if (one.getKind() == Diagnostic.Kind.ERROR && one.getSource() != null) {
                    errors.computeIfAbsent(one.getSource().getName(), name -> new TreeSet<>()).add(one.getPosition());
                }
            }
            // The last round is for the sources that are clean by then.
            for (String name : errors.keySet()) {
                if (left == 2 || !cutBranches(name, errors.get(name))) names.remove(name);
            }
        }
    }

    /** Tells whether any of these places was in a branch. */
    private static boolean cutBranches(String name, TreeSet<Long> places) throws IOException {
        String text = new String(Files.readAllBytes(Paths.get(name)), StandardCharsets.UTF_8);
        StringBuffer rest = new StringBuffer();
        Matcher branch = BRANCH.matcher(text);
        while (branch.find()) {
            if (places.subSet((long) branch.start(), (long) branch.end()).isEmpty()) continue;
            System.out.println("cut " + branch.group(1));
            branch.appendReplacement(rest, "");
        }
        Files.write(Paths.get(name), branch.appendTail(rest).toString().getBytes(StandardCharsets.UTF_8));
        return rest.length() < text.length();
    }
}
