/** Packs what the hens have laid this morning. */
public class HenHouse {
    /** The boxes of six that are needed for 0 to 600 eggs. */
    public static int boxes(int eggs) {
        if (eggs < 0 || eggs > 600) {
            throw new IllegalArgumentException("count again");
        }
        return (eggs + 5) / 6;
    }
}
