/** A clock with a bird that tires easily. It starts at 12. */
public class CuckooClock {
    private int hour = 12;
    private int spring = 10;

    /**
     * An hour passes, and the bird cuckoos the new hour. Each
     * cuckoo takes 1 from the spring. If there is not enough for
     * them all, the bird stays in. Returns the cuckoos.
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
