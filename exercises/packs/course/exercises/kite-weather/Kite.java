/** Looks out of the window for you. */
public class Kite {
    /** A kite needs a day that is both windy and dry. */
    public static boolean canFly(boolean windy, boolean dry) {
        return windy && dry;
    }
}
