import java.util.ArrayList;
import java.util.List;

/** A line of dancers that winds through a party. */
public class Conga {
    private final List<String> line = new ArrayList<>();

    /** A dancer joins at the back, unless already dancing. */
    public void join(String name) {
        if (!line.contains(name)) {
            line.add(name);
        }
    }

    /** From the front to the back. */
    public List<String> dancers() {
        return new ArrayList<>(line);
    }
}
