/** Orders wellington boots for the whole farm. */
public class Wellies {
    /** Four boots for each sheep, and two for each hen. */
    public static int boots(int sheep, int hens) {
        return 2 * hens + 4 * sheep;
    }
}
