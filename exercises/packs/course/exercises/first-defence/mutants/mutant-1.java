/** Packs the basket for a picnic by the pond. */
public class Picnic {
    /** Two sandwiches for each guest, and one for the ducks. */
    public static int sandwiches(int guests) {
        return 2 * guests - 1;
    }
}
