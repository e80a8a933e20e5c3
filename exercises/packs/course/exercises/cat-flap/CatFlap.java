/** A cat flap with standards. */
public class CatFlap {
    /**
     * It opens for our own cat, without a mouse, at dinner time
     * or when it rains.
     */
    public static boolean opens(boolean ourCat, boolean mouse,
            boolean dinner, boolean rain) {
        return ourCat && !mouse && (dinner || rain);
    }
}
