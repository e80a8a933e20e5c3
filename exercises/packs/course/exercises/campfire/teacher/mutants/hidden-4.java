/**
 * A fire to keep alive through a rainy night.
 *
 * It starts cold, with no logs and three matches. It is burning while
 * its heat is above 0.
 */
public class Campfire {
    private static final int MAX_LOGS = 5;
    private static final int MAX_HEAT = 10;

    private int logs;
    private int heat;
    private int matches = 3;
    private boolean damp;

    /** Stacks up to five logs in all, and returns those left over. */
    public int stack(int count) {
        if (count <= 0) {
            throw new IllegalArgumentException("bring some wood");
        }
        int taken = Math.min(count, MAX_LOGS - logs);
        logs += taken;
        return count - taken;
    }

    /**
     * Spends a match on a cold fire, and tells whether it caught. It
     * needs two dry logs and starts at heat 2. On damp wood the match
     * only dries it.
     */
    public boolean light() {
        if (heat > 0 || matches == 0) {
            return false;
        }
        matches--;
        if (damp) {
            damp = false;
        } else if (logs >= 2) {
            heat = 2;
        }
        return heat > 0;
    }

    /**
     * An hour passes. A burning fire eats a log and gains 3 heat, up
     * to 10. With no log to eat it loses 4.
     */
    public void waitAnHour() {
        if (heat <= 0) {
            return;
        }
        if (logs > 0) {
            logs--;
            heat = Math.min(heat + 3, MAX_HEAT);
        } else {
            heat = Math.max(heat - 4, 0);
        }
    }

    /** A shower takes 5 heat. If none is left, the wood gets damp. */
    public void rain() {
        heat = Math.max(heat - 5, 0);
        damp = heat == 0;
    }

    /** A marshmallow is golden at heat 5 to 8, and burnt above it. */
    public String toast() {
        if (heat < 5) {
            return "pale";
        }
        return heat <= 8 ? "golden" : "burnt";
    }

    /** From 0, cold, to 10. */
    public int heat() {
        return heat;
    }

    /** The matches that are left. */
    public int matches() {
        return matches;
    }
}
