package mutantduel.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mutantduel.search.Plan.Place;
import mutantduel.search.Plan.Step;
import mutantduel.search.Value.Kind;

/** Makes small random changes to plans. */
final class Variation {
    static final int MAX_ELEMENTS = 40;

    /** The members that have been seen to reach what the search aims at. */
    final List<Member> favourites = new ArrayList<>();

    private final Generator generator;
    private final Literals literals;
    private final SeededRandom random;
    private final int maxCalls;

    Variation(Generator generator, Literals literals, SeededRandom random, int maxCalls) {
        this.generator = generator;
        this.literals = literals;
        this.random = random;
        this.maxCalls = maxCalls;
    }

    Plan fresh() {
        Plan plan = generator.start();
        for (int calls = random.between(1, 4); calls > 0; calls--) {
            plan = withCall(plan, plan.length(), false);
        }
        return plan;
    }

    Plan withQuery(Plan plan) {
        return withCall(plan, plan.length(), true);
    }

    Plan vary(Plan plan) {
        Plan varied = once(plan);
        while (random.chance(35)) {
            varied = once(varied);
        }
        return varied;
    }

    /** Applies the calls on the first object of `other` to the matching object of `plan`, before or after its own. */
    Plan joined(Plan plan, Plan other) {
        JavaType type = other.length() == 0 ? null : other.steps().get(0).value().type();
        int made = 0;
        while (made < plan.length() && !plan.steps().get(made).value().type().equals(type)) {
            made++;
        }
        if (made == plan.length()) {
            return vary(plan);
        }
        Map<Object, Integer> ids = new HashMap<>(Map.of(other.steps().get(0).id(), plan.steps().get(made).id()));
        List<Step> borrowed = new ArrayList<>();
        for (Step step : other.steps().subList(1, other.length())) {
            borrowed.add(generator.step(renumbered(step.value(), ids)));
            ids.put(step.id(), borrowed.get(borrowed.size() - 1).id());
        }
        int at = random.chance(50) ? made + 1 : Math.max(made + 1, plan.length() - 1);
        Plan joined = plan.splice(at, at, borrowed);
        // A call in between may be needed, for the one part to leave the object as the other expects it.
        return random.chance(50) ? joined : withCall(joined, at == made + 1 ? at + borrowed.size() : at, false);
    }

    private static Value renumbered(Value value, Map<Object, Integer> ids) {
        return value.kind() == Kind.REFERENCE
            ? value.withData(ids.getOrDefault(value.data(), -1))
            : value.withParts(value.parts().stream().map(part -> renumbered(part, ids)).toList());
    }

    private Plan once(Plan plan) {
        if (plan.length() == 0) {
            return fresh();
        }
        if (plan.input() >= 0 && random.chance(50)) {
            return withOtherInput(plan);
        }
        int roll = random.below(100);
        int index = random.below(plan.length());
        if (roll < 30) {
            return withCall(plan, roll < 18 ? plan.length() : index + 1, false);
        }
        if (roll < 38) {
            return plan.splice(index, index + 1, List.of());
        }
        return roll < 50 ? repeated(plan, index) : withOtherValue(plan);
    }

    Plan withCall(Plan plan, int index, boolean query) {
        generator.before(plan, index).addCall(favourites, query);
        return plan.splice(index, index, generator.added());
    }

    /** Repeats one or two steps, once or many times, since many states are reached only by repetition. */
    private Plan repeated(Plan plan, int index) {
        int end = Math.min(plan.length(), index + (random.chance(70) ? 1 : 2));
        boolean counting = random.chance(40);
        List<Step> copies = new ArrayList<>();
        for (int time = 1, times = random.chance(50) ? 1 : random.between(2, random.chance(70) ? 6 : maxCalls);
             time <= times; time++) {
            for (Step step : plan.steps().subList(index, end)) {
                copies.add(generator.step(counting ? countedOn(step.value(), time) : step.value()));
            }
        }
        int at = random.chance(75) ? end : random.between(end, plan.length());
        return plan.splice(at, at, copies);
    }

    /** The same call with other arguments, as a set or a map needs in order to grow. */
    private static Value countedOn(Value value, int count) {
        if (value.kind() == Kind.SCALAR) {
            return value.withData(value.data() instanceof String ? value.data().toString() + count
                                                                 : Scalars.moved(value.data(), count));
        }
        return value.withParts(value.parts().stream().map(part -> countedOn(part, count)).toList());
    }

    /** A command and its arguments take several lines, which do nothing until all are there. */
    private Plan withOtherInput(Plan plan) {
        Place whole = new Place(plan.input(), 0);
        Value input = plan.at(whole);
        int lines = input.parts().size();
        generator.before(plan, whole.step());
        if (lines > 0 && (lines >= MAX_ELEMENTS || random.chance(50))) {
            Place line = new Place(whole.step(), 1 + random.below(lines));
            return plan.with(line, otherThan(plan.at(line), plan, false));
        }
        for (int at = random.between(0, lines), added = random.between(1, 3); added > 0; added--) {
            input = generator.withElement(input, at, 0);
        }
        return plan.with(whole, input);
    }

    private Plan withOtherValue(Plan plan) {
        List<Place> places =
            plan.places(value -> value.kind() != Kind.CALL && (value.kind() != Kind.REFERENCE || random.chance(10)));
        if (places.isEmpty()) {
            return withCall(plan, plan.length(), false);
        }
        Place place = random.chance(50) ? random.pick(places) : random.pickLate(places);
        generator.before(plan, place.step());
        Value other = otherThan(plan.at(place), plan, place.index() == 0);
        return plan.with(place, other).splice(place.step(), place.step(), generator.added());
    }

    private Value otherThan(Value value, Plan plan, boolean isStep) {
        if (value.kind() == Kind.SCALAR && value.data() instanceof String && random.chance(8)) {
            return Value.leaf(Kind.FRESH_STRING, value.type(), value.data());
        }
        if (value.kind() == Kind.SCALAR && random.chance(93)) {
            List<Place> alike =
                random.chance(15)
                    ? plan.places(
                          each -> each.kind() == Kind.SCALAR && each.data().getClass() == value.data().getClass())
                    : List.of();
            return value.withData(alike.isEmpty() ? literals.vary(value.data()) : plan.at(random.pick(alike)).data());
        }
        if (value.isContainer()) {
            return otherContainer(value);
        }
        if (value.kind() == Kind.REFERENCE) {
            return generator.argument(value.type(), 0);
        }
        return isStep || value.type().raw() == void.class ? value : generator.value(value.type(), 0);
    }

    private Value otherContainer(Value container) {
        int size = container.parts().size() / container.stride();
        if (size > 0 && (size >= MAX_ELEMENTS || random.chance(30))) {
            return container.withoutElement(random.below(size));
        }
        if (size > 1 && container.stride() == 1 && random.chance(20) &&
            container.parts().stream().allMatch(Variation::isNumber)) {
            return container.withParts(
                container.parts()
                    .stream()
                    .sorted(Comparator.comparingDouble(each -> Scalars.numberOf(each.data()).doubleValue()))
                    .toList());
        }
        return generator.withElement(container, random.between(0, size), 0);
    }

    static boolean isNumber(Value value) {
        return value.kind() == Kind.SCALAR && !(value.data() instanceof String);
    }
}
