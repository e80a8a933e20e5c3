/** The volume knob of a very loud amplifier. */
public class Amplifier {
    /** The volume that you get: what you ask for, from 0 to 11. */
    public static int volume(int wanted) {
        if (wanted >= 11) {
            return 11;
        }
        return Math.max(wanted, 0);
    }
}
