/**
 * A ring of eight fairy lights, kept as the bits of a number.
 *
 * Bulb 0 is the lowest bit, and bulb 7 is next to bulb 0. A blown
 * bulb keeps its place in the pattern, but stays dark.
 */
public class FairyLights {
    private static final int BULBS = 8;
    private static final int ALL = 0xFF;

    private int pattern;
    private int blown;

    /** Only the lowest eight bits count. */
    public FairyLights(int pattern) {
        this.pattern = pattern & ALL;
    }

    /** The bulbs that shine. */
    public int lit() {
        return pattern & ~blown;
    }

    /** Switches a bulb on or off, and tells whether it now shines. */
    public boolean toggle(int bulb) {
        pattern ^= bit(bulb);
        return (lit() & bit(bulb)) != 0;
    }

    /** Moves the pattern up the ring, or down it for negative steps. */
    public void chase(int steps) {
        pattern = turned(pattern, Math.floorMod(steps, BULBS));
    }

    /** A place is on next if exactly one of its neighbours shines. */
    public void twinkle() {
        pattern = turned(lit(), 1) ^ turned(lit(), BULBS - 1);
    }

    /** Blows the lowest bulb that shines, and returns it, or -1. */
    public int surge() {
        int lowest = lit() & -lit();
        if (lowest == 0) {
            return -1;
        }
        blown |= lowest;
        return Integer.numberOfTrailingZeros(lowest);
    }

    /** Fits a new bulb, and tells whether the old one was blown. */
    public boolean replace(int bulb) {
        int before = blown;
        blown &= ~bit(bulb);
        return blown != before;
    }

    /** The most neighbours that shine in a row, round the ring. */
    public int longestRun() {
        int run = 0;
        for (int rest = lit(); rest != 0 && run < BULBS; run++) {
            rest &= turned(rest, 1);
        }
        return run;
    }

    private static int turned(int bits, int steps) {
        return (bits << steps | bits >> (BULBS - steps)) & ALL;
    }

    private static int bit(int bulb) {
        if (bulb < 0 || bulb >= BULBS) {
            throw new IllegalArgumentException("no bulb " + bulb);
        }
        return 1 << bulb;
    }
}
