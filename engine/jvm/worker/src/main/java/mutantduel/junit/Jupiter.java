package mutantduel.junit;

import java.lang.reflect.Modifier;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** JUnit Jupiter in a game, which has no settings, plug-ins or time limits, and always runs a whole class. */
public final class Jupiter implements Framework {
    private final Launcher launcher;

    public Jupiter() {
        LauncherConfig.Builder config = LauncherConfig.builder().addTestEngines(new JupiterTestEngine());
        config.enableTestEngineAutoRegistration(false).enableTestExecutionListenerAutoRegistration(false);
        config.enableLauncherSessionListenerAutoRegistration(false);
        config.enableLauncherDiscoveryListenerAutoRegistration(false).enablePostDiscoveryFilterAutoRegistration(false);
        launcher = LauncherFactory.openSession(config.build()).getLauncher();
    }

    @Override
    public void run(Class<?> type, List<String> keys, Events events) {
        LauncherDiscoveryRequestBuilder builder = LauncherDiscoveryRequestBuilder.request();
        builder.selectors(withStaticMembers(type).map(DiscoverySelectors::selectClass).toList());
        builder.enableImplicitConfigurationParameters(false);
        builder.configurationParameter("junit.jupiter.execution.timeout.mode", "disabled");
        builder.configurationParameter("junit.jupiter.extensions.autodetection.enabled",
                                       String.valueOf(events.leavesAnyOut()));
        launcher.execute(builder.build(), new PlatformListener(events, source -> false));
    }

    /** Jupiter does not look for tests in static nested classes, such as those that a `@Suite` around them lists. */
    public static Stream<Class<?>> withStaticMembers(Class<?> type) {
        return Stream.concat(Stream.of(type), Stream.of(type.getDeclaredClasses())
                                                  .filter(member -> Modifier.isStatic(member.getModifiers()))
                                                  .sorted(Comparator.comparing(Class::getName))
                                                  .flatMap(Jupiter::withStaticMembers));
    }
}
