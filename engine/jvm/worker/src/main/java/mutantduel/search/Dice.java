package mutantduel.search;

import java.util.List;
import java.util.SplittableRandom;

/** All of a search's chance, from one seed. */
final class Dice {
    private final SplittableRandom random;

    Dice(long seed) {
        random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    long bits() {
        return random.nextLong();
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    /** The later ones are likelier. */
    <T> T pickLate(List<T> choices) {
        return choices.get(Math.max(below(choices.size()), below(choices.size())));
    }
}
