package mutantduel.analysis;

import java.util.BitSet;
import java.util.List;
import mutantduel.runtime.Guard;

/** The switches between mutants, and the probes, that a project's code calls during the one run in progress. */
public final class ProjectProbes {
    record SourceLine(String file, int line) {}

    static final Marks<String> TOUCHED = new Marks<>();
    static final Marks<SourceLine> LINES = new Marks<>();
    /** The numbers in `TOUCHED` that initialisers have marked since one last ended. */
    private static final BitSet TOUCHED_BY_INITIALISERS = new BitSet();

    /** The switches that were passed, and those passed while a class was initialised. Only a survey has any. */
    private static boolean[] reached;
    private static boolean[] reachedInInitialiser;
    private static int mutant;
    private static StaticState state;
    private static int initialisers;
    /** Initialisers have a budget of their own, since any test may be the first to need them. */
    private static long maxInitialiserSteps;
    private static long stepsOfTest;

    private ProjectProbes() {}

    static void begin(SuiteRunner.Input input, StaticState ofLoader) {
        reached = new boolean[input.switches()];
        reachedInInitialiser = new boolean[input.switches()];
        mutant = input.mutant();
        state = ofLoader;
        maxInitialiserSteps = input.maxInitialiserSteps();
        TOUCHED.take();
    }

    /** The switches that were passed since the last call. */
    static List<Integer> takeReached() {
        return Marks.takeNumbers(reached, reached.length);
    }

    static List<Integer> takeReachedInInitialisers() {
        return Marks.takeNumbers(reachedInInitialiser, reached.length);
    }

    /** A class whose initialiser threw can never be used again. */
    static void noteFailedInitialisers() {
        if (initialisers != 0) {
            initialisers = 0;
            state.markDirty();
        }
    }

    public static boolean on(int number) {
        if (number < reached.length) {
            reached[number] = true;
            reachedInInitialiser[number] |= initialisers > 0;
        }
        if (number == mutant && initialisers > 0) {
            state.markDirty();
        }
        return number == mutant;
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
            stepsOfTest = Guard.setStepsLeft(maxInitialiserSteps);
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
                Guard.setStepsLeft(stepsOfTest);
            }
        }
    }
}
