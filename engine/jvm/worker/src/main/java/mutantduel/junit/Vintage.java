package mutantduel.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import junit.framework.TestCase;
import org.junit.Test;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;

/** JUnit 4, which also runs the tests of JUnit 3. */
public final class Vintage implements Framework {
    /** These runners only run other classes, which an analysis finds by itself. */
    private static final Set<String> COLLECTORS = Set.of("Suite", "Enclosed", "Categories", "JUnitPlatform");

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
                events.started(keyOf(test), type.getName() + "." + keyOf(test));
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
            Runner runner = Request.classWithoutSuiteMethod(type).getRunner();
            if (!keys.isEmpty()) {
                Set<String> wanted = new HashSet<>(keys);
                only(test -> wanted.contains(keyOf(test))).apply(runner);
            } else if (events.leavesAnyOut()) {
                only(test -> !isLeftOut(test, events)).apply(runner);
            }
            runner.run(notifier);
        } catch (NoTestsRemainException e) {
            // A mutant may leave a test without parameters.
        }
    }

    @Override
    public boolean mayHaveTests(Class<?> type) {
        if (!Framework.super.mayHaveTests(type) || Modifier.isAbstract(type.getModifiers())) {
            return false;
        }
        RunWith runner = type.getAnnotation(RunWith.class);
        if (runner != null) {
            return !COLLECTORS.contains(runner.value().getSimpleName());
        }
        for (Method method : type.getMethods()) {
            if (method.isAnnotationPresent(Test.class) ||
                (TestCase.class.isAssignableFrom(type) && method.getName().startsWith("test"))) {
                return true;
            }
        }
        return false;
    }

    private static Place placeOf(Description test) {
        String method = test.getMethodName();
        if (method == null) {
            return new Place(test.getClassName(), "", test.getDisplayName(), "");
        }
        return new Place(test.getClassName(), keyOf(test), method, method.replaceFirst("^[^\\[]*", ""));
    }

    private static boolean isLeftOut(Description test, Events events) {
        return events.leavesOut(keyOf(test)) || events.leavesOut(String.valueOf(test.getMethodName()));
    }

    /** The method's name, without the parameters that a runner appends. */
    private static String keyOf(Description test) {
        String name = test.getMethodName() == null ? test.getDisplayName() : test.getMethodName();
        int end = 0;
        while (end < name.length() && Character.isJavaIdentifierPart(name.charAt(end))) {
            end++;
        }
        return end == 0 ? "test" : name.substring(0, end);
    }

    private static Filter only(Predicate<Description> wanted) {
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
