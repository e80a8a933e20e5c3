package mutantduel.junit;

import java.lang.reflect.AnnotatedElement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.testng.IMethodInstance;
import org.testng.IMethodInterceptor;
import org.testng.ITestNGListener;
import org.testng.ITestNGMethod;
import org.testng.ITestResult;
import org.testng.TestListenerAdapter;
import org.testng.TestNG;
import org.testng.annotations.Factory;
import org.testng.annotations.Test;

/** A project's TestNG. A test's key is its name. */
public final class ProjectTestNg implements ProjectFramework {
    private static final class Listener extends TestListenerAdapter {
        private final Events events;

        Listener(Events events) {
            this.events = events;
        }

        // A data provider or a thread pool may run the cases of a test on several threads.
        @Override
        public synchronized void onTestStart(ITestResult result) {
            events.started(nameOf(result.getMethod()), nameOf(result.getMethod()));
        }

        @Override
        public synchronized void onTestSuccess(ITestResult result) {
            events.finished();
        }

        @Override
        public synchronized void onTestSkipped(ITestResult result) {
            events.finished();
        }

        @Override
        public synchronized void onTestFailure(ITestResult result) {
            onConfigurationFailure(result);
            events.finished();
        }

        @Override
        public synchronized void onConfigurationFailure(ITestResult result) {
            events.unpassed(null, result.getThrowable() == null ? new AssertionError() : result.getThrowable());
        }
    }

    private final Selection selection;

    public ProjectTestNg(Selection selection) {
        this.selection = selection;
    }

    @Override
    public boolean mayHaveTests(Class<?> type) {
        return ProjectFramework.runsByItself(type) &&
            Stream
                .<AnnotatedElement>concat(Stream.<Class<?>>iterate(type, each -> each != null, Class::getSuperclass),
                                          ProjectFramework.membersOf(type).stream())
                .anyMatch(each -> each.isAnnotationPresent(Test.class) || each.isAnnotationPresent(Factory.class));
    }

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        events.sharesInstance();
        TestNG testNg = new TestNG(false);
        testNg.setVerbose(0);
        testNg.setTestClasses(new Class<?>[] {type});
        testNg.setGroups(String.join(",", selection.filter().tags()));
        testNg.setExcludedGroups(String.join(",", selection.filter().excludedTags()));
        IMethodInterceptor chooser = (methods, context) -> {
            List<IMethodInstance> chosen = new ArrayList<>(methods);
            chosen.removeIf(each -> !isChosen(each.getMethod(), keys));
            return chosen;
        };
        for (ITestNGListener listener : List.<ITestNGListener>of(chooser, new Listener(events))) {
            testNg.addListener(listener);
        }
        testNg.run();
    }

    private boolean isChosen(ITestNGMethod method, List<String> keys) {
        return keys.isEmpty() ? selection.selects(method.getTestClass().getName(), method.getMethodName())
                              : keys.contains(nameOf(method));
    }

    private static String nameOf(ITestNGMethod method) {
        return method.getTestClass().getName() + "." + method.getMethodName();
    }
}
