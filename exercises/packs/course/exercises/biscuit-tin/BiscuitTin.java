/** A tin that starts with six biscuits. */
public class BiscuitTin {
    private int biscuits = 6;

    /** Takes a biscuit, and tells whether there was one. */
    public boolean take() {
        if (biscuits == 0) {
            return false;
        }
        biscuits--;
        return true;
    }

    /** Adds a packet of ten. */
    public void refill() {
        biscuits += 10;
    }

    public int left() {
        return biscuits;
    }
}
