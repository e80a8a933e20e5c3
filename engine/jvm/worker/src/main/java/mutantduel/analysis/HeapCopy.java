package mutantduel.analysis;

import java.lang.ref.Reference;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import mutantduel.runtime.Fields;

/** A shallow copy of every object that a static field leads to. {@link Fields} says why a hash would not do. */
final class HeapCopy {
    private static final int MAX_OBJECTS = 20_000;
    /** Types that never change, or only in ways that no test depends on. */
    private static final List<String> OPAQUE =
        List.of("java.lang.Class", "java.lang.Module", "java.lang.reflect.", "java.lang.invoke.", "java.math.",
                "java.time.", "java.io.File", "java.io.PrintStream", "java.net.UR", "java.util.Locale",
                "java.util.UUID", "java.util.logging.", "java.util.regex.Pattern", "sun.nio.cs.UTF", "sun.nio.cs.US",
                "sun.nio.cs.ISO", "sun.nio.fs.", "sun.util.", "java.security.AccessControlContext");
    private static final Set<Class<?>> VALUES =
        Set.of(String.class, Boolean.class, Character.class, Byte.class, Short.class, Integer.class, Long.class,
               Float.class, Double.class);
    /** The views that the JDK's maps make on first use. */
    private static final Set<String> VIEWS = Set.of("keySet", "entrySet", "values", "navigableKeySet");
    /** The JDK's classes whose objects hold nothing outside the heap. Those of the project count too. */
    private static final Pattern RESTORABLE = Pattern.compile(
        "java\\.(util\\.(concurrent\\.(atomic\\.)?)?|text\\.|io\\.(ByteArray|CharArray|String))[\\w$]+");
    private static final Field[] NONE = {};

    private static final ClassValue<Field[]> FIELDS = new ClassValue<>() {
        @Override
        protected Field[] computeValue(Class<?> type) {
            return fieldsOf(type);
        }
    };

    /** Whether the objects of a class of the project or a library may have state in native code. */
    private static final ClassValue<Boolean> NATIVE = new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
            return type.getClassLoader() instanceof ProjectLoader &&
                Stream.of(type.getDeclaredMethods()).anyMatch(method -> Modifier.isNative(method.getModifiers()));
        }
    };

    private final Field root;
    private final Map<Object, Object> copies = new IdentityHashMap<>();
    private Object value;
    private boolean incomplete;
    private boolean threadLocal;

    HeapCopy(Field root) {
        this.root = Fields.opened(root);
        try {
            value = Fields.read(root, null);
            Deque<Object> open = new ArrayDeque<>();
            follow(value, open);
            while (!open.isEmpty() && !incomplete) {
                Object object = open.pop();
                incomplete = copies.size() > MAX_OBJECTS || object instanceof Thread || NATIVE.get(object.getClass());
                threadLocal |= object instanceof ThreadLocal;
                if (!copies.containsKey(object)) {
                    copies.put(object, copyOf(object, open));
                }
            }
        } catch (RuntimeException | LinkageError e) {
            incomplete = true;
        }
        if (incomplete) {
            copies.clear();
        }
    }

    /** There was too much to copy, or something that cannot be copied. */
    boolean isIncomplete() {
        return incomplete;
    }

    /** Its values are not copied, and end with the thread of the run. */
    boolean hasThreadLocal() {
        return threadLocal;
    }

    /** Writes the copy back into the objects. Returns false, perhaps halfway, if that is not known to be safe. */
    boolean restore() {
        try {
            if (!same(root, Fields.read(root, null), value)) {
                root.set(null, value);
            }
            for (Map.Entry<Object, Object> each : copies.entrySet()) {
                if (!matches(each.getKey(), each.getValue()) && !restore(each.getKey(), each.getValue())) {
                    return false;
                }
            }
            return true;
        } catch (IllegalAccessException e) {
            return false;
        }
    }

    private static boolean restore(Object object, Object copy) throws IllegalAccessException {
        Class<?> type = object.getClass();
        if (type.isArray()) {
            System.arraycopy(copy, 0, object, 0, Array.getLength(copy));
            return true;
        }
        Field[] fields = FIELDS.get(type);
        for (int i = 0; i < fields.length; i++) {
            Class<?> owner = fields[i].getDeclaringClass();
            if (!same(fields[i], Fields.read(fields[i], object), ((Object[])copy)[i])) {
                if (object instanceof Reference ||
                    !(owner.getClassLoader() instanceof ProjectLoader || object instanceof CharSequence ||
                      RESTORABLE.matcher(owner.getName()).matches())) {
                    return false;
                }
                fields[i].set(object, ((Object[])copy)[i]);
            }
        }
        return true;
    }

    boolean isCurrent() {
        boolean current = same(root, Fields.read(root, null), value);
        for (Map.Entry<Object, Object> each : copies.entrySet()) {
            current = current && matches(each.getKey(), each.getValue());
        }
        return current;
    }

    private static void follow(Object object, Deque<Object> open) {
        if (object != null && (object.getClass().isArray() || FIELDS.get(object.getClass()).length > 0)) {
            open.push(object);
        }
    }

    private static Object copyOf(Object object, Deque<Object> open) {
        if (object.getClass().isArray()) {
            int length = Array.getLength(object);
            Object copy = Array.newInstance(object.getClass().getComponentType(), length);
            System.arraycopy(object, 0, copy, 0, length);
            for (int i = 0; copy instanceof Object[] && i < length; i++) {
                follow(((Object[])copy)[i], open);
            }
            return copy;
        }
        Field[] fields = FIELDS.get(object.getClass());
        Object[] copy = new Object[fields.length];
        for (int i = 0; i < fields.length; i++) {
            copy[i] = Fields.read(fields[i], object);
            follow(copy[i], open);
        }
        return copy;
    }

    private static boolean matches(Object object, Object copy) {
        if (object.getClass().isArray() && !(object instanceof Object[])) {
            return Objects.deepEquals(object, copy);
        }
        Object[] before = (Object[])copy;
        Field[] fields = object instanceof Object[] ? null : FIELDS.get(object.getClass());
        for (int i = 0; i < before.length; i++) {
            if (fields == null ? ((Object[])object)[i] != before[i]
                               : !same(fields[i], Fields.read(fields[i], object), before[i])) {
                return false;
            }
        }
        return true;
    }

    private static boolean same(Field field, Object now, Object before) {
        return field.getType().isPrimitive() ? now.equals(before) : now == before;
    }

    private static Field[] fieldsOf(Class<?> type) {
        String name = type.getName();
        boolean opaque = OPAQUE.stream().anyMatch(name::startsWith) && !name.matches("java.io.File.+");
        if (opaque || VALUES.contains(type) || ClassLoader.class.isAssignableFrom(type) ||
            ProjectLoader.isLogging(name)) {
            return NONE;
        }
        List<Field> fields = Fields.ofInstances(type, each -> each != Enum.class);
        fields.removeIf(
            field -> field.getDeclaringClass().getName().startsWith("java.util.") && VIEWS.contains(field.getName()));
        // The collector changes these. It clears no referent while the copy holds it.
        fields.removeIf(field
                        -> field.getDeclaringClass().getName().startsWith("java.lang.ref.") &&
                               !field.getName().equals("referent"));
        return fields.toArray(NONE);
    }
}
