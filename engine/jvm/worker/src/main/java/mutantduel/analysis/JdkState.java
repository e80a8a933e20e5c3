package mutantduel.analysis;

import java.io.IOException;
import java.lang.reflect.Field;
import java.sql.DriverManager;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.logging.LogManager;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import mutantduel.runtime.Fields;

/**
 * State that is not compared as static fields are: that of the JDK, which outlives a class loader, and that of logging
 * libraries. The calls that a run makes tell whether it has changed any.
 */
final class JdkState {
    /** Levels, handlers and appenders. */
    static final String LOGGING = "<logging>";
    static final String DRIVERS = "<drivers>";
    /** Any other setting of the JDK, its private fields, and native code. It is not put back, so the JVM must end. */
    static final String SETTINGS = "<jdk>";
    /** Comes before the name of a resource that a call changes. */
    static final String CHANGE = "!";
    /**
     * Comes after it if a library made the call. Such a change is undone like any other, but links only the tests that
     * make it. Otherwise every test that logs would have to run with the one that starts Spring Boot.
     */
    static final String BY_LIBRARY = " by a library";

    private static final Pattern SETTER =
        Pattern.compile("(set|add|insert|remove|(de|un)?register|(un)?install)([A-Z].*)?");
    private static final Pattern LOGGING_SETTER = Pattern.compile(
        SETTER +
        "|(attach|detach|reset|update|clear|put|push|start|stop|shutdown|initialize).*|.*[cC]onfigure.*|readConfiguration");
    /** Their static setters change only their arguments, or what `Isolation` puts back. */
    private static final Pattern HARMLESS = Pattern.compile(
        "java/(lang/(System|Thread|reflect/.*)|nio/file/Files|util/(Arrays|Collections|Locale|TimeZone|concurrent/.*))");

    private final Set<String> used = new HashSet<>();

    /** The resource that a call uses, or null. */
    static String usedBy(String owner, String method, String descriptor, boolean isStatic, boolean inLibrary) {
        if (owner.startsWith("java/util/logging/") || owner.equals("java/lang/System$Logger") ||
            ProjectLoader.isLogging(owner.replace('/', '.'))) {
            if (method.equals("getLogger") || method.equals("getLog") ||
                owner.matches(".*(Record|Event|Builder|Level)")) {
                return null;
            }
            return LOGGING_SETTER.matcher(method).matches() ? CHANGE + LOGGING : LOGGING;
        }
        if (owner.equals("java/sql/DriverManager")) {
            return SETTER.matcher(method).matches() ? CHANGE + DRIVERS : DRIVERS;
        }
        boolean changes;
        if (owner.startsWith("javax/management/MBeanServer")) {
            changes = method.matches("((un)?register|create)MBean(Server)?");
        } else if (method.equals("load") || method.equals("loadLibrary")) {
            changes = !inLibrary && (owner.equals("java/lang/System") || owner.equals("java/lang/Runtime"));
        } else if (owner.equals("java/util/prefs/Preferences")) {
            changes = method.matches("put.*|remove.*|clear");
        } else {
            changes = isStatic && (owner.startsWith("java/") || owner.startsWith("javax/")) &&
                      (descriptor.endsWith(")V") || owner.equals("java/security/Security")) &&
                      SETTER.matcher(method).matches() && !HARMLESS.matcher(owner).matches();
        }
        return changes ? CHANGE + SETTINGS : null;
    }

    /** Whether it is a field of the JDK that a project's code can open. */
    static boolean isOwnField(Object member) {
        if (!(member instanceof Field field) || !field.getDeclaringClass().getName().startsWith("java.")) {
            return false;
        }
        Class<?> owner = field.getDeclaringClass();
        return owner.getModule().isOpen(owner.getPackageName(),
                                        ClassLoader.getPlatformClassLoader().getUnnamedModule());
    }

    /** Takes what a test has touched, and returns the resources that it has changed. */
    List<String> changesAmong(List<String> touched) {
        List<String> changed = new ArrayList<>();
        for (String name : touched) {
            if (name.startsWith(CHANGE)) {
                changed.add(name.substring(CHANGE.length()));
                used.add(name.replace(BY_LIBRARY, ""));
            } else if (name.equals(DRIVERS)) {
                used.add(name);
            }
        }
        return changed;
    }

    @SuppressWarnings("removal")
    boolean needsNewJvm() {
        return used.contains(CHANGE + SETTINGS) || System.getSecurityManager() != null;
    }

    /** Whether the JDK holds anything that `reset` would take from the project's classes. */
    boolean isUsed() {
        return !used.isEmpty();
    }

    /** To be called when the project's classes are dropped. */
    void reset() throws IOException, ReflectiveOperationException {
        if (used.contains(CHANGE + LOGGING)) {
            LogManager manager = LogManager.getLogManager();
            for (String name : Collections.list(manager.getLoggerNames())) {
                Logger logger = manager.getLogger(name);
                if (logger != null) {
                    logger.setFilter(null);
                    logger.setUseParentHandlers(true);
                }
            }
            manager.readConfiguration();
        }
        if (used.contains(DRIVERS) || used.contains(CHANGE + DRIVERS)) {
            // DriverManager looks for drivers only once, and refuses those of another class loader.
            ((Collection<?>)fieldOf("java.sql.DriverManager", "registeredDrivers").get(null)).clear();
            fieldOf("java.sql.DriverManager", "driversInitialized").set(null, false);
            DriverManager.setLoginTimeout(0);
            DriverManager.setLogWriter(null);
        }
        // Shutdown hooks never run here, but would keep the dropped classes in memory.
        ((Map<?, ?>)fieldOf("java.lang.ApplicationShutdownHooks", "hooks").get(null)).clear();
        used.clear();
    }

    private static Field fieldOf(String type, String name) throws ReflectiveOperationException {
        return Fields.opened(Class.forName(type).getDeclaredField(name));
    }
}
