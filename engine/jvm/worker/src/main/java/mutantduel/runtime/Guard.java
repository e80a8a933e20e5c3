package mutantduel.runtime;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.BitSet;

/**
 * What instrumented code calls: the budgets, probes and call count of the one run in progress.
 *
 * A stop is for good. Once a budget is spent, every further step throws, so code that catches the stop cannot loop or
 * call again; and the verdict is read from here, not from what was thrown.
 */
public final class Guard {
    public enum Stop { STEPS, ALLOCATION, EXIT, FINISHED }

    private static final class Stopped extends Error {
        private static final long serialVersionUID = 1;

        Stopped() {
            super("the run was stopped", null, false, false);
        }
    }

    private static final Stopped STOPPED = new Stopped();
    private static final ThreadMXBean THREADS = (ThreadMXBean)ManagementFactory.getThreadMXBean();
    private static final int STEPS_BETWEEN_CHECKS = 64;

    private static int untilCheck;
    private static long granted;
    private static long maxSteps;
    private static long maxBytes;
    private static long bytesBefore;
    private static volatile Stop stop;
    private static Thread thread;

    private static boolean[] probes = new boolean[0];
    /** For each open frame of the test or the class, whether it is the class's. */
    private static final BitSet FRAMES = new BitSet();
    private static int depth;
    private static int calls;

    private Guard() {}

    /** To be called on the thread that runs the code. */
    public static void begin(long stepBudget, long byteBudget, int probeCount) {
        thread = Thread.currentThread();
        untilCheck = STEPS_BETWEEN_CHECKS;
        granted = untilCheck;
        maxSteps = stepBudget;
        maxBytes = byteBudget;
        probes = new boolean[probeCount];
        depth = 0;
        calls = 0;
        stop = null;
        bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    /** Returns why the run was stopped, if it was, and stops whatever threads it left behind. */
    public static Stop finish() {
        Stop reason = stop;
        stop = Stop.FINISHED;
        thread = null;
        return reason;
    }

    public static boolean isStopped() {
        return stop != null;
    }

    public static long steps() {
        return granted - untilCheck;
    }

    public static long bytes() {
        return THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
    }

    public static int calls() {
        return calls;
    }

    public static boolean[] probes() {
        return probes;
    }

    public static void step() {
        if (--untilCheck < 0) {
            check();
        }
    }

    private static void check() {
        if (stop == null && granted > maxSteps) {
            stop = Stop.STEPS;
        }
        if (stop == null && Thread.currentThread() == thread && bytes() > maxBytes) {
            stop = Stop.ALLOCATION;
        }
        if (stop != null) {
            untilCheck = 0;
            throw STOPPED;
        }
        untilCheck += STEPS_BETWEEN_CHECKS;
        granted += STEPS_BETWEEN_CHECKS;
    }

    /** The collector calls finalizers when it likes, on a thread of the JVM's own group, during any later run. */
    public static void stopFinalizer() {
        if (Thread.currentThread().getThreadGroup().getParent() == null) {
            throw STOPPED;
        }
    }

    /** Stands in for System.exit. */
    public static void exit(int status) {
        if (stop == null) {
            stop = Stop.EXIT;
        }
        check();
    }

    /** Stands in for Runtime.exit and Runtime.halt. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    /** It returns a value so that it can initialise a field: an interface has no other place for a statement. */
    public static int reach(int probe) {
        probes[probe] = true;
        return probe;
    }

    /** Opens a frame. `weight` is added to the calls if the frame that it is opened from is not the class's. */
    public static void enter(boolean inClass, int weight) {
        if (Thread.currentThread() == thread) {
            count(weight);
            FRAMES.set(++depth, inClass);
        }
    }

    public static void leave(int weight) {
        if (Thread.currentThread() == thread && depth > 0) {
            depth--;
            count(weight);
        }
    }

    private static void count(int weight) {
        if (!FRAMES.get(depth)) {
            calls += weight;
        }
    }
}
