/** Tastes porridge for a very particular bear. */
public class Porridge {
    /** It is just right from 55 to 65 degrees, both included. */
    public static String taste(int degrees) {
        if (degrees < 55) {
            return "too cold";
        }
        if (degrees > 65) {
            return "too hot";
        }
        return "just right";
    }
}
