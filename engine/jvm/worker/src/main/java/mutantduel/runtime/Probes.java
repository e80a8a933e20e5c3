package mutantduel.runtime;

import java.util.BitSet;
import java.util.stream.IntStream;

/** The probes that a game's run has reached, and its calls into the class. Instrumented code reports both here. */
public final class Probes {
    /** For each open frame of the test or the class, whether it is the class's. */
    private static final BitSet FRAMES = new BitSet();
    private static boolean[] reached;
    private static int depth;
    private static int calls;

    private Probes() {}

    public static void begin(int probes) {
        reached = new boolean[probes];
        depth = 0;
        calls = 0;
    }

    public static int calls() {
        return calls;
    }

    public static int[] reached() {
        return IntStream.range(0, reached.length).filter(probe -> reached[probe]).toArray();
    }

    /** It returns a value so that it can initialise a field: an interface has no other place for a statement. */
    public static int reach(int probe) {
        reached[probe] = true;
        return probe;
    }

    /** Opens a frame. `weight` is added to the calls if the frame that it is opened from is not the class's. */
    public static void enter(boolean inClass, int weight) {
        if (Guard.isOnRunsThread()) {
            calls += FRAMES.get(depth) ? 0 : weight;
            FRAMES.set(++depth, inClass);
        }
    }

    public static void leave(int weight) {
        if (Guard.isOnRunsThread() && depth > 0) {
            calls += FRAMES.get(--depth) ? 0 : weight;
        }
    }
}
