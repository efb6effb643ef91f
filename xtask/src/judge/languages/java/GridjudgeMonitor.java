package gridjudge;

import java.util.Map;

/** Reports the lines and the counts of an instrumented program on standard error. */
public final class GridjudgeMonitor {
    public static final long[] COUNTS = new long[10_000];

    static {
        Runtime.getRuntime().addShutdownHook(new Thread(GridjudgeMonitor::report));
        Thread sampler = new Thread(GridjudgeMonitor::sample);
        sampler.setDaemon(true);
        sampler.start();
    }

    private GridjudgeMonitor() {}

    public static void meet(Object... state) {
        System.err.println("gridjudge-state " + java.util.Arrays.deepToString(state));
    }

    private static void report() {
        for (int at = 0; at < COUNTS.length; at++) {
            if (COUNTS[at] > 0) System.err.printf("gridjudge-count %d %d%n", at, COUNTS[at]);
        }
    }

    private static void sample() {
        String source = System.getProperty("gridjudge.source");
        Runtime runtime = Runtime.getRuntime();
        long peakKilobytes = 0;
        while (true) {
            java.util.concurrent.locks.LockSupport.parkNanos(4_000_000);
            peakKilobytes = Math.max(peakKilobytes, (runtime.totalMemory() - runtime.freeMemory()) / 1024);
            for (Map.Entry<Thread, StackTraceElement[]> it : Thread.getAllStackTraces().entrySet()) {
                for (StackTraceElement frame : it.getValue()) {
                    if (it.getKey().getState() != Thread.State.RUNNABLE) break;
                    if (!source.equals(frame.getFileName())) continue;
                    int depth = it.getValue().length;
                    System.err.printf("gridjudge-sample %d %d %d%n", frame.getLineNumber(), depth, peakKilobytes);
                    break;
                }
            }
        }
    }
}
