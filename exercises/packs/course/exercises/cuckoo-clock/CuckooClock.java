/** A clock with a bird that tires easily. It starts at 12. */
public class CuckooClock {
    private int hour = 12;
    private int spring = 10;

    /**
     * An hour passes, and the bird calls the new hour. Each call
     * unwinds the spring by 1. If the spring cannot manage all
     * the calls, there are none. Returns the number of calls.
     */
    public int strike() {
        hour = hour % 12 + 1;
        if (spring < hour) {
            return 0;
        }
        spring -= hour;
        return hour;
    }

    /** Winds the spring up to 10, however much was left. */
    public void wind() {
        spring = 10;
    }
}
