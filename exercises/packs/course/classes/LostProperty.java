import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A station's lost property office, for things of any type.
 *
 * It opens on day 0. A thing is kept for 30 days after the day that
 * it was found, and then goes to the jumble sale.
 */
public class LostProperty<T> {
    /** The label on a thing. Numbers start at 1 and are never reused. */
    public record Tag<T>(int number, T thing, int found) { }

    private static final int KEPT_DAYS = 30;
    private static final int FREE_DAYS = 3;

    private final List<Tag<T>> shelf = new ArrayList<>();
    private int today;
    private int lastNumber;
    private int takings;

    /** Puts a thing on the shelf, and returns its tag. */
    public Tag<T> handIn(T thing) {
        if (thing == null) {
            throw new IllegalArgumentException("nothing was found");
        }
        Tag<T> tag = new Tag<>(++lastNumber, thing, today);
        shelf.add(tag);
        return tag;
    }

    /**
     * Gives back the oldest thing that is equal to the one described,
     * and was not found before it was lost. The first three days are
     * free; each further day costs 2, up to 20.
     */
    public Optional<Tag<T>> claim(T described, int lost) {
        for (Tag<T> tag : shelf) {
            if (tag.thing().equals(described) && tag.found() >= lost) {
                int daysToPay = Math.max(age(tag) - FREE_DAYS, 0);
                takings += Math.min(2 * daysToPay, 20);
                shelf.remove(tag);
                return Optional.of(tag);
            }
        }
        return Optional.empty();
    }

    /** Days pass. Returns the things to sell, the oldest first. */
    public List<T> pass(int days) {
        if (days < 1 || days > 365) {
            throw new IllegalArgumentException("a day to a year");
        }
        today += days;
        List<T> jumble = new ArrayList<>();
        while (!shelf.isEmpty() && age(shelf.get(0)) > KEPT_DAYS) {
            jumble.add(shelf.remove(0).thing());
        }
        return jumble;
    }

    /** The window shows up to three things: the newest, each once. */
    public List<T> window() {
        List<T> shown = new ArrayList<>();
        for (int i = shelf.size() - 1; i >= 0 && shown.size() < 3; i--) {
            T thing = shelf.get(i).thing();
            if (!shown.contains(thing)) {
                shown.add(thing);
            }
        }
        return shown;
    }

    /** The fees that owners have paid. */
    public int takings() {
        return takings;
    }

    private int age(Tag<T> tag) {
        return today - tag.found();
    }
}
