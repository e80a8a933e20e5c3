package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import mutantduel.search.Plan.Place;
import mutantduel.search.Value.Kind;

/** Makes a finding as short and plain as it can be while it still meets the goal. */
final class Shrinker {
    private static final int MAX_TRIES = 4000;

    private final Function<Plan, Finding> goal;
    private Finding best;
    private int tries;

    private Shrinker(Finding found, Function<Plan, Finding> goal) {
        this.goal = goal;
        best = found;
    }

    static Finding shrink(Finding found, Function<Plan, Finding> goal) {
        Shrinker shrinker = new Shrinker(found, goal);
        for (Finding before = null; before != shrinker.best && shrinker.tries < MAX_TRIES;) {
            before = shrinker.best;
            shrinker.dropSteps();
            shrinker.mergeSteps();
            shrinker.simplifyValues();
        }
        return shrinker.best;
    }

    private boolean accept(Plan plan) {
        Finding found = tries++ < MAX_TRIES && plan.length() > 0 ? goal.apply(plan) : null;
        if (found == null || found.oddness() > best.oddness()) {
            return false;
        }
        best = found;
        return true;
    }

    private void dropSteps() {
        for (int run = Integer.highestOneBit(best.plan().length()); run > 0; run = run > 4 ? run / 2 : run - 1) {
            for (int end = best.plan().length(); end >= run; end = Math.min(end - 1, best.plan().length())) {
                accept(best.plan().splice(end - run, end, List.of()));
            }
        }
    }

    /** Two calls of one method with a number each may do what one call with their sum does. */
    private void mergeSteps() {
        for (int step = best.plan().length() - 1; step > 0; step--) {
            Plan plan = best.plan();
            Value one = plan.steps().get(step - 1).value();
            Value other = plan.steps().get(step).value();
            int last = one.parts().size() - 1;
            if (one.kind() == Kind.CALL && one.data() == other.data() && last >= 0 &&
                Variation.isNumber(one.parts().get(last)) && Variation.isNumber(other.parts().get(last))) {
                Object sum = Scalars.moved(one.parts().get(last).data(),
                                           Scalars.numberOf(other.parts().get(last).data()).doubleValue());
                accept(plan.with(new Place(step - 1, one.size() - 1), one.parts().get(last).withData(sum))
                           .splice(step, step + 1, List.of()));
            }
        }
    }

    private void simplifyValues() {
        for (Place place : best.plan().places(value -> value.kind() == Kind.SCALAR)) {
            boolean changed = true;
            while (changed) {
                Value value = best.plan().at(place);
                boolean isRepeated = best.plan().places(each -> value.data().equals(each.data())).size() > 1;
                changed = simplerThan(value.data())
                              .stream()
                              .anyMatch(simpler
                                        -> (isRepeated && accept(best.plan().withAll(value.data(), simpler))) ||
                                               accept(best.plan().with(place, value.withData(simpler))));
            }
        }
        // From the back, since a change moves the places behind it.
        List<Place> places = best.plan().places(
            value -> value.isContainer() || value.kind() == Kind.FRESH_STRING || value.kind() == Kind.NULL);
        for (int i = places.size() - 1; i >= 0; i--) {
            Place place = places.get(i);
            Value value = best.plan().at(place);
            if (!value.isContainer() && value.type().raw() == String.class) {
                accept(best.plan().with(
                    place, Value.leaf(Kind.SCALAR, value.type(), value.kind() == Kind.NULL ? "a" : value.data())));
            }
            if (value.kind() == Kind.NULL && Generator.emptyContainer(value.type()) != null) {
                accept(best.plan().with(place, Generator.emptyContainer(value.type())));
            }
            for (int element = value.parts().size() / value.stride() - 1; element >= 0; element--) {
                accept(best.plan().with(place, best.plan().at(place).withoutElement(element)));
            }
            fillGaps(place);
        }
    }

    /** A null that a list needs only for its length becomes one more of its other elements. */
    private void fillGaps(Place place) {
        Value list = best.plan().at(place);
        Value plain = list.parts().stream().filter(part -> part.kind() == Kind.SCALAR).findFirst().orElse(null);
        if (plain != null && list.stride() == 1 && list.parts().stream().anyMatch(part -> part.kind() == Kind.NULL)) {
            accept(best.plan().with(
                place,
                list.withParts(list.parts().stream().map(part -> part.kind() == Kind.NULL ? plain : part).toList())));
        }
    }

