package mutantduel.game;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.mockito.Mockito;

/**
 * A hash of all that some objects hold, private fields too, that is the same for the same state in another class
 * loader.
 */
public final class StateHash {
    private static final int MAX_OBJECTS = 2000;
    private static final int MAX_DEPTH = 40;
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            List<Field> fields = new ArrayList<>();
            for (Class<?> each = type; each.getClassLoader() instanceof RunLoader; each = each.getSuperclass()) {
                for (Field field : each.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
                        fields.add(field);
                    }
                }
            }
            return fields;
        }
    };

    private final Map<Object, Integer> visited = new IdentityHashMap<>();
    private int objects;
    private int depth;
    private long value;

    public long value() {
        return value;
    }

    /**
     * A rough hash of an object's own fields: enums and booleans as they are, numbers by their sign, the rest by being
     * null.
     */
    public static long roughStateOf(Object object) {
        StateHash hash = new StateHash();
        for (Field field : FIELDS.get(object.getClass())) {
            Object held = read(field, object);
            hash.add(held instanceof Number ? (Object)Math.signum(((Number)held).doubleValue())
                     : held instanceof Enum || held instanceof Boolean ? held
                                                                       : (Object)(held == null));
        }
        return hash.value;
    }

    public void addField(Field field, Object owner) {
        add(read(field, owner));
    }

    private static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public void add(Object object) {
        if (object == null || objects++ > MAX_OBJECTS || depth > MAX_DEPTH) {
            mix(0);
        } else if (object instanceof Enum) {
            mix(((Enum<?>)object).name().hashCode());
        } else if (isValue(object)) {
            mix(object instanceof StringBuilder ? object.toString().hashCode() : object.hashCode());
        } else if (visited.containsKey(object)) {
            // So that sharing an object differs from holding a copy of it.
            mix(visited.get(object));
        } else {
            visited.put(object, visited.size());
            depth++;
            addParts(object);
            depth--;
        }
    }

    private static boolean isValue(Object object) {
        return object.getClass().getClassLoader() == null &&
            (object instanceof String || object instanceof Boolean || object instanceof Character ||
             object instanceof StringBuilder || (object instanceof Number && object instanceof Comparable) ||
             object.getClass().getName().startsWith("java.time."));
    }

    private void addParts(Object object) {
        if (object.getClass().isArray()) {
            mix(Array.getLength(object));
            for (int i = 0; i < Array.getLength(object) && objects <= MAX_OBJECTS; i++) {
                add(Array.get(object, i));
            }
        } else if (object.getClass().getClassLoader() != null) {
            FIELDS.get(object.getClass()).forEach(field -> addField(field, object));
            if (object.getClass().getName().contains("$MockitoMock$")) {
                addCallsOf(object);
            }
        } else if (object instanceof Optional) {
            add(((Optional<?>)object).orElse(null));
        } else if (object instanceof Throwable || object instanceof Number) {
            add(object.toString());
        } else {
            addElements(object);
        }
    }

    private void addCallsOf(Object mock) {
        Mockito.mockingDetails(mock).getInvocations().forEach(call -> {
            add(call.getMethod().getName());
            add(call.getArguments());
        });
    }

    private void addElements(Object object) {
        try {
            if (object instanceof Map) {
                ((Map<?, ?>)object).forEach((key, entry) -> {
                    add(key);
                    add(entry);
                });
            } else if (object instanceof Collection) {
                ((Collection<?>)object).stream().limit(MAX_OBJECTS).forEach(this::add);
            }
        } catch (RuntimeException e) {
            // A view of a collection that has changed since.
            mix(1);
        }
    }

    private void mix(int part) {
        value = value * 1_000_003 + part + 1;
    }
}
