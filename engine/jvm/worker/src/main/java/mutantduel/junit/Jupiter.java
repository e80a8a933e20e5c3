package mutantduel.junit;

import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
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

/**
 * JUnit 5 and 6. A test's key is its unique id. A project may bring JUnit 5.3, so only games may call newer methods.
 */
public final class Jupiter implements Framework {
    private final boolean forGame;
    private final Launcher launcher;

    private static final class Listener implements TestExecutionListener {
        private final Events events;
        /** By the settings, the tests of a class run on one object. */
        private final boolean sharedByDefault;
        private TestIdentifier running;

        Listener(Events events, boolean sharedByDefault) {
            this.events = events;
            this.sharedByDefault = sharedByDefault;
        }

        @Override
        public void executionStarted(TestIdentifier node) {
            if (events.leavesOut(node.getUniqueId())) {
                return;
            }
            if (node.isTest()) {
                events.caseStarted();
            }
            TestSource source = node.getSource().orElse(null);
            if (running == null && source instanceof MethodSource method) {
                running = node;
                events.started(node.getUniqueId(), method.getClassName() + "." + method.getMethodName());
            } else if (running == null && source instanceof ClassSource type &&
                       AnnotationSupport.findAnnotation(type.getJavaClass(), TestInstance.class)
                           .map(instance -> instance.value() == TestInstance.Lifecycle.PER_CLASS)
                           .orElse(sharedByDefault)) {
                events.sharesInstance();
            }
        }

        @Override
        public void executionSkipped(TestIdentifier node, String reason) {
            events.unpassed(() -> placeOf(node), null);
        }

        @Override
        public void executionFinished(TestIdentifier node, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
                executionSkipped(node, "");
            } else if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                events.unpassed(() -> placeOf(node), result.getThrowable().orElseGet(AssertionError::new));
            }
            if (node.equals(running)) {
                running = null;
                events.finished();
            }
        }
    }

    /** A project keeps its JUnit settings and plug-ins. A game has none, and no time limits. */
    public Jupiter(boolean forGame) {
        this.forGame = forGame;
        LauncherConfig.Builder config = LauncherConfig.builder().addTestEngines(new JupiterTestEngine());
        config.enableTestEngineAutoRegistration(false).enableTestExecutionListenerAutoRegistration(false);
        if (forGame) {
            config.enableLauncherSessionListenerAutoRegistration(false);
            config.enableLauncherDiscoveryListenerAutoRegistration(false).enablePostDiscoveryFilterAutoRegistration(
                false);
        }
        launcher = forGame ? LauncherFactory.openSession(config.build()).getLauncher()
                           : LauncherFactory.create(config.build());
    }

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        LauncherDiscoveryRequestBuilder builder = LauncherDiscoveryRequestBuilder.request();
        keys.forEach(key -> builder.selectors(DiscoverySelectors.selectUniqueId(key)));
        if (keys.isEmpty()) {
            builder.selectors(
                (forGame ? withStaticMembers(type) : Stream.of(type)).map(DiscoverySelectors::selectClass).toList());
        }
        if (forGame) {
            builder.enableImplicitConfigurationParameters(false);
            builder.configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
            builder.configurationParameter("junit.jupiter.extensions.autodetection.enabled",
                                           String.valueOf(events.leavesAnyOut()));
        }
        LauncherDiscoveryRequest request =
            builder.configurationParameter("junit.jupiter.execution.parallel.enabled", "false").build();
        String lifecycle =
            request.getConfigurationParameters().get("junit.jupiter.testinstance.lifecycle.default").orElse("");
        launcher.execute(request, new Listener(events, lifecycle.trim().equalsIgnoreCase("per_class")));
    }

    /** Jupiter does not look for tests in static nested classes, such as those that a `@Suite` around them lists. */
    public static Stream<Class<?>> withStaticMembers(Class<?> type) {
        return Stream.concat(Stream.of(type), Stream.of(type.getDeclaredClasses())
                                                  .filter(member -> Modifier.isStatic(member.getModifiers()))
                                                  .sorted(Comparator.comparing(Class::getName))
                                                  .flatMap(Jupiter::withStaticMembers));
    }

    private static Place placeOf(TestIdentifier node) {
        Object source = node.getSource().orElse(null);
        if (source instanceof MethodSource method) {
            boolean isCase = node.getUniqueIdObject().getLastSegment().getValue().startsWith("#");
            return new Place(method.getJavaMethod().getDeclaringClass().getName(), method.getMethodName(),
                             node.getUniqueId(), isCase ? node.getDisplayName() : "");
        }
        return new Place(source instanceof ClassSource type ? type.getClassName() : "", "", node.getUniqueId(), "");
    }
}
