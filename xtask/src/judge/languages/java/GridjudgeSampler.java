import java.io.FileOutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;

/** Runs a program's main, and notes every few milliseconds which of its lines is running. */
public final class GridjudgeSampler {
    private GridjudgeSampler() {}

    /** The arguments are the main class, the name of its source file, and the file to write. */
    public static void main(String[] args) throws Exception {
        Thread program = Thread.currentThread();
        PrintStream samples = new PrintStream(new FileOutputStream(args[2]), true, "UTF-8");
        Thread sampler = new Thread(() -> sample(program, args[1], samples));
        sampler.setDaemon(true);
        sampler.start();

        Method main = Class.forName(args[0]).getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        main.invoke(null, (Object) new String[0]);
    }

    private static void sample(Thread program, String source, PrintStream samples) {
        while (true) {
            StackTraceElement[] stack = program.getStackTrace();
            for (StackTraceElement frame : stack) {
                if (source.equals(frame.getFileName())) {
                    samples.println(frame.getLineNumber() + " " + stack.length);
                    break;
                }
            }
            try {
                Thread.sleep(5);
            } catch (InterruptedException stopped) {
                return;
            }
        }
    }
}
