package mutantduel.junit;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.TestInstance;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.LauncherDiscoveryRequest;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TagFilter;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** A project's JUnit Platform, with every engine that the context class loader has. */
public final class ProjectPlatform implements ProjectFramework {
    private static final String TESTABLE = "org.junit.platform.commons.annotation.Testable";
    /** Tests run one at a time. jqwik neither looks for a smaller failing example nor keeps one for the next run. */
    private static final Map<String, String> SETTINGS =
        Map.of("junit.jupiter.execution.parallel.enabled", "false", "junit.vintage.execution.parallel.enabled", "false",
               "cucumber.execution.parallel.enabled", "false", "jqwik.shrinking.default", "OFF", "jqwik.database", "");

    private final Selection selection;
    private final List<TestEngine> engines = new ArrayList<>();
    private final Map<List<TestEngine>, Launcher> launchers = new HashMap<>();
    private boolean foundTests;
    private boolean leftTestsOut;

    public ProjectPlatform(Selection selection) {
        this.selection = selection;
        Filter filter = selection.filter();
        for (TestEngine engine : ServiceLoader.load(TestEngine.class)) {
            if ((filter.engines().isEmpty() || filter.engines().contains(engine.getId())) &&
                !filter.excludedEngines().contains(engine.getId())) {
                engines.add(engine);
            }
        }
    }

    @Override
    public boolean mayHaveTests(Class<?> type) {
        // An abstract class may be a suite, or hold nested classes.
        return type.getEnclosingClass() == null || Modifier.isStatic(type.getModifiers());
    }

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        foundTests = false;
        leftTestsOut = false;
        List<TestEngine> needed = new ArrayList<>(engines);
        needed.removeIf(engine -> !keys.isEmpty() && keys.stream().noneMatch(key -> isOf(engine.getId(), key)));
        if (!needed.isEmpty()) {
            execute(launchers.computeIfAbsent(needed, ProjectPlatform::launcherOf), requestFor(type, keys), events);
        }
        Filter filter = selection.filter();
        if (keys.isEmpty() && !foundTests && filter.engines().isEmpty() && filter.excludedEngines().isEmpty() &&
            declaresTests(type)) {
            throw new MissingEngine();
        }
    }

    private static boolean isOf(String engine, String key) {
        return key.startsWith("[engine:" + engine + "]");
    }

    private static Launcher launcherOf(List<TestEngine> engines) {
        try {
            return LauncherFactory.create(LauncherConfig.builder()
                                              .addTestEngines(engines.toArray(TestEngine[] ::new))
                                              .enableTestEngineAutoRegistration(false)
                                              .enableTestExecutionListenerAutoRegistration(false)
                                              .build());
        } catch (NoClassDefFoundError e) {
            // Before 1.3, a launcher always has every engine.
            return LauncherFactory.create();
        }
    }

    private boolean declaresTests(Class<?> type) {
        if (ProjectFramework.annotationsOf(type).contains(SUITE)) {
            return engines.stream().noneMatch(engine -> engine.getId().equals("junit-platform-suite"));
        }
        return ProjectFramework.runsByItself(type) && !Modifier.isPrivate(type.getModifiers()) &&
            ProjectFramework.membersOf(type).stream().anyMatch(
                member
                -> member instanceof Method method &&
                       (method.getModifiers() & (Modifier.PRIVATE | Modifier.STATIC)) == 0 &&
                       ProjectFramework.annotationsOf(method).contains(TESTABLE));
    }

    private LauncherDiscoveryRequest requestFor(Class<?> type, List<String> keys) {
        LauncherDiscoveryRequestBuilder request =
            LauncherDiscoveryRequestBuilder.request().configurationParameters(SETTINGS);
        // Selecting by unique id is quickest, but not every engine can do it.
        if (!keys.isEmpty() && keys.stream().allMatch(key -> isOf("junit-jupiter", key))) {
            return request.selectors(keys.stream().map(DiscoverySelectors::selectUniqueId).toList()).build();
        }
        Set<String> wanted = keys.stream()
                                 .map(key -> key.replaceAll("/\\[class-template-invocation:#\\d+]", ""))
                                 .collect(Collectors.toSet());
        Predicate<TestDescriptor> chosen = keys.isEmpty() ? this::isSelected : test -> {
            String id = test.getUniqueId().toString();
            return wanted.contains(id) || wanted.stream().anyMatch(key -> key.startsWith(id) || id.startsWith(key));
        };
        PostDiscoveryFilter filter = node -> {
            if (node.isRoot() || !node.getChildren().isEmpty()) {
                return FilterResult.included("");
            }
            boolean included = chosen.test(node);
            foundTests |= node.isTest() || node.getSource().orElse(null) instanceof MethodSource;
            leftTestsOut |= !included;
            return FilterResult.includedIf(included);
        };
        return request.selectors(DiscoverySelectors.selectClass(type)).filters(filter).build();
    }

    private boolean isSelected(TestDescriptor test) {
        Filter filter = selection.filter();
        if ((!filter.tags().isEmpty() && TagFilter.includeTags(filter.tags()).apply(test).excluded()) ||
            (!filter.excludedTags().isEmpty() && TagFilter.excludeTags(filter.excludedTags()).apply(test).excluded())) {
            return false;
        }
        if (!(test.getSource().orElse(null) instanceof MethodSource method)) {
            return true;
        }
        return selection.selects(method.getClassName(), method.getMethodName());
    }

    private void execute(Launcher launcher, LauncherDiscoveryRequest request, Events events) {
        String lifecycle =
            request.getConfigurationParameters().get("junit.jupiter.testinstance.lifecycle.default").orElse("");
        boolean hasJupiter = engines.stream().anyMatch(engine -> engine.getId().equals("junit-jupiter"));
        Predicate<ClassSource> sharesInstance = source -> hasJupiter && isPerClass(source, lifecycle);
        launcher.execute(request, new PlatformListener(events, sharesInstance) {
            @Override
            public void executionFinished(TestIdentifier node, TestExecutionResult result) {
                // A suite fails if none of its tests is left.
                String thrown = result.getThrowable().map(each -> each.getClass().getSimpleName()).orElse("");
                if (!leftTestsOut || !thrown.equals("NoTestsDiscoveredException")) {
                    super.executionFinished(node, result);
                }
            }
        });
    }

    private static boolean isPerClass(ClassSource source, String usualLifecycle) {
        return AnnotationSupport.findAnnotation(source.getJavaClass(), TestInstance.class)
            .map(instance -> instance.value().name())
            .orElse(usualLifecycle.trim())
            .equalsIgnoreCase("per_class");
    }
}
