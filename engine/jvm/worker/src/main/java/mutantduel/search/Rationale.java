package mutantduel.search;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** What is special about the values of a plan that has been shrunk. See `PlanRationale` in plan.h. */
record Rationale(Kind kind, List<String> numbers) {
    enum Kind { SIMPLEST, SEVERAL_CALLS, BOUNDARY, NULL, EXTREME, ALIAS }

    /** A smaller number is in a test for being simple. */
    private static final int LEAST_BOUNDARY = 3;

    static Rationale of(Plan plan, Predicate<Plan> meetsGoal) {
        List<Kind> odd = oddValuesIn(plan);
        if (!odd.isEmpty()) {
            return new Rationale(odd.get(0), List.of());
        }
        List<Object> arguments = plan.steps()
                                     .stream()
                                     .filter(step -> step.value().kind() == Value.Kind.CALL)
                                     .flatMap(step -> step.value().parts().stream())
                                     .filter(value
                                             -> value.kind() == Value.Kind.SCALAR &&
                                                    (value.data() instanceof Integer || value.data() instanceof Long))
                                     .map(Value::data)
                                     .distinct()
                                     .toList();
        for (Object number : arguments) {
            List<String> numbers = new ArrayList<>(List.of(number.toString()));
            for (Object neighbour : List.of(Scalars.moved(number, -1), Scalars.moved(number, 1))) {
                if (!meetsGoal.test(plan.withAll(number, neighbour))) {
                    numbers.add(neighbour.toString());
                }
            }
            if (numbers.size() > (Math.abs(Scalars.numberOf(number).longValue()) < LEAST_BOUNDARY ? 2 : 1)) {
                return new Rationale(Kind.BOUNDARY, numbers);
            }
        }
        long calls =
            plan.steps()
                .stream()
                .filter(
                    step -> step.value().kind() == Value.Kind.CALL && step.value().member().kind == Member.Kind.METHOD)
                .count();
        return new Rationale(calls > 2 ? Kind.SEVERAL_CALLS : Kind.SIMPLEST, List.of());
    }

    /** The kinds of value in a plan that a person would use only if nothing else will do. */
    static List<Kind> oddValuesIn(Plan plan) {
        List<Kind> kinds = new ArrayList<>();
        if (!plan.places(Rationale::takesOneObjectTwice).isEmpty()) {
            kinds.add(Kind.ALIAS);
        }
        if (!plan.places(Rationale::isExtreme).isEmpty()) {
            kinds.add(Kind.EXTREME);
        }
        if (!plan.places(value -> value.kind() == Value.Kind.NULL).isEmpty()) {
            kinds.add(Kind.NULL);
        }
        return kinds;
    }

    private static boolean takesOneObjectTwice(Value call) {
        List<Object> ids =
            call.parts().stream().filter(part -> part.kind() == Value.Kind.REFERENCE).map(Value::data).toList();
        return ids.size() > 1 && ids.stream().distinct().count() < ids.size();
    }

    private static boolean isExtreme(Value value) {
        return value.kind() == Value.Kind.SCALAR && value.data() instanceof Number number &&
            !(Math.abs(number.doubleValue()) < 1e9);
    }
}
