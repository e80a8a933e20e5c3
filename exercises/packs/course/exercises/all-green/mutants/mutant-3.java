/** The till of a lemonade stand. Prices are in pence. */
public class Lemonade {
    /**
     * A cup costs 30, or 25 in your own mug. An order of four
     * cups or more gets 20 off.
     */
    public static int price(int cups, boolean ownMug) {
        int each = 30;
        if (ownMug) {
            each = 25;
        }
        int total = cups * each;
        if (cups >= 4) {
            total += 20;
        }
        return total;
    }
}
