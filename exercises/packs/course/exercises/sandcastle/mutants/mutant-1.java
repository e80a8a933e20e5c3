/** Plans a sandcastle, with each floor wider than the next. */
public class Sandcastle {
    /** The top floor takes 2 buckets, the next 4, then 6. */
    public static int buckets(int floors) {
        int total = 0;
        for (int floor = floors; floor > 0; floor--) {
            total += 2 * floor;
        }
        return total;
    }
}
