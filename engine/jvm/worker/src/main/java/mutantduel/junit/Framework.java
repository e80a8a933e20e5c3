package mutantduel.junit;

import java.util.List;

/** A version of JUnit. Its adapter is linked against the project's own jars. */
public interface Framework {
    /** A test is a method, with all its parameters and repetitions. What happens outside any belongs to the class. */
    interface Events {
        void started(String key, String name);

        void failed(Throwable thrown);

        void finished();

        /** The class's tests run on one object. */
        void sharesInstance();

        /** Whether no further test is to run. */
        boolean isOver();
    }

    /** Runs the tests with these keys, or all for null. Then the class need not be a test class. */
    void run(Class<?> type, List<String> keys, Events events);
}
