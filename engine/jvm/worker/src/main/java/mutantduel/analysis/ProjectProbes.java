package mutantduel.analysis;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.BitSet;
import java.util.List;

/**
 * What a project's code calls: the switch between mutants, the budgets and the probes of the one run in progress.
 *
 * A stop is for good. Every further step throws, so code that catches the stop cannot loop or call again.
 */
public final class ProjectProbes {
    enum Stop { STEPS, ALLOCATION, EXIT, FINISHED }

    static final Marks<String> TOUCHED = new Marks<>();
    /** The numbers of what was touched since an initialiser last ended, while one was running. */
    private static final BitSet TOUCHED_BY_INITIALISERS = new BitSet();
    static final Marks<SourceLine> LINES = new Marks<>();

    record SourceLine(String file, int line) {}

    private static final Error STOPPED =
        new Error("the run was stopped", null, false, false) { private static final long serialVersionUID = 1; };
    private static final ThreadMXBean THREADS = (ThreadMXBean)ManagementFactory.getThreadMXBean();
    private static final int STEPS_BETWEEN_CHECKS = 32;

    /** The mutant that is switched on, or -1. */
    static int mutant = -1;
    /** The switches that were passed, and those passed while a class was initialised; null unless wanted. */
    static boolean[] reached;
    static boolean[] reachedInInitialiser;
    /** Initialisers have a budget of their own, since any test may be the first to need them. */
    static long maxInitialiserSteps;
    static StaticState state;
    static volatile Stop stop;

    private static int initialisers;
    private static int untilCheck;
    private static long granted;
    private static long maxSteps;
    private static long stepsSetAside;
    private static long maxBytes;
    private static long bytesBefore;
    private static Thread thread;

    private ProjectProbes() {}

    /** Starts new budgets. To be called on the thread that runs the tests. */
    static void grant(long steps, long bytes) {
        thread = Thread.currentThread();
        untilCheck = stop == null ? STEPS_BETWEEN_CHECKS : 0;
        granted = untilCheck;
        maxSteps = steps;
        maxBytes = bytes;
        bytesBefore = THREADS.getCurrentThreadAllocatedBytes();
    }

    static void halt(Stop reason) {
        if (stop == null) {
            stop = reason;
        }
        untilCheck = 0;
    }

    static long steps() {
        return granted - untilCheck;
    }

    static long bytes() {
        return THREADS.getCurrentThreadAllocatedBytes() - bytesBefore;
    }

    /** A class whose initialiser threw can never be used again. */
    static void noteFailedInitialisers() {
        if (initialisers != 0) {
            initialisers = 0;
            state.markDirty();
        }
    }

    public static boolean on(int number) {
        if (reached != null) {
            reached[number] = true;
            reachedInInitialiser[number] |= initialisers > 0;
        }
        if (number != mutant) {
            return false;
        }
        if (initialisers > 0) {
            state.markDirty();
        }
        return true;
    }

    public static void step() {
        if (--untilCheck < 0) {
            check();
        }
    }

    private static void check() {
        if (granted > maxSteps) {
            halt(Stop.STEPS);
        } else if (Thread.currentThread() == thread && bytes() > maxBytes) {
            halt(Stop.ALLOCATION);
        }
        if (stop != null) {
            untilCheck = 0;
            throw STOPPED;
        }
        untilCheck = STEPS_BETWEEN_CHECKS;
        granted += STEPS_BETWEEN_CHECKS;
    }

    public static void touch(int number) {
        TOUCHED.mark(number);
        if (initialisers > 0) {
            synchronized (ProjectProbes.class) {
                TOUCHED_BY_INITIALISERS.set(number);
            }
        }
    }

    public static void line(int number) {
        LINES.mark(number);
    }

    public static synchronized void enterInitialiser() {
        if (initialisers++ == 0) {
            stepsSetAside = maxSteps - granted;
            maxSteps = granted + maxInitialiserSteps;
        }
    }

    public static void leaveInitialiser(String type) {
        List<String> touched;
        synchronized (ProjectProbes.class) {
            touched = TOUCHED_BY_INITIALISERS.stream().mapToObj(TOUCHED::get).toList();
            TOUCHED_BY_INITIALISERS.clear();
        }
        state.add(type, touched);
        synchronized (ProjectProbes.class) {
            if (--initialisers == 0) {
                maxSteps = granted + stepsSetAside;
            }
        }
    }

    /** Stands in for System.exit. A test that expects the call may refuse it through a security manager. */
    @SuppressWarnings("removal")
    public static void exit(int status) {
        if (System.getSecurityManager() != null) {
            System.getSecurityManager().checkExit(status);
        }
        halt(Stop.EXIT);
        throw STOPPED;
    }

    /** Stands in for Runtime.exit and Runtime.halt. */
    public static void exit(Runtime runtime, int status) {
        exit(status);
    }
}
