package mutantduel.runtime;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/**
 * The budgets of the one run in progress, in a game or an analysis. Instrumented code calls `step` and `exit`.
 *
 * Once the run is stopped, every further step throws, so code that catches the error cannot loop or call again. The
 * verdict is read from here, not from the error.
 */
public final class Guard {
    public enum Stop { STEPS, ALLOCATION, EXIT, TIME, FINISHED }

    private static final Error STOPPED =
        new Error("the run was stopped", null, false, false) { private static final long serialVersionUID = 1; };
    private static final ThreadMXBean THREADS = (ThreadMXBean)ManagementFactory.getThreadMXBean();
    private static final int STEPS_BETWEEN_CHECKS = 64;

    private static int untilCheck;
    private static long granted;
    private static long maxSteps;
    private static long maxBytes;
    private static long minNanos;
    private static long since;
    private static long bytesBefore;
    private static volatile Stop stop;
    private static Thread thread;

    private Guard() {}

    /** Starts a run. To be called on the thread that runs the code. */
    public static void begin(long steps, long bytes) {
        stop = null;
        minNanos = 0;
        renew(steps, bytes);
    }

    /** Gives new budgets. A run that is stopped stays stopped. */
    public static void renew(long steps, long bytes) {
        thread = Thread.currentThread();
        untilCheck = stop == null ? STEPS_BETWEEN_CHECKS : 0;
        granted = untilCheck;
        maxSteps = steps;
        maxBytes = bytes;
        since = System.nanoTime();
        bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    /** For the rest of the run, a budget of steps lasts at least so long. */
    public static void allowNanos(long nanos) {
        minNanos = nanos;
    }

    /** Returns how many were left before. */
    public static long setStepsLeft(long steps) {
        long left = maxSteps - granted;
        maxSteps = granted + steps;
        return left;
    }

    /** The first reason stays. */
    public static void halt(Stop reason) {
        if (stop == null) {
            stop = reason;
        }
        untilCheck = 0;
    }

    /** Stops the threads that the run left behind, and lets go of its own, which would keep its class loader. */
    static void finish(Stop reason) {
        halt(reason);
        thread = null;
    }

    /** Null unless the run was stopped. */
    public static Stop stop() {
        return stop;
    }

    static boolean isOnRunsThread() {
        return Thread.currentThread() == thread;
    }

    public static long steps() {
        return granted - untilCheck;
    }

    public static long bytes() {
        return THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
    }

    public static void step() {
        if (--untilCheck < 0) {
            check();
        }
    }

    private static void check() {
        boolean usedUp = granted > maxSteps && System.nanoTime() - since >= minNanos;
        if (stop != null || usedUp || (isOnRunsThread() && bytes() > maxBytes)) {
            halt(usedUp ? Stop.STEPS : Stop.ALLOCATION);
            throw STOPPED;
        }
        // A check costs more than many steps, so a long run has fewer.
        int steps = (int)Math.min(Math.max(STEPS_BETWEEN_CHECKS, granted >> 16), 1 << 16);
        untilCheck += steps;
        granted += steps;
    }

    /** The collector may call a finalizer during any later run, on a thread of the JVM's own group. */
    public static void stopFinalizer() {
        if (Thread.currentThread().getThreadGroup().getParent() == null) {
            throw STOPPED;
        }
    }

    /** Replaces System.exit. A project's test that expects the call may refuse it through a security manager. */
    @SuppressWarnings("removal")
    public static void exit(int status) {
        if (System.getSecurityManager() != null) {
            System.getSecurityManager().checkExit(status);
        }
        halt(Stop.EXIT);
        throw STOPPED;
    }

    /** Replaces Runtime.exit and Runtime.halt. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }
}
