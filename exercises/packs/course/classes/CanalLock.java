/**
 * A lock that lifts narrowboats up a canal, and lowers them again.
 *
 * It starts empty, with the lower gate open. A command that is not
 * possible now returns false and changes nothing.
 */
public class CanalLock {
    public enum State { LOW_OPEN, LOW_SHUT, HIGH_SHUT, HIGH_OPEN }

    private static final int LENGTH = 22;
    private static final int FILL = 50;

    private State state = State.LOW_OPEN;
    private int metresTaken;
    private int boats;
    private boolean goingUp;
    private int passed;
    private int wasted;

    /**
     * A boat enters by the open gate, if it fits into the 22 metres
     * and those inside are going the same way.
     */
    public boolean enter(int metres) {
        if (metres <= 0) {
            throw new IllegalArgumentException("that is a duck");
        }
        if (!isOpen() || metres > LENGTH - metresTaken || hasArrived()) {
            return false;
        }
        goingUp = state == State.LOW_OPEN;
        metresTaken += metres;
        boats++;
        return true;
    }

    /** Shuts the open gate, or opens the one at the water's level. */
    public State swingGate() {
        state = switch (state) {
            case LOW_OPEN -> State.LOW_SHUT;
            case LOW_SHUT -> State.LOW_OPEN;
            case HIGH_SHUT -> State.HIGH_OPEN;
            case HIGH_OPEN -> State.HIGH_SHUT;
        };
        return state;
    }

    /**
     * Fills a low lock or drains a high one, with both gates shut.
     * Filling it with no boat inside wastes 50 tonnes of water.
     */
    public boolean windPaddles() {
        if (isOpen()) {
            return false;
        }
        if (state == State.HIGH_SHUT) {
            state = State.LOW_SHUT;
            return true;
        }
        if (boats == 0) {
            wasted += FILL;
        }
        state = State.HIGH_SHUT;
        return true;
    }

    /** All the boats leave, but only by the gate that they came for. */
    public boolean leave() {
        if (!hasArrived()) {
            return false;
        }
        passed += boats;
        boats = 0;
        metresTaken = 0;
        return true;
    }

    /** Six coins for a boat through, less one for ten tonnes wasted. */
    public int keepersPay() {
        return Math.max(6 * passed - wasted / 10, 0);
    }

    public State state() {
        return state;
    }

    private boolean isOpen() {
        return state == State.LOW_OPEN || state == State.HIGH_OPEN;
    }

    private boolean hasArrived() {
        State exit = goingUp ? State.HIGH_OPEN : State.LOW_OPEN;
        return boats > 0 && state == exit;
    }
}
