/** A magician with one trick. */
public class Magician {
    public interface Hat {
        void showEmpty();

        void tap();

        String pull();
    }

    /**
     * Shows the empty hat, taps it, and pulls something out. If
     * the hat throws an IllegalStateException, the show goes on.
     */
    public static String perform(Hat hat) {
        hat.showEmpty();
        try {
            String prize = hat.pull();
            hat.tap();
            return "Behold, " + prize + "!";
        } catch (IllegalStateException stuck) {
            return "Behold, a hat!";
        }
    }
}
