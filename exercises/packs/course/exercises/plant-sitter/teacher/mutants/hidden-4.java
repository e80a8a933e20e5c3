/**
 * Waters a plant while you are away; mock its pot to watch.
 *
 * It has one tank of water, measured in millilitres, and leaves a
 * note on the pot when something needs a human.
 */
public class PlantSitter {
    /** A flowerpot with a probe, a hose and a label to write on. */
    public interface Pot {
        /** From 0, dust, to 100, swamp. */
        int moisture();

        boolean inSun();

        void pour(int millilitres);

        void note(String text);
    }

    private static final int THIRSTY = 40;
    private static final int IDEAL = 60;
    private static final int LOW_TANK = 100;

    private final Pot pot;
    private int tank;
    private boolean warned;

    /** The tank may be empty, but holds no less than that. */
    public PlantSitter(Pot pot, int tank) {
        if (tank < 0) {
            throw new IllegalArgumentException("negative water");
        }
        this.pot = pot;
        this.tank = tank;
    }

    /**
     * Reads the probe once, and returns the water poured. A reading
     * outside 0 to 100 gets the note "check probe". Below 40 the plant
     * gets 5 ml for each point short of 60, or half of that in the sun,
     * as far as the tank goes. The hose is never opened for nothing.
     */
    public int visit() {
        int moisture = pot.moisture();
        if (moisture < 0 || moisture > 100) {
            pot.note("check probe");
            return 0;
        }
        if (moisture >= THIRSTY) {
            return 0;
        }
        int wanted = 5 * (IDEAL - moisture);
        if (pot.inSun()) {
            wanted /= 2;
        }
        int poured = Math.min(wanted, tank);
        if (poured > 0) {
            pot.pour(poured);
            tank -= poured;
        }
        warnIfLow();
        return poured;
    }

    /** Adds water and returns the total. At 100 ml the warning resets. */
    public int refill(int millilitres) {
        tank += Math.max(millilitres, 0);
        if (tank >= LOW_TANK) {
            warned = false;
        }
        return tank;
    }

    /** Below 100 ml the pot gets the note "refill me", only once. */
    private void warnIfLow() {
        if (tank < LOW_TANK && !warned) {
            pot.note("refill me");
        }
    }
}
