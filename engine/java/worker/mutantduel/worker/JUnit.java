package mutantduel.worker;

import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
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
    /** What JUnit reported. A failure in a constructor or a set-up method is a failure like any other. */
    static final class Report {
        int started;
        boolean skipped;
        Throwable failure;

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
                report.fail(failure.getException());
            }

            @Override
            public void testAssumptionFailure(Failure failure) {
                report.skipped = true;
            }

            @Override
            public void testIgnored(Description description) {
                report.skipped = true;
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
                report.skipped = true;
            }

            @Override
            public void executionFinished(TestIdentifier identifier, TestExecutionResult result) {
                report.skipped |= result.getStatus() == TestExecutionResult.Status.ABORTED;
                if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                    report.fail(result.getThrowable().orElseGet(AssertionError::new));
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
