/** Keeps the peace on a pirate ship. */
public class Loot {
    /** Whether there is a crew, and the coins divide evenly. */
    public static boolean isFair(int coins, int pirates) {
        return coins % pirates == 0 && pirates > 0;
    }
}
