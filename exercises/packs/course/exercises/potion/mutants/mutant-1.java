/** Inspects a potion before anyone drinks it. */
public class Potion {
    /** It passes if at most a tenth of it is nightshade. */
    public static boolean passes(int nightshade, int water) {
        if (nightshade < 0 || water < 0) {
            throw new IllegalArgumentException("negative drops");
        }
        double drops = (double) nightshade + water;
        return !(nightshade / drops > 0.1);
    }
}
