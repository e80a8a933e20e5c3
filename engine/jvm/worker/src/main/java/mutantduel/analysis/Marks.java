package mutantduel.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers things, so that instrumented code can mark one with a single store. */
final class Marks<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> things = new ArrayList<>();
    private final BitSet seen = new BitSet();
    boolean[] marked = new boolean[1 << 12];

    synchronized int numberOf(T thing) {
        Integer number = numbers.putIfAbsent(thing, things.size());
        if (number != null) {
            return number;
        }
        things.add(thing);
        if (things.size() > marked.length) {
            marked = Arrays.copyOf(marked, 2 * marked.length);
        }
        return things.size() - 1;
    }

    synchronized List<T> all() {
        return List.copyOf(things);
    }

    /** The things that were marked since the last call of this or of `take`. They remain for `take`. */
    synchronized List<T> latest() {
        List<T> found = new ArrayList<>();
        for (int number = 0, count = things.size(); number < count; number++) {
            if (marked[number]) {
                marked[number] = false;
                seen.set(number);
                found.add(things.get(number));
            }
        }
        return found;
    }

    /** The things that were marked since the last call. */
    synchronized List<T> take() {
        latest();
        List<T> found = new ArrayList<>();
        for (int number = seen.nextSetBit(0); number >= 0; number = seen.nextSetBit(number + 1)) {
            found.add(things.get(number));
        }
        seen.clear();
        return found;
    }
}
