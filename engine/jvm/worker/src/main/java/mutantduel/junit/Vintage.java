package mutantduel.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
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
import org.junit.runner.notification.StoppedByUserException;

/** JUnit 4, which also runs the tests of JUnit 3. */
public final class Vintage implements Framework {
    /** These only run classes that are found anyway. */
    private static final Set<String> COLLECTORS = Set.of("Suite", "Enclosed", "Categories", "JUnitPlatform");

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        if (keys == null && !isTestClass(type)) {
            return;
        }
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testStarted(Description test) {
                events.started(keyOf(test), type.getName() + "." + keyOf(test));
            }

            @Override
            public void testFailure(Failure failure) {
                events.failed(failure.getException());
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
            if (keys != null) {
                only(new HashSet<>(keys)).apply(runner);
            }
            runner.run(notifier);
        } catch (NoTestsRemainException | StoppedByUserException e) {
            // A mutant may leave a test without parameters; and a stop was asked for.
        }
    }

    private static boolean isTestClass(Class<?> type) {
        if (Modifier.isAbstract(type.getModifiers())) {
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

    /** The method's name, without what a runner adds about parameters. */
    private static String keyOf(Description test) {
        String name = test.getMethodName() == null ? test.getDisplayName() : test.getMethodName();
        int end = 0;
        while (end < name.length() && Character.isJavaIdentifierPart(name.charAt(end))) {
            end++;
        }
        return end == 0 ? "test" : name.substring(0, end);
    }

    private static Filter only(Set<String> keys) {
        return new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return test.isTest() ? keys.contains(keyOf(test))
                                     : test.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
                return keys.toString();
            }
        };
    }
}
