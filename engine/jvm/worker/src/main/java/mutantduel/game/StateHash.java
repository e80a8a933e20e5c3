package mutantduel.game;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import mutantduel.runtime.Fields;
import org.mockito.Mockito;

/**
 * A hash of all that some objects hold, private fields too. The same state has the same hash in another class loader.
 * {@link Fields} says why there are other comparisons of state.
 */
public final class StateHash {
    private static final int MAX_OBJECTS = 2000;
    private static final int MAX_DEPTH = 40;
    private static final ClassValue<List<Field>> FIELDS = new ClassValue<>() {
        @Override
        protected List<Field> computeValue(Class<?> type) {
            return Fields.ofInstances(type, each -> each.getClassLoader() instanceof RunLoader);
        }
    };

    private final Map<Object, Integer> visited = new IdentityHashMap<>();
    private int objects;
    private int depth;
    private long value;

    public long value() {
        return value;
    }

    /** A rough hash of an object's fields: enums and booleans as they are, numbers by sign, the rest by being null. */
    public static long roughStateOf(Object object) {
        StateHash hash = new StateHash();
        for (Field field : FIELDS.get(object.getClass())) {
            Object held = Fields.read(field, object);
            hash.add(held instanceof Number number                     ? (Object)Math.signum(number.doubleValue())
                     : held instanceof Enum || held instanceof Boolean ? held
                                                                       : (Object)(held == null));
        }
        return hash.value;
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
            FIELDS.get(object.getClass()).forEach(field -> add(Fields.read(field, object)));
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
