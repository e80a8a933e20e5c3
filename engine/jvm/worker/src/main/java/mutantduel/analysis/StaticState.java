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
    private static volatile boolean blind;

    private final ClassLoader loader;
    private final Map<String, List<HeapPicture>> pictures = new HashMap<>();
    private final Set<String> copied = new TreeSet<>();
    private volatile boolean spoiled;

    StaticState(ClassLoader loader) {
        this.loader = loader;
    }

    /** It leaves out the class, since code may name a field through any subclass. Namesakes count as one field. */
    static String nameOf(String field, String descriptor) {
        return field + " " + descriptor;
    }

    /** Whether the classes may differ from newly loaded ones. */
    boolean isSpoiled() {
        return spoiled || blind;
    }

    /** Some class cannot be watched, so no state is known any more. */
    static void giveUp() {
        blind = true;
    }

    static boolean isBlind() {
        return blind;
    }

    void spoil() {
        spoiled = true;
    }

    /** The fields of other classes, and the surroundings, whose state an initialiser may have copied. */
    synchronized List<String> copied() {
        return List.copyOf(copied);
    }

    /** To be called at the end of a class's initialiser, with what that has touched. */
    void add(String type, List<String> touched) {
        synchronized (this) {
            touched.stream().filter(name -> pictures.containsKey(name) || name.startsWith("<")).forEach(copied::add);
        }
        try {
            for (Field field : Class.forName(type, false, loader).getDeclaredFields()) {
                boolean fixed = Modifier.isFinal(field.getModifiers()) &&
                                (field.getType().isPrimitive() || field.getType() == String.class);
                if (Modifier.isStatic(field.getModifiers()) && !fixed) {
                    HeapPicture picture = new HeapPicture(field);
                    String name = nameOf(field.getName(), field.getType().descriptorString());
                    synchronized (this) {
                        pictures.computeIfAbsent(name, key -> new ArrayList<>()).add(picture);
                    }
                }
            }
        } catch (ClassNotFoundException | LinkageError e) {
            spoil();
        }
    }

    /** The fields whose objects have changed since they were last looked at. Null looks at all. */
    synchronized List<String> changes(Collection<String> touched) {
        List<String> changed = new ArrayList<>();
        for (String name : touched == null ? List.copyOf(pictures.keySet()) : touched) {
            boolean differs = false;
            for (HeapPicture picture : List.copyOf(pictures.getOrDefault(name, List.of()))) {
                if (picture.isBlurred() ? touched != null : !picture.isCurrent()) {
                    picture.retake();
                    differs = true;
                }
            }
            if (differs) {
                changed.add(name);
                spoil();
            }
        }
        return changed;
    }
}