    /** The simplest first. Each is strictly simpler, so shrinking ends. */
    private static List<Object> simplerThan(Object scalar) {
        List<Object> candidates = scalar instanceof String ? textsNear((String)scalar) : numbersNear(scalar);
        candidates.removeIf(each -> !(weightOf(each) < weightOf(scalar)));
        return candidates.stream().distinct().toList();
    }

    private static List<Object> textsNear(String text) {
        List<Object> texts = new ArrayList<>(List.of("a", "b", "c", "d", "e", "f"));
        for (int run = Integer.highestOneBit(text.length()); run > 0; run /= 2) {
            for (int at = 0; at + run <= text.length(); at += run > 2 ? run : 1) {
                texts.add(text.substring(0, at) + text.substring(at + run));
                texts.add(text.substring(0, at) + "a".repeat(run) + text.substring(at + run));
            }
        }
        for (int at = 0; at < text.length(); at++) {
            for (char plain : "1Ab ".toCharArray()) {
                texts.add(text.substring(0, at) + plain + text.substring(at + 1));
            }
        }
        return texts;
    }

    private static List<Object> numbersNear(Object scalar) {
        Class<?> type = scalar.getClass();
        double now = Scalars.numberOf(scalar).doubleValue();
        List<Object> numbers = new ArrayList<>();
        for (double plain : new double[] {1, 0, 2, 3, -1, 'a', 'b', 0.5, 10, 100, 1000, Integer.MAX_VALUE,
                                          Integer.MIN_VALUE, Long.MAX_VALUE, Long.MIN_VALUE, -now, Math.rint(now)}) {
            numbers.add(Scalars.from(type, plain == (long)plain ? (Number)(long)plain : (Number)plain));
        }
        for (double unit = Math.pow(10, Math.floor(Math.log10(Math.abs(now)))), left = 6;
             left > 0 && unit > 0 && Double.isFinite(unit); unit /= 10, left--) {
            for (double rounded : new double[] {Math.floor(now / unit), Math.ceil(now / unit)}) {
                numbers.add(Scalars.from(type, unit < 1 ? rounded / Math.rint(1 / unit) : rounded * unit));
            }
        }
        for (double step = Math.floor(Math.abs(now) / 2); step >= 1 && Double.isFinite(step) && numbers.size() < 90;
             step = Math.floor(step / 2)) {
            numbers.add(Scalars.moved(scalar, -Math.signum(now) * step));
        }
        return numbers;
    }

    /** How hard a literal is to read. */
    private static double weightOf(Object scalar) {
        if (scalar instanceof String || scalar instanceof Character) {
            return scalar.toString().isEmpty() ? 13 : scalar.toString().chars().mapToDouble(Shrinker::weightOf).sum();
        }
        Number number = Scalars.numberOf(scalar);
        double size = Math.abs(number.doubleValue());
        if (size == Long.MAX_VALUE || size == Integer.MAX_VALUE || number.doubleValue() == Integer.MIN_VALUE ||
            !Double.isFinite(size)) {
            boolean exact = Scalars.isFractional(scalar.getClass()) || size < Long.MAX_VALUE ||
                            number.longValue() == Long.MAX_VALUE || number.longValue() == Long.MIN_VALUE;
            if (exact) {
                return 12;
            }
        }
        long digits = number.toString().replaceAll("E.*", "").chars().filter(c -> c >= '1' && c <= '9').count();
        return size == 0 ? (scalar instanceof Boolean ? 0 : 1.8)
                         : Math.abs(Math.log(size)) + digits * (size > 200 || size != Math.rint(size) ? 1 : 0.01) +
                               (number.doubleValue() < 0 ? 3 : 1);
    }

    private static double weightOf(int character) {
        return 10 + (character >= 'a' && character <= 'z'                      ? (character - 'a') / 26.0
                     : character == '1'                                        ? 1
                     : character == 'A'                                        ? 1.5
                     : character == ' '                                        ? 2.5
                     : Character.isLetterOrDigit(character) && character < 127 ? 2
                     : character > ' ' && character < 127                      ? 3
                                                                               : 6);
    }
}
