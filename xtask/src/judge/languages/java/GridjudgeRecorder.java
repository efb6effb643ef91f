package gridjudge;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes the record of an instrumented program's run. `replay/events.rs` has the format. */
public final class GridjudgeRecorder {
    private static final class Call {
        int number, depth, mark;
        Call caller;
        /** Each name, and then its value. */
        Object[] variables = {};
        boolean isRecorded = true, hasFailed;
    }

    private static final Call TOP = new Call();
    private static final ThreadLocal<Call> OPEN = ThreadLocal.withInitial(() -> TOP);
    private static final FileChannel OUTPUT = new FileOutputStream(FileDescriptor.out).getChannel();
    private static final Map<Integer, int[]> RUNS = new HashMap<>();
    private static final PrintWriter RECORD;
    private static final GridjudgeValues VALUES;

    /** After an exception, it stays the call that the exception came from. */
    private static Call current = TOP;
    private static long skipped;
    private static int valuesInStep, leastSkippedDepth;
    /** The program's own code may run while a value is looked at, as its `compareTo` does. */
    private static boolean isBusy;

    static {
        try {
            RECORD = new PrintWriter(new File(System.getenv("GRIDJUDGE_RECORD")), "UTF-8");
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        VALUES = new GridjudgeValues(RECORD);
        Runtime.getRuntime().addShutdownHook(new Thread(GridjudgeRecorder::end));
    }

    private GridjudgeRecorder() {}

    public static synchronized void enter() {
        Call call = new Call();
        call.caller = OPEN.get();
        call.number = VALUES.newNumber();
        call.depth = call.caller.depth + 1;
        OPEN.set(call);
    }

    public static synchronized boolean step(int mark, Object... variables) {
        if (isBusy) return true;
        Call call = current = OPEN.get();
        call.mark = mark;
        call.variables = variables;
        int[] runs = RUNS.computeIfAbsent(mark, key -> new int[1]);
        call.isRecorded = runs[0] < (VALUES.work < GridjudgeValues.WORK ? GridjudgeValues.RUNS : GridjudgeValues.LATE_RUNS);
        if (call.isRecorded) {
            runs[0]++;
            VALUES.work += GridjudgeValues.STEP_WORK;
            valuesInStep = 0;
            snapshot("step", call);
            return true;
        }
        if (skipped == 0) snapshot("skip", call);
        if (skipped == 0 || call.depth < leastSkippedDepth) leastSkippedDepth = call.depth;
        skipped++;
        return true;
    }

    public static void fail() {
        OPEN.get().hasFailed = true;
    }

    public static synchronized void leave(int mark, Object... variables) {
        Call call = OPEN.get();
        OPEN.set(call.caller);
        if (isBusy || call.hasFailed) return;
        call.mark = mark;
        call.variables = variables;
        if (call.isRecorded) snapshot("leave", call);
        current = call.caller;
        if (current.isRecorded) closeGap();
    }

    public static synchronized <Noted> Noted value(int probe, String axis, Noted noted) {
        if (isBusy || !current.isRecorded || !axis.isEmpty() && valuesInStep >= GridjudgeValues.VALUES) return noted;
        valuesInStep++;
        closeGap();
        if (!axis.isEmpty() && VALUES.useIndex(probe, axis, noted)) encode(current.variables);
        event("value", probe, current.number, encode(new Object[] {"", noted}).get(0));
        return noted;
    }

    // Without these, a number would come back in a box, and other overloads would be chosen for it.
    public static boolean value(int probe, String axis, boolean noted) { return value(probe, axis, (Boolean) noted); }
    public static byte value(int probe, String axis, byte noted) { return value(probe, axis, (Byte) noted); }
    public static short value(int probe, String axis, short noted) { return value(probe, axis, (Short) noted); }
    public static char value(int probe, String axis, char noted) { return value(probe, axis, (Character) noted); }
    public static int value(int probe, String axis, int noted) { return value(probe, axis, (Integer) noted); }
    public static long value(int probe, String axis, long noted) { return value(probe, axis, (Long) noted); }
    public static float value(int probe, String axis, float noted) { return value(probe, axis, (Float) noted); }
    public static double value(int probe, String axis, double noted) { return value(probe, axis, (Double) noted); }

    private static synchronized void end() {
        if (!current.isRecorded) {
            skipped = Math.max(skipped - 1, 1);
            snapshot("step", current);
        }
        closeGap();
        event("end", current.number);
        RECORD.close();
    }

    private static List<String> encode(Object[] variables) {
        List<String> values = new ArrayList<>();
        isBusy = true;
        try {
            VALUES.startSnapshot();
            for (int at = 0; at < variables.length; at += 2) {
                values.add(VALUES.encode(variables[at + 1], (String) variables[at], 0));
            }
        } finally {
            isBusy = false;
        }
        return values;
    }

    private static long printed() {
        System.out.flush();
        try {
            return OUTPUT.position();
        } catch (IOException closed) {
            // Nothing more can come, so all of the output is there.
            return Integer.MAX_VALUE;
        }
    }

    private static void closeGap() {
        if (skipped > 0) event("gap", skipped, leastSkippedDepth, printed());
        skipped = 0;
    }

    private static void snapshot(String name, Call call) {
        closeGap();
        event(name, call.mark, call.number, call.depth, printed(), encode(call.variables));
    }

    private static void event(String name, Object... parts) {
        VALUES.write("{\"" + name + "\":" + java.util.Arrays.toString(parts) + "}");
    }
}
