/**
 * A one-litre teapot in a room at 20 degrees.
 *
 * Amounts are in litres. Compare the results with a tolerance, as in
 * assertEquals(60.0, pot.degrees(), 0.001).
 */
public class Teapot {
    private static final double ROOM = 20.0;
    private static final double CAPACITY = 1.0;
    private static final double CUP = 0.25;

    private double litres;
    private double degrees = ROOM;
    private double strength;
    private boolean cosy;

    /**
     * Adds water at 0 to 100 degrees, and returns what did not fit. The
     * heat mixes by volume, and the tea gets weaker.
     */
    public double fill(double amount, double heat) {
        if (!(amount > 0 && heat >= 0 && heat <= 100)) {
            throw new IllegalArgumentException("that is not water");
        }
        double added = Math.min(amount, CAPACITY - litres);
        double total = litres + added;
        degrees = (degrees * litres + heat * added) / total;
        strength *= litres / total;
        litres = total;
        return amount - added;
    }

    /** Puts the cosy on, or takes it off. */
    public void setCosy(boolean on) {
        cosy = on;
    }

    /**
     * Up to an hour passes. In each minute, tea at 70 degrees or more
     * gains 0.5 in strength. Then it loses a tenth of its lead over the
     * room, or a twentieth under the cosy.
     */
    public void brew(int minutes) {
        for (int i = 0; i < Math.min(minutes, 60); i++) {
            if (litres > 0 && degrees >= 70) {
                strength += 0.5;
            }
            degrees -= (degrees - ROOM) * (cosy ? 0.05 : 0.1);
        }
    }

    /**
     * Pours a cup of 0.25, or what is left. Less than half a cup is
     * dregs, and tea below 50 degrees is cold. Otherwise it is lovely
     * at a strength from 1.5 to 3.
     */
    public String pour() {
        double poured = Math.min(CUP, litres);
        litres -= poured;
        if (poured < CUP / 2) {
            return "dregs";
        }
        if (degrees < 50) {
            return "cold";
        }
        if (strength < 1.5) {
            return "weak";
        }
        return strength <= 3 ? "lovely" : "stewed";
    }

    /** The cups still in the pot, rounded half up. */
    public long cups() {
        return Math.round(litres / CUP);
    }

    public double degrees() {
        return degrees;
    }
}
