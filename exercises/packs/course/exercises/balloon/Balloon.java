/** The basket of a hot-air balloon, which lifts 300 kilos. */
public class Balloon {
    private int load;

    /**
     * Takes a passenger aboard if the balloon can lift them.
     * Otherwise it returns false, and nothing changes.
     */
    public boolean board(int kilos) {
        if (load + kilos > 300) {
            return false;
        }
        load += kilos;
        return true;
    }

    public int load() {
        return load;
    }
}
