package mutantduel.search;

import java.util.List;
import java.util.SplittableRandom;

/** Makes all random choices of a search, from one seed. */
final class SeededRandom {
    private final SplittableRandom source;

    SeededRandom(long seed) {
        source = new SplittableRandom(seed);
    }

    int below(int bound) {
        return source.nextInt(bound);
    }

    int between(int low, int high) {
        return source.nextInt(low, high + 1);
    }

    boolean chance(int percent) {
        return source.nextInt(100) < percent;
    }

    long bits() {
        return source.nextLong();
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** The later ones are likelier. */
    <T> T pickLate(List<T> choices) {
        return choices.get(Math.max(below(choices.size()), below(choices.size())));
    }
}
