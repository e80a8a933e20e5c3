import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A crowded shelf where the jars in use creep to the front.
 *
 * When it is full, the jar nearest the back makes room, unless it is
 * one of the cook's favourites.
 */
public class SpiceRack {
    private final List<String> jars = new ArrayList<>();
    private final Set<String> favourites = new HashSet<>();
    private final int slots;

    /** A rack has at least two slots. */
    public SpiceRack(int slots) {
        if (slots < 2) {
            throw new IllegalArgumentException("too small");
        }
        this.slots = slots;
    }

    /**
     * Puts a new jar at the back, and returns the jar that made room
     * for it, or null. A jar that is already there stays where it is.
     */
    public String add(String spice) {
        if (jars.contains(spice)) {
            return null;
        }
        String dropped = null;
        if (jars.size() == slots) {
            int place = slots - 1;
            while (favourites.contains(jars.get(place))) {
                place--;
            }
            dropped = jars.remove(place);
        }
        jars.add(spice);
        return dropped;
    }

    /**
     * Takes a jar and puts it back halfway to the front, rounding
     * forwards. Returns its place before, from 0, or -1 if it is missing.
     */
    public int use(String spice) {
        int place = jars.indexOf(spice);
        if (place > 0) {
            jars.remove(place);
            jars.add(place / 2, spice);
        }
        return place;
    }

    /**
     * Makes a jar on the rack a favourite, and tells whether that is
     * new. At most half of the slots hold favourites.
     */
    public boolean favour(String spice) {
        if (!jars.contains(spice) || favourites.size() >= slots / 2) {
            return false;
        }
        return favourites.add(spice);
    }

    /** What a recipe needs and the rack lacks: sorted, each once. */
    public List<String> shoppingList(List<String> recipe) {
        List<String> missing = new ArrayList<>();
        for (String spice : recipe) {
            if (!jars.contains(spice) && !missing.contains(spice)) {
                missing.add(spice);
            }
        }
        missing.sort(null);
        return missing;
    }

    /** A copy of the jars, from front to back. */
    public List<String> jars() {
        return new ArrayList<>(jars);
    }
}
