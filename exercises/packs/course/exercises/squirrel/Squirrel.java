/** A squirrel with one hiding place. */
public class Squirrel {
    private int buried;

    /** Adds some nuts to the hiding place. */
    public void bury(int nuts) {
        buried += nuts;
    }

    /** Empties the hiding place, and returns what was in it. */
    public int digUp() {
        int found = buried;
        buried = 0;
        return found;
    }
}
