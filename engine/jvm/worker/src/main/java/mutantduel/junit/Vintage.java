package mutantduel.junit;

import java.util.List;
import java.util.function.Predicate;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4, which also runs the tests of JUnit 3. In a game it always runs a whole class. */
public class Vintage implements Framework {
    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testStarted(Description test) {
                if (isLeftOut(test, events)) {
                    return;
                }
                events.caseStarted();
                events.started(keyOf(type, test), ownerOf(type, test) + "." + methodOf(test));
            }

            @Override
            public void testFailure(Failure failure) {
                events.unpassed(() -> placeOf(failure.getDescription()), failure.getException());
            }

            @Override
            public void testAssumptionFailure(Failure failure) {
                testIgnored(failure.getDescription());
            }

            @Override
            public void testIgnored(Description test) {
                events.unpassed(() -> placeOf(test), null);
            }

            @Override
            public void testFinished(Description test) {
                events.finished();
                if (events.isOver()) {
                    notifier.pleaseStop();
                }
            }
        });
        try {
            runnerOf(type, keys, events).run(notifier);
        } catch (NoTestsRemainException e) {
            // A mutant may leave a test without parameters.
        }
    }

    Runner runnerOf(Class<?> type, List<String> keys, Events events) throws NoTestsRemainException {
        Runner runner = Request.classWithoutSuiteMethod(type).getRunner();
        if (events.leavesAnyOut()) {
            only(test -> !isLeftOut(test, events)).apply(runner);
        }
        return runner;
    }

    /** The name of the class that a test belongs to, when `type` runs it. */
    String ownerOf(Class<?> type, Description test) {
        return type.getName();
    }

    String keyOf(Class<?> type, Description test) {
        String owner = ownerOf(type, test);
        return (owner.equals(type.getName()) ? "" : owner + "#") + methodOf(test);
    }

    private static Place placeOf(Description test) {
        String method = test.getMethodName();
        if (method == null) {
            return new Place(test.getClassName(), "", test.getDisplayName(), "");
        }
        return new Place(test.getClassName(), methodOf(test), method, method.replaceFirst("^[^\\[]*", ""));
    }

    private static boolean isLeftOut(Description test, Events events) {
        return events.leavesOut(methodOf(test)) || events.leavesOut(String.valueOf(test.getMethodName()));
    }

    /** The method's name, without the parameters that a runner appends. */
    static String methodOf(Description test) {
        // The display name starts with it, and JUnit may take a regular expression to find it.
        String name = test.getDisplayName();
        int end = 0;
        while (end < name.length() && Character.isJavaIdentifierPart(name.charAt(end))) {
            end++;
        }
        return end == 0 ? "test" : name.substring(0, end);
    }

    static Filter only(Predicate<Description> wanted) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return test.isTest() ? wanted.test(test) : test.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
                return "chosen tests";
            }
        };
    }
}
