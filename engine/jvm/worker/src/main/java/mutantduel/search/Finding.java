package mutantduel.search;

import java.util.List;
import java.util.Objects;
import mutantduel.search.PlanRunner.Trace;
import mutantduel.search.Value.Kind;

/**
 * A plan that meets the goal, and what its test is to assert: the result of step `index` or, with `atEnd`, that step's
 * object or what was printed, at the end. `actual` is null where the mutant never got there, or there is no mutant.
 */
record Finding(Plan plan, Trace onClass, int index, boolean atEnd, Value expected, Value actual) {
    /** The first thing that a test could see differ, or null. */
    static Finding between(Plan plan, Trace onClass, Trace onMutant) {
        for (int i = 0; i < plan.length(); i++) {
            Value expected = onClass.results[i];
            Value actual = i == onMutant.brokenAt ? null : onMutant.results[i];
            if (!expected.equals(actual)) {
                return expected == PlanRunner.SKIPPED ? null : new Finding(plan, onClass, i, false, expected, actual);
            }
        }
        for (int i = 0; i < plan.length(); i++) {
            if (onClass.finalStates[i] != null && !onClass.finalStates[i].equals(onMutant.finalStates[i])) {
                return new Finding(plan, onClass, i, true, onClass.finalStates[i], onMutant.finalStates[i]);
            }
        }
        for (int i = 0; i < onClass.printed.length; i++) {
            if (onClass.printed[i] != null && !onClass.printed[i].equals(onMutant.printed[i])) {
                return new Finding(plan, onClass, plan.length() - 1, true, onClass.printed[i], onMutant.printed[i]);
            }
        }
        for (int i = 0; i < plan.length(); i++) {
            if (onClass.literals[i] != onMutant.literals[i]) {
                int bit = Long.numberOfTrailingZeros(onClass.literals[i] ^ onMutant.literals[i]);
                return new Finding(plan, onClass, i, false, identityIn(onClass, i, bit), identityIn(onMutant, i, bit));
            }
        }
        return null;
    }

    private static Value identityIn(Trace trace, int step, int bit) {
        Kind kind = (trace.literals[step] >> bit & 1) != 0 ? Kind.SAME_STRING : Kind.EQUAL_STRING;
        Value result = trace.results[step];
        return bit == 0 ? Value.leaf(kind, null, result.data())
                        : new Value(kind, null, result.parts().get(bit - 1).data(),
                                    List.of(Value.leaf(Kind.SCALAR, null, bit - 1)));
    }

    boolean agreesWith(Finding other) {
        return other != null && asserted(expected, actual).equals(asserted(other.expected, other.actual)) &&
            Objects.equals(asserted(actual, expected), asserted(other.actual, other.expected));
    }

    /** A test looks at a message only where the other side throws the same type. */
    private static Object asserted(Value value, Value other) {
        boolean byType = value != null && value.kind() == Kind.THROWN &&
                         (other == null || other.kind() != Kind.THROWN || !value.data().equals(other.data()));
        return byType ? value.data() : value;
    }

    /** It tells two equal strings apart, which is allowed but teaches nothing. */
    boolean isLastResort() {
        return expected.kind() == Kind.SAME_STRING || expected.kind() == Kind.EQUAL_STRING;
    }

    /** How hard its test would be to understand. It is 0 where the mutant simply returns a wrong result. */
    int oddness() {
        int oddness = isLastResort() ? 100 : actual == null ? 1 : 0;
        for (int i = 0; i < (atEnd ? plan.length() : index + 1); i++) {
            Value result = onClass.results[i];
            if (result.kind() == Kind.THROWN) {
                oddness += i < index || atEnd ? 2 : isAccident(result) ? 3 : 0;
            }
        }
        Value step = plan.steps().get(index).value();
        boolean byHash = step.kind() == Kind.CALL && step.member().name().equals("hashCode");
        boolean byMessage = expected.kind() == Kind.THROWN && actual != null && expected.data().equals(actual.data());
        oddness += Rationale.oddValuesIn(written()).size() + (differsInLastDigits() ? 2 : 0);
        return oddness + (byHash ? 2 : 0) + (byMessage ? 1 : 0) + (expected.kind() == Kind.SIZE ? 1 : 0);
    }

    /** The steps that the test needs. */
    Plan written() {
        return atEnd ? plan : plan.splice(index + 1, plan.length(), List.of());
    }

    private boolean differsInLastDigits() {
        return expected.data() instanceof Double one && actual != null && actual.data() instanceof Double other &&
            !one.equals(other) && Math.abs(one - other) <= Math.abs(one) * 1e-6;
    }

    /** An exception that the class probably does not throw on purpose. */
    private static boolean isAccident(Value thrown) {
        return thrown.data().toString().matches(
            "java\\.lang\\.(NullPointer|(Array|String)IndexOutOfBounds|ClassCast|NegativeArraySize)Exception");
    }
}
