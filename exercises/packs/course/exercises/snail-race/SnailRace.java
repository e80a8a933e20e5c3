import java.util.Arrays;

/** Judges a race between two or more snails. */
public class SnailRace {
    /** Takes the minutes by lane, and gives the winner's lead. */
    public static int lead(int[] minutes) {
        int[] ranked = minutes.clone();
        Arrays.sort(ranked);
        return ranked[1] - ranked[0];
    }
}
