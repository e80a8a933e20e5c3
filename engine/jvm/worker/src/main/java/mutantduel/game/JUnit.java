package mutantduel.game;

import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import mutantduel.runtime.Guard;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.runner.Description;
import org.junit.runner.Request;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;
import org.junit.runner.notification.RunNotifier;
import org.mockito.exceptions.misusing.UnnecessaryStubbingException;

/** Runs a test class with JUnit 4 or with Jupiter, which is JUnit 5 and 6. */
final class JUnit {
    /** A test method or, where its name is empty, a class. */
    record Place(String owner, String method) {}

    /** What JUnit reported. A failure in a constructor or a set-up method is a failure like any other. */
    static final class Report {
        int started;
        boolean skipped;
        Throwable failure;
        /**
         * What each test that did not pass has thrown, or null if it was skipped. It ends where the run was stopped.
         */
        final Map<Place, Throwable> unpassed = new LinkedHashMap<>();
        private boolean stopped;

        void note(Place place, Throwable thrown) {
            if (!stopped) {
                unpassed.putIfAbsent(place, thrown);
            }
            stopped = Guard.isStopped() || thrown instanceof OutOfMemoryError;
            if (thrown == null) {
                skipped = true;
            } else {
                fail(thrown);
            }
        }

        void fail(Throwable thrown) {
            if (failure == null) {
                failure = thrown;
            }
        }
    }

    /** JUnit's warnings would end up among what a test prints. The field keeps the logger, and so its level, alive. */
    private static final Logger LOG = Logger.getLogger("org.junit");

    private Launcher launcher;

    void runJUnit4(Class<?> test, boolean allowsUnusedStubs, Report report) {
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testStarted(Description description) {
                report.started++;
            }

            @Override
            public void testFailure(Failure failure) {
                if (!allowsUnusedStubs || !(failure.getException() instanceof UnnecessaryStubbingException)) {
                    report.note(placeOf(failure.getDescription()), failure.getException());
                }
            }

            @Override
            public void testAssumptionFailure(Failure failure) {
                report.note(placeOf(failure.getDescription()), null);
            }

            @Override
            public void testIgnored(Description description) {
                report.note(placeOf(description), null);
            }
        });
        Request.classWithoutSuiteMethod(test).getRunner().run(notifier);
    }

    void runJUnit5(Class<?> test, Report report) {
        TestExecutionListener listener = new TestExecutionListener() {
            @Override
            public void executionStarted(TestIdentifier identifier) {
                report.started += identifier.isTest() ? 1 : 0;
            }

            @Override
            public void executionSkipped(TestIdentifier identifier, String reason) {
                report.note(placeOf(identifier), null);
            }

            @Override
            public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
                if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                    report.note(placeOf(identifier), null);
                } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    report.note(placeOf(identifier), result.getThrowable().orElseGet(AssertionError::new));
                }
            }
        };
        launcher().execute(LauncherDiscoveryRequestBuilder.request()
                               .selectors(withStaticMembers(test).map(DiscoverySelectors::selectClass).toList())
                               .enableImplicitConfigurationParameters(false)
                               .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
                               .build(),
                           listener);
    }

    static boolean hasJupiterTests(Class<?> type) {
        return withStaticMembers(type)
            .flatMap(each -> Stream.of(each.getDeclaredMethods()))
            .anyMatch(method -> AnnotationSupport.isAnnotated(method, Testable.class));
    }

    /** Jupiter does not look for tests in static nested classes, such as those that a `@Suite` around them lists. */
    private static Stream<Class<?>> withStaticMembers(Class<?> type) {
        return Stream.concat(Stream.of(type), Stream.of(type.getDeclaredClasses())
                                                  .filter(member -> Modifier.isStatic(member.getModifiers()))
                                                  .sorted(Comparator.comparing(Class::getName))
                                                  .flatMap(JUnit::withStaticMembers));
    }

    private static Place placeOf(Description description) {
        String method = description.getMethodName();
        return new Place(description.getClassName(), method == null ? "" : method.split("\\[", 2)[0]);
    }

    private static Place placeOf(TestIdentifier identifier) {
        Object source = identifier.getSource().orElse(null);
        if (source instanceof MethodSource method) {
            return new Place(method.getJavaMethod().getDeclaringClass().getName(), method.getMethodName());
        }
        return new Place(source instanceof ClassSource type ? type.getClassName() : "", "");
    }

    private Launcher launcher() {
        if (launcher == null) {
            LOG.setLevel(Level.OFF);
            launcher = LauncherFactory
                           .openSession(LauncherConfig.builder()
                                            .enableTestEngineAutoRegistration(false)
                                            .enableLauncherSessionListenerAutoRegistration(false)
                                            .enableLauncherDiscoveryListenerAutoRegistration(false)
                                            .enablePostDiscoveryFilterAutoRegistration(false)
                                            .enableTestExecutionListenerAutoRegistration(false)
                                            .addTestEngines(new JupiterTestEngine())
                                            .build())
                           .getLauncher();
        }
        return launcher;
    }
}
