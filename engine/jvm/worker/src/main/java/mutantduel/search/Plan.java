package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * What a test does, step by step. Steps refer to each other by id, and one that refers to a step that is not there is
 * skipped, so any edit of a plan gives a plan.
 */
record Plan(List<Step> steps) {
    record Step(int id, Value value) {}

    /** Where a value is: a step's index, and the value's number within the step. */
    record Place(int step, int index) {}

    static final Plan EMPTY = new Plan(List.of());

    int length() {
        return steps.size();
    }

    /** The step that fills the standard input, or -1. */
    int input() {
        for (int step = 0; step < length(); step++) {
            if (steps.get(step).value.kind() == Value.Kind.INPUT) {
                return step;
            }
        }
        return -1;
    }

    Value at(Place place) {
        return steps.get(place.step).value.at(place.index);
    }

    Plan with(Place place, Value replacement) {
        Step step = steps.get(place.step);
        return splice(place.step, place.step + 1,
                      List.of(new Step(step.id, step.value.with(place.index, replacement))));
    }

    /** Equal scalars, such as a key that is put and then got, may have to change together. */
    Plan withAll(Object scalar, Object other) {
        Plan plan = this;
        for (Place place : places(each
                                  -> (each.kind() == Value.Kind.SCALAR || each.kind() == Value.Kind.FRESH_STRING) &&
                                         each.data().equals(scalar))) {
            plan = plan.with(place, plan.at(place).withData(other));
        }
        return plan;
    }

    Plan splice(int from, int to, List<Step> inserted) {
        List<Step> changed = new ArrayList<>(steps.subList(0, from));
        changed.addAll(inserted);
        changed.addAll(steps.subList(to, length()));
        return new Plan(changed);
    }

    List<Place> places(Predicate<Value> wanted) {
        List<Place> places = new ArrayList<>();
        for (int step = 0; step < length(); step++) {
            collect(steps.get(step).value, step, 0, wanted, places);
        }
        return places;
    }

    private static int collect(Value value, int step, int index, Predicate<Value> wanted, List<Place> places) {
        if (wanted.test(value)) {
            places.add(new Place(step, index));
        }
        int next = index + 1;
        for (Value part : value.parts()) {
            next = collect(part, step, next, wanted, places);
        }
        return next;
    }

    int size() {
        return steps.stream().mapToInt(step -> step.value.size()).sum();
    }
}
