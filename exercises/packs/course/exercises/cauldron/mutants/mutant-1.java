/** A cauldron with a safety notice. */
public class Cauldron {
    /** Each newt makes 7 bubbles. Over three are refused. */
    public static int bubbles(int newts) {
        if (newts > 3) {
            return 0;
        }
        return 7 * newts;
    }
}
