/** Tells the lighthouse keeper how to warn the ships. */
public class Lighthouse {
    /** A storm matters most, then fog, then darkness. */
    public static String signal(boolean storm, boolean fog,
            boolean dark) {
        if (fog) {
            return "horn";
        }
        if (storm) {
            return "rocket";
        }
        if (dark) {
            return "lamp";
        }
        return "flag";
    }
}
