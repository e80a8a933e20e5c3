/** A second-hand time machine, parked in the year 2000. */
public class TimeMachine {
    /** It only goes back, by up to 500 years, at 2 coals each. */
    public static int coal(int year) {
        int back = 2000 - year;
        if (back < 0) {
            throw new IllegalArgumentException("only backwards");
        }
        if (Math.abs(back) > 500) {
            throw new IllegalArgumentException(
                    (back - 500) + " years too far");
        }
        return 2 * back;
    }
}
