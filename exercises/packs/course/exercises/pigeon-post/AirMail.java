/** Chooses a bird to carry a parcel. */
public class AirMail {
    /**
     * A wren carries up to 5 grams, a pigeon up to 75, a goose
     * up to 900, and a stork anything heavier.
     */
    public static String bird(int grams) {
        if (grams <= 5) {
            return "wren";
        }
        if (grams <= 75) {
            return "pigeon";
        }
        if (grams <= 900) {
            return "goose";
        }
        return "stork";
    }
}
