/** Decides where to dry the sheets. */
public class Washing {
    /** Outside, unless it rains or over two pigeons are about. */
    public static boolean outside(boolean rain, int pigeons) {
        return !rain && pigeons <= 2;
    }
}
