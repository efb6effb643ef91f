package gridjudge;

import java.io.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;

/** The driver that runs mutants. No thread can be stopped, so they count their own steps. */
public final class Screen {
    private static final long STEPS_PER_MILLISECOND = 20_000;
    public static int mutant;
    public static long stepsLeft;
    private static volatile String status;

    private Screen() {}

    /** It throws an Error, so that a program which catches every Exception is stopped too. */
    public static void step(int count) {
        stepsLeft -= count;
        if (stepsLeft < 0) throw new InternalError("slow");
    }

    public static void exit(int code) {
        throw new InternalError(code == 0 ? "ended" : "crashed");
    }

    /** The arguments are the mutants' main class, and the number of each one's package. */
    public static void main(String[] args) throws Exception {
        PrintStream results = System.out;
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> note(thrown));
        int hung = -1;
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = requests.readLine()) != null; ) {
            String[] request = line.split(" ");
            int chosen = Integer.parseInt(request[0]);
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setOut(new PrintStream(output));
            // Each run has a class loader of its own, so that static fields start afresh.
            URL[] folder = {new File(".").toURI().toURL()};
            try (URLClassLoader loader = new URLClassLoader(folder, null);
                    InputStream input = new FileInputStream(request[1] + ".in")) {
                System.setIn(new BufferedInputStream(input));
                // A mutant that has hung is out, so its other runs get no steps.
                long steps = Long.parseLong(request[2]) * (chosen == hung ? 0 : STEPS_PER_MILLISECOND);
                Class<?> screen = loader.loadClass("gridjudge.Screen");
                screen.getField("mutant").setInt(null, chosen);
                Field left = screen.getField("stepsLeft");
                left.setLong(null, steps);
                run(loader.loadClass("mutant" + args[1 + chosen] + "." + args[0]));
                if (status.equals("slow") && chosen != 0) hung = chosen;
                long taken = (steps - left.getLong(null)) / STEPS_PER_MILLISECOND;
                results.println(status + " " + taken + " " + output.toString().replace('\n', '\u001f'));
            }
        }
    }

    private static void run(Class<?> program) throws InterruptedException {
        status = "ended";
        try {
            for (Method main : program.getDeclaredMethods()) {
                if (!main.getName().equals("main")) continue;
                Constructor<?> maker = program.getDeclaredConstructors()[0];
                AccessibleObject.setAccessible(new AccessibleObject[] {main, maker}, true);
                Object self = Modifier.isStatic(main.getModifiers()) ? null : maker.newInstance();
                main.invoke(self, java.util.Arrays.copyOf(new Object[] {new String[0]}, main.getParameterCount()));
            }
        } catch (ReflectiveOperationException | Error thrown) {
            note(thrown.getCause() == null ? thrown : thrown.getCause());
        }
        Thread[] threads = new Thread[64];
        for (int at = Thread.enumerate(threads) - 1; at >= 0; at--) {
            if (threads[at] != Thread.currentThread() && !threads[at].isDaemon()) threads[at].join();
        }
    }

    private static void note(Throwable thrown) {
        status = thrown instanceof InternalError ? thrown.getMessage() : "crashed";
    }
}
