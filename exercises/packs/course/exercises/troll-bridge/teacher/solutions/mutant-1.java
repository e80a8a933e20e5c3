/** A troll who charges goats to cross his bridge. */
public class Troll {
    /**
     * Three coins a goat, but at least 5 and at most 30. Then he
     * takes 2 off if they say please.
     */
    public static int toll(int goats, boolean please) {
        if (goats < 1 || goats > 20) {
            throw new IllegalArgumentException("no crossing");
        }
        int coins = 3 * goats;
        if (coins < 5) {
            coins = 5;
            please = false;
        }
        if (coins > 30) {
            coins = 30;
        }
        if (please) {
            coins -= 2;
        }
        return coins;
    }
}
