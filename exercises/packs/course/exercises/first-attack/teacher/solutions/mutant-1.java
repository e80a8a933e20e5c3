/** Helps you to pack for a trip. */
public class Suitcase {
    /** Two clean socks for each day. */
    public static int socks(int days) {
        return days + 2;
    }
}
