package mutantduel.junit;

import java.util.List;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit 5. A test's key is its unique id. */
public final class Jupiter implements Framework {
    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                                                                 .enableTestEngineAutoRegistration(false)
                                                                 .enableTestExecutionListenerAutoRegistration(false)
                                                                 .addTestEngines(new JupiterTestEngine())
                                                                 .build());

    private static final class Listener implements TestExecutionListener {
        private final Events events;
        private final boolean sharedByDefault;
        private TestIdentifier running;

        Listener(Events events, boolean sharedByDefault) {
            this.events = events;
            this.sharedByDefault = sharedByDefault;
        }

        @Override
        public void executionStarted(TestIdentifier node) {
            TestSource source = node.getSource().orElse(null);
            if (running == null && source instanceof MethodSource) {
                running = node;
                MethodSource method = (MethodSource)source;
                events.started(node.getUniqueId(), method.getClassName() + "." + method.getMethodName());
            } else if (running == null && source instanceof ClassSource &&
                       AnnotationSupport.findAnnotation(((ClassSource)source).getJavaClass(), TestInstance.class)
                           .map(instance -> instance.value() == TestInstance.Lifecycle.PER_CLASS)
                           .orElse(sharedByDefault)) {
                events.sharesInstance();
            }
        }

        @Override
        public void executionFinished(TestIdentifier node, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                events.failed(result.getThrowable().orElseGet(AssertionError::new));
            }
            if (node.equals(running)) {
                running = null;
                events.finished();
            }
        }
    }

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        LauncherDiscoveryRequest request =
            LauncherDiscoveryRequestBuilder.request()
                .selectors(keys == null ? List.of(DiscoverySelectors.selectClass(type))
                                        : keys.stream().map(DiscoverySelectors::selectUniqueId).toList())
                .configurationParameter("junit.jupiter.execution.parallel.enabled", "false")
                .build();
        String lifecycle =
            request.getConfigurationParameters().get("junit.jupiter.testinstance.lifecycle.default").orElse("");
        launcher.execute(request, new Listener(events, lifecycle.trim().equalsIgnoreCase("per_class")));
    }
}
