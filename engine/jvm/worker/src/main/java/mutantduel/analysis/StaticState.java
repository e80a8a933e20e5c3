package mutantduel.analysis;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The static fields of one class loader's classes, and whether they are still as their initialisers left them. */
final class StaticState {
    private static volatile boolean untracked;

    final ClassLoader loader;
    private final Map<String, List<HeapCopy>> copies = new HashMap<>();
    private final Set<String> copied = new TreeSet<>();
    private volatile boolean dirty;

    StaticState(ClassLoader loader) {
        this.loader = loader;
    }

    /** It leaves out the class, since code may name a field through any subclass. Fields of one name count as one. */
    static String nameOf(String field, String descriptor) {
        return field + " " + descriptor;
    }

    /** Whether the classes may differ from newly loaded ones. */
    boolean isDirty() {
        return dirty || untracked;
    }

    /** To be called when a class cannot be instrumented. From then on, every loader counts as dirty. */
    static void markUntracked() {
        untracked = true;
    }

    static boolean isUntracked() {
        return untracked;
    }

    void markDirty() {
        dirty = true;
    }

    /** The fields of other classes, and the resources, whose state an initialiser may have copied. */
    synchronized List<String> copied() {
        return List.copyOf(copied);
    }

    /** To be called at the end of a class's initialiser, with the shared state that it used. */
    void add(String type, List<String> touched) {
        synchronized (this) {
            touched.stream().filter(name -> copies.containsKey(name) || name.startsWith("<")).forEach(copied::add);
        }
        try {
            for (Field field : Class.forName(type, false, loader).getDeclaredFields()) {
                boolean fixed = Modifier.isFinal(field.getModifiers()) &&
                                (field.getType().isPrimitive() || field.getType() == String.class);
                if (Modifier.isStatic(field.getModifiers()) && !fixed) {
                    HeapCopy copy = new HeapCopy(field);
                    String name = nameOf(field.getName(), field.getType().descriptorString());
                    synchronized (this) {
                        copies.computeIfAbsent(name, key -> new ArrayList<>()).add(copy);
                    }
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            markDirty();
        }
    }

    /** The fields whose objects have changed since the last call. With null, all fields are compared. */
    synchronized List<String> changes(Collection<String> touched) {
        List<String> changed = new ArrayList<>();
        for (String name : touched == null ? List.copyOf(copies.keySet()) : touched) {
            boolean differs = false;
            for (HeapCopy copy : List.copyOf(copies.getOrDefault(name, List.of()))) {
                if (copy.isIncomplete() ? touched != null : !copy.isCurrent()) {
                    copy.retake();
                    differs = true;
                }
            }
            if (differs) {
                changed.add(name);
                markDirty();
            }
        }
        return changed;
    }
}
