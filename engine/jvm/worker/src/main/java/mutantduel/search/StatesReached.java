package mutantduel.search;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The smallest plan for each stage that an object has been in. A state machine gets on by calls that, one by one, cover
 * nothing new, so {@link Corpus} would not keep them.
 */
final class StatesReached {
    private static final int MOST = 200;

    private record Way(Plan plan, int size) {}

    private final Map<Long, Integer> numbers = new HashMap<>();
    private final List<Way> ways = new ArrayList<>();

    boolean isEmpty() {
        return ways.isEmpty();
    }

    /** A stage of 0 is none. */
    void consider(long stage, Plan plan, int size) {
        Integer number = numbers.get(stage);
        if (number == null && stage != 0 && ways.size() < MOST) {
            numbers.put(stage, ways.size());
            ways.add(new Way(plan, size));
        } else if (number != null && size < ways.get(number).size()) {
            ways.set(number, new Way(plan, size));
        }
    }

    /** Mostly one of the latest. */
    Plan pick(SeededRandom random) {
        return (random.chance(50) ? random.pickLate(ways) : random.pick(ways)).plan();
    }
}
