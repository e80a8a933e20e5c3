package mutantduel.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The smallest plan for each rough state that an object has been in. The calls that advance a state machine often cover
 * no new code, so {@link Corpus} would not keep them.
 */
final class StatesReached {
    private static final int MOST = 200;

    private record Entry(Plan plan, int size) {}

    private final Map<Long, Integer> numbers = new HashMap<>();
    private final List<Entry> entries = new ArrayList<>();

    boolean isEmpty() {
        return entries.isEmpty();
    }

    /** A state of 0 is none. */
    void consider(long state, Plan plan, int size) {
        Integer number = numbers.get(state);
        if (number == null && state != 0 && entries.size() < MOST) {
            numbers.put(state, entries.size());
            entries.add(new Entry(plan, size));
        } else if (number != null && size < entries.get(number).size()) {
            entries.set(number, new Entry(plan, size));
        }
    }

    /** Mostly one of the latest. */
    Plan pick(SeededRandom random) {
        return (random.chance(50) ? random.pickLate(entries) : random.pick(entries)).plan();
    }
}
