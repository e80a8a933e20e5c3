/** Values that are worked out once. */
public class Rates {
    static final int DAY = 6 * 4;
    static final int[] TABLE = {twice(4)};

    static int twice(int x) {
        return x * 2;
    }
}
