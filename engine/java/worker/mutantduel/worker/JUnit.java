package mutantduel.worker;

import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.engine.JupiterTestEngine;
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

/** Runs a test class with JUnit 4 or 5. */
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

    private Launcher launcher;

    void runJUnit4(Class<?> test, Report report) {
        RunNotifier notifier = new RunNotifier();
        notifier.addListener(new RunListener() {
            @Override
            public void testStarted(Description description) {
                report.started++;
            }

            @Override
            public void testFailure(Failure failure) {
                report.note(placeOf(failure.getDescription()), failure.getException());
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
                               .selectors(DiscoverySelectors.selectClass(test))
                               .enableImplicitConfigurationParameters(false)
                               .configurationParameter("junit.jupiter.execution.timeout.mode", "disabled")
                               .build(),
                           listener);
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
