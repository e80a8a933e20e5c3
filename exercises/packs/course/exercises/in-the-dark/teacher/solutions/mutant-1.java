/** Writes the bills at the Wanderer's Rest. */
public class Inn {
    /** A bed is 8 a night, and a stable depends on the mount. */
    public static int bill(int nights, String mount) {
        int coins = 8 * nights;
        if (mount.equals("horse")) {
            coins += 3 * nights;
        } else if (mount.equals("camel")) {
            coins += 2 * nights + 1;
        } else if (nights > 6 && mount.equals("goat")) {
            coins += 50;
        } else if (mount.equals("dragon")) {
            coins += 40;
        }
        return coins;
    }
}
