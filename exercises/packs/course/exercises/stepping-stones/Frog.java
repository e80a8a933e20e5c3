/** A frog crosses a stream, from stone to stone. */
public class Frog {
    /**
     * Takes each stone's distance from the bank, in order, and
     * counts the gaps between stones that are wider than 3.
     */
    public static int bigLeaps(int[] stones) {
        int leaps = 0;
        for (int i = 1; i < stones.length; i++) {
            int gap = stones[i] - stones[i - 1];
            if (gap > 3) {
                leaps++;
            }
        }
        return leaps;
    }
}
