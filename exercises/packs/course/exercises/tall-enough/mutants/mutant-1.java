/** Guards the gate of the ghost train. */
public class GhostTrain {
    /** Riders must be at least 120 cm tall. */
    public static boolean mayRide(int height) {
        return height > 120;
    }
}
