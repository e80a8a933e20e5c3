package mutantduel.search;

import java.util.ArrayList;
import java.util.List;

/**
 * The operands that instrumented code compared during one try. A site is one comparison in the class or the mutant, or
 * the entry of a method. The fields are static, and belong to the one search in progress.
 */
public final class Comparisons {
    /** A try asked for something so large that it would use up the search's time. */
    static final class TooCostly extends Error {
        private static final long serialVersionUID = 1;

        TooCostly() {
            super(null, null, false, false);
        }
    }

    /** One pair of operands for each site, with their difference. */
    static final class Operands {
        final double[] left;
        final double[] right;
        final double[] gap;

        Operands(int sites) {
            left = new double[sites];
            right = new double[sites];
            gap = new double[sites];
        }

        void set(int site, double a, double b, double difference) {
            left[site] = a;
            right[site] = b;
            gap[site] = difference;
        }
    }

    /** For a comparison that only goes into {@link #operands}. */
    static final int NO_SITE = -1;
    private static final int MAX_AMOUNT = 20_000;
    private static final int EXACT_UP_TO = 14;
    private static final int MAX_TEXTS = 32;

    /** For each site, one bit for each class of difference between the operands that was seen. */
    static long[] seen;
    /** For each site, the operands that were nearest to each other, and the last ones. */
    static Operands nearest;
    static Operands last;
    private static int[] hits;
    private static int[] equalHits;
    static int[] touched;
    static int touchedCount;
    /** Pairs of texts that were compared. */
    static final List<String> TEXTS = new ArrayList<>();
    /** A hash of the branches taken. */
    static long path;
    /** A hash of the numbers that were compared. */
    static long operands;
    /** A static initialiser may ask for as much as it likes. */
    static boolean initialising;
    static boolean tooCostly;
    static boolean reachedTarget;

    private Comparisons() {}

    static void prepare(int sites) {
        seen = new long[sites];
        nearest = new Operands(sites);
        last = new Operands(sites);
        hits = new int[sites];
        equalHits = new int[sites];
        touched = new int[sites];
        touchedCount = 0;
    }

    static void clear() {
        for (int i = 0; i < touchedCount; i++) {
            seen[touched[i]] = 0;
        }
        touchedCount = 0;
        TEXTS.clear();
        tooCostly = false;
        reachedTarget = false;
    }

    public static void ints(int a, int b, int site) {
        note(site, a, b, (long)a - b);
    }

    public static int longs(long a, long b, int site) {
        long exact = a - b;
        note(site, a, b, ((a ^ b) & (a ^ exact)) < 0 ? (double)a - b : exact);
        return Long.compare(a, b);
    }

    /** `unordered` is the result if one is NaN. */
    public static int doubles(double a, double b, int unordered, int site) {
        note(site, a, b, a == b ? 0 : a - b);
        return a < b ? -1 : a > b ? 1 : a == b ? 0 : unordered;
    }

    public static int floats(float a, float b, int unordered, int site) {
        return doubles(a, b, unordered, site);
    }

    public static void same(Object a, Object b, int site) {
        ints(a == b ? 0 : 1, 0, site);
    }

    /** The two sides of `equals`, `startsWith` and their like. */
    public static void objects(Object a, Object b, int site) {
        if (a instanceof String && b instanceof String) {
            if (site != NO_SITE && TEXTS.size() < MAX_TEXTS) {
                TEXTS.add((String)a);
                TEXTS.add((String)b);
            }
        } else if (a != null && b != null && a.getClass() == b.getClass() && Scalars.covers(a.getClass())) {
            doubles(Scalars.numberOf(a).doubleValue(), Scalars.numberOf(b).doubleValue(), 0, site);
        }
    }

    public static void target() {
        reachedTarget = true;
    }

    public static void branch(int number) {
        path = path * 31 + number;
    }

    /** A size, a count or an exponent on its way into the JDK. */
    public static void amount(int amount) {
        if (amount > MAX_AMOUNT && !initialising) {
            tooCostly = true;
            throw new TooCostly();
        }
    }

    private static void note(int site, double a, double b, double difference) {
        operands = (operands * 31 + Double.hashCode(a)) * 31 + Double.hashCode(b);
        if (site == NO_SITE) {
            return;
        }
        boolean first = seen[site] == 0;
        if (first && touchedCount < touched.length) {
            touched[touchedCount++] = site;
            hits[site] = 0;
            equalHits[site] = 0;
        }
        hits[site]++;
        equalHits[site] += difference == 0 ? 1 : 0;
        last.set(site, a, b, difference);
        seen[site] |= 1L << classOf(difference);
        if (first || Math.abs(difference) <= Math.abs(nearest.gap[site])) {
            nearest.set(site, a, b, difference);
        }
    }

    /** 0 is equal, and 1 is NaN. Then come differences below and above by turns: small ones exactly, others by size. */
    private static int classOf(double difference) {
        double size = Math.abs(difference);
        if (!(size > 0)) {
            return size == 0 ? 0 : 1;
        }
        int rank = size <= EXACT_UP_TO ? (int)Math.ceil(size) : Math.min(31, EXACT_UP_TO - 2 + Math.getExponent(size));
        return 2 * rank + (difference > 0 ? 1 : 0);
    }

    /** Two bits: how often the site was passed, and how often its operands were equal. */
    static long counts(int site) {
        return 1L << rankOf(hits[site], 4) | 1L << (32 + rankOf(equalHits[site], 12));
    }

    private static int rankOf(int count, int exactUpTo) {
        return count <= exactUpTo ? count
                                  : exactUpTo + Math.min(6, 32 - Integer.numberOfLeadingZeros(count / exactUpTo));
    }
}
