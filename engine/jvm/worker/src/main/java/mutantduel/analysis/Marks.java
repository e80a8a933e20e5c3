package mutantduel.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Numbers things, so that instrumented code can mark one with a single store. */
final class Marks<T> {
    private final Map<T, Integer> numbers = new HashMap<>();
    private final List<T> things = new ArrayList<>();
    private boolean[] marked = new boolean[1 << 12];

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

    synchronized T get(int number) {
        return things.get(number);
    }

    void mark(int number) {
        marked[number] = true;
    }

    synchronized List<T> all() {
        return List.copyOf(things);
    }

    /** The things that were marked since the last call. */
    synchronized List<T> take() {
        return takeNumbers(marked, things.size()).stream().map(things::get).toList();
    }

    /** Returns which of the first marks are set, and clears them. */
    static List<Integer> takeNumbers(boolean[] marks, int count) {
        List<Integer> found = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (marks[i]) {
                marks[i] = false;
                found.add(i);
            }
        }
        return found;
    }
}
