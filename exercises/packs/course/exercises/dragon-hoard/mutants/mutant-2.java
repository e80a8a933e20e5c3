import java.util.ArrayList;
import java.util.List;

/** Once a dragon has its treasure, nobody can change it. */
public class Hoard {
    private final List<String> treasure;

    public Hoard(List<String> loot) {
        treasure = new ArrayList<>(loot);
    }

    /** Visitors may do what they like with this list. */
    public List<String> show() {
        return treasure;
    }

    public int count() {
        return treasure.size();
    }
}
