package mutantduel.junit;

import java.util.List;
import java.util.function.Supplier;

/** Runs a test class with a test framework: the worker's own JUnit in a game, and the project's in an analysis. */
public interface Framework {
    enum Version { J_UNIT4, J_UNIT5, TESTNG }

    /** A test method, one of its cases or, with no method, a class. See `UnpassedTest` in test_run.h. */
    record Place(String owner, String method, String key, String caseName) {}

    /** A test is a method with all its cases: parameters and repetitions. Events outside any test are its class's. */
    interface Events {
        /** `thrown` is null if the test was skipped. Asking for the place needs JUnit 4, or 5.7 or later. */
        void unpassed(Supplier<Place> place, Throwable thrown);

        default void started(String key, String name) {}

        default void caseStarted() {}

        default void finished() {}

        /** The class's tests run on one object. */
        default void sharesInstance() {}

        /** The running test uses random values that the framework makes. */
        default void usesRandomness() {}

        /** Whether the test or the case with this key is not to run. For a class, only its own failure is ignored. */
        default boolean leavesOut(String key) {
            return false;
        }

        default boolean leavesAnyOut() {
            return false;
        }

        /** Whether no further test is to run. */
        default boolean isOver() {
            return false;
        }
    }

    /** Runs the tests with these keys or, with no keys, all. It may throw once the events say that the run is over. */
    void run(Class<?> type, List<String> keys, Events events);
}
