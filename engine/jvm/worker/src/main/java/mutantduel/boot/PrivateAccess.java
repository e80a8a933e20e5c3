package mutantduel.boot;

import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Notes the private members of a run's classes that a library opens by reflection, whichever of its features does so.
 * AccessibleObject calls this; see Agent.
 */
public final class PrivateAccess {
    private static final Set<String> OPENED = new ConcurrentSkipListSet<>();

    private PrivateAccess() {}

    public static void note(Object opened, Class<?> caller) {
        if (opened instanceof Member member && Modifier.isPrivate(member.getModifiers()) &&
            member.getDeclaringClass().getClassLoader() instanceof DisposableLoader && caller != null &&
            caller.getClassLoader() == ClassLoader.getSystemClassLoader() &&
            !caller.getName().startsWith("mutantduel.")) {
            OPENED.add(member.getDeclaringClass().getName() + '#' + member.getName());
        }
    }

    /** Those since the last call, as `Type#member`. */
    public static List<String> take() {
        List<String> all = List.copyOf(OPENED);
        OPENED.clear();
        return all;
    }
}
