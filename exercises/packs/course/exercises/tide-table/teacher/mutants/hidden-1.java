/**
 * Works out when a boat can cross the sandbar.
 *
 * The tide rises for six hours and falls for six. Sailors reckon that
 * it moves 1, 2, 3, 3, 2 and 1 twelfths of its range in those hours.
 * Depths are in centimetres, and hour 0 is low water.
 */
public class TideTable {
    private static final int CYCLE = 12;
    private static final int CLEARANCE = 30;

    private final int low;
    private final int high;

    /** Low water is at least 0, and high water is above it. */
    public TideTable(int low, int high) {
        if (low < 0 || high < low) {
            throw new IllegalArgumentException("no such tide");
        }
        this.low = low;
        this.high = high;
    }

    /** The depth at any hour, past or future, rounded half up. */
    public int depthAt(int hour) {
        int phase = Math.floorMod(hour, CYCLE);
        int fromLow = Math.min(phase, CYCLE - phase);
        int twelfths = 0;
        for (int step = 1; step <= fromLow; step++) {
            twelfths += step <= 3 ? step : 7 - step;
        }
        return low + ((high - low) * twelfths + 6) / 12;
    }

    /** A boat needs its draught and 30 cm more under the keel. */
    public boolean canCross(int draught, int hour) {
        return depthAt(hour) >= draught + CLEARANCE;
    }

    /** Hours until the boat can cross: 0 for now, -1 for never. */
    public int hoursToWait(int draught, int now) {
        for (int wait = 0; wait < CYCLE; wait++) {
            if (canCross(draught, now + wait)) {
                return wait;
            }
        }
        return -1;
    }

    /**
     * The pilot's fee: 10, plus 4 for each hour of waiting, and at
     * most 35. A boat that can never cross pays nothing.
     */
    public int pilotFee(int draught, int now) {
        int wait = hoursToWait(draught, now);
        if (wait < 0) {
            return 0;
        }
        return Math.min(10 + 4 * wait, 35);
    }
}
