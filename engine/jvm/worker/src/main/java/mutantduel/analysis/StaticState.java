package mutantduel.analysis;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The static fields of one class loader's classes. It tells which a run has changed, and puts them back. */
final class StaticState {
    /** A class's static fields. `isExposed` if the JDK or a test framework may read them, which passes no probe. */
    record Declared(List<Field> fields, boolean isExposed) {
        List<String> names() {
            return fields.stream().map(StaticState::nameOf).toList();
        }
    }

    private static final class Tracked {
        final Field field;
        final boolean mayBeMock;
        HeapCopy initial;
        HeapCopy latest;

        Tracked(Field field, boolean mayBeMock) {
            this.field = field;
            this.mayBeMock = mayBeMock;
        }
    }

    private static volatile boolean untracked;

    final ClassLoader loader;
    /** Every later run depends on these methods too. */
    final Set<Integer> enteredByInitialisers = new HashSet<>();
    private final Map<String, List<Tracked>> tracked = new HashMap<>();
    private final List<Tracked> uncopied = new ArrayList<>();
    private final Set<String> declared = new HashSet<>();
    /** The fields of other classes, and the resources, whose state an initialiser may have copied. */
    private final Set<String> copied = new HashSet<>();
    private volatile boolean dirty;

    StaticState(ClassLoader loader) {
        this.loader = loader;
    }

    /** It leaves out the class, since code may name a field through any subclass. Fields of one name count as one. */
    static String nameOf(String field, String descriptor) {
        return field + " " + descriptor;
    }

    private static String nameOf(Field field) {
        return nameOf(field.getName(), field.getType().descriptorString());
    }

    /** To be called when a class cannot be instrumented. From then on, no loader can be used twice. */
    static void markUntracked() {
        untracked = true;
    }

    static boolean isUntracked() {
        return untracked;
    }

    /** The classes can no longer be made like newly loaded ones. */
    void markDirty() {
        dirty = true;
    }

    boolean isDirty() {
        return dirty || untracked;
    }

    Declared declare(String name) {
        List<Field> fields = new ArrayList<>();
        boolean isExposed = true;
        try {
            Class<?> type = Class.forName(name, false, loader);
            isExposed = type.isEnum();
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers())) {
                    fields.add(field);
                    isExposed |= field.getAnnotations().length > 0 && !field.isAnnotationPresent(Deprecated.class);
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            markDirty();
        }
        return new Declared(fields, isExposed);
    }

    /** To be called at the end of an initialiser. It takes the class's own fields out of `touched`. */
    synchronized void noteInitialiser(Declared type, Set<String> touched) {
        for (Field field : type.fields()) {
            if (declared.add(nameOf(field))) {
                touched.remove(nameOf(field));
            }
            if (!Modifier.isFinal(field.getModifiers()) ||
                !(field.getType().isPrimitive() || field.getType() == String.class)) {
                uncopied.add(new Tracked(field, touched.contains(SharedResources.MOCKS)));
            }
        }
        copied.addAll(touched);
    }

    /** To be called when no initialiser runs, since one may still change the objects of another that it has started. */
    synchronized void copyDeclared() {
        for (Tracked each : List.copyOf(uncopied)) {
            each.initial = new HeapCopy(each.field);
            each.latest = each.initial;
            tracked.computeIfAbsent(nameOf(each.field), key -> new ArrayList<>()).add(each);
        }
        uncopied.clear();
    }

    /** The fields whose objects have changed since the last call. With null, all fields are compared. */
    synchronized List<String> changes(Collection<String> touched) {
        List<String> changed = new ArrayList<>();
        for (String name : touched == null ? List.copyOf(tracked.keySet()) : touched) {
            boolean differs = false;
            for (Tracked each : List.copyOf(tracked.getOrDefault(name, List.of()))) {
                // What cannot be compared counts as changed by every use. Mockito keeps a mock's state for it.
                boolean unknown = each.latest.isIncomplete() || each.mayBeMock;
                dirty |= unknown && touched != null;
                boolean isUsed = touched != null && (unknown || each.latest.hasThreadLocal());
                if (isUsed || (!unknown && !each.latest.isCurrent())) {
                    each.latest = unknown ? each.latest : new HeapCopy(each.field);
                    differs = true;
                }
            }
            if (differs) {
                changed.add(name);
            }
        }
        return changed;
    }

    /** To be called with the shared state that a run has changed. */
    synchronized void noteChanged(Collection<String> names) {
        dirty |= !Collections.disjoint(copied, names);
    }

    /** Makes the fields as their initialisers left them. Returns false if the classes must be loaded anew instead. */
    synchronized boolean restore() {
        for (List<Tracked> ofName : tracked.values()) {
            for (Tracked each : ofName) {
                dirty = dirty || (each.latest != each.initial && !each.initial.restore());
                each.latest = each.initial;
            }
        }
        return !isDirty();
    }
}
