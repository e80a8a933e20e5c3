/** Counts animals onto a boat with 500 places. */
public class Ark {
    /** Whether a herd fits in beside those already aboard. */
    public static boolean fits(int aboard, int herd) {
        if (aboard < 0 || aboard > 500 || herd < 0) {
            throw new IllegalArgumentException("count again");
        }
        return herd + aboard <= 500;
    }
}
