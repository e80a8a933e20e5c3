package mutantduel.search;

import java.io.ByteArrayOutputStream;
import java.io.StringWriter;
import java.lang.reflect.Array;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import mutantduel.runtime.Fields;
import mutantduel.search.Value.Kind;

/** Describes as much of an object as one assertion can check. {@link Fields} says why a hash would not do. */
final class Snapshots {
    private static final int MAX_ELEMENTS = 60;
    private static final int MAX_TEXT = 2000;
    private static final int MAX_DEPTH = 4;
    private static final Value NULL = Value.leaf(Kind.NULL, null, null);
    private static final Value SOME_OBJECT = Value.leaf(Kind.OBJECT, null, null);

    private final String packageName;
    private final boolean records;
    private final Function<Object, Integer> stepOf;

    /**
     * `stepOf` gives the id of the step that made an object, or null. With `records`, a record inside a container is
     * described by its components.
     */
    Snapshots(String packageName, boolean records, Function<Object, Integer> stepOf) {
        this.packageName = packageName;
        this.records = records;
        this.stepOf = stepOf;
    }

    Value of(Object object) {
        return of(object, 0);
    }

    Value ofPart(Object object) {
        return of(object, 1);
    }

    Value ofThrown(Throwable thrown) {
        Class<?> type = thrown.getClass();
        while (!JavaType.of(type).isVisibleFrom(packageName)) {
            type = type.getSuperclass();
        }
        return new Value(Kind.THROWN, null, type.getCanonicalName(), List.of(of(thrown.getMessage())));
    }

    private Value of(Object object, int depth) {
        if (object == null) {
            return NULL;
        }
        Class<?> type = object.getClass();
        if (Scalars.covers(type)) {
            return object instanceof String text && text.length() > MAX_TEXT
                ? Value.leaf(Kind.SIZE, null, text.length())
                : Value.leaf(Kind.SCALAR, null, object);
        }
        if (object instanceof Enum<?> constant) {
            Class<?> owner = constant.getDeclaringClass();
            return isVisible(owner) ? Value.leaf(Kind.ENUM, null, owner.getCanonicalName() + "." + constant.name())
                                    : SOME_OBJECT;
        }
        Value described = depth > MAX_DEPTH                                 ? null
                          : type.isArray() || type.getClassLoader() == null ? ofJdk(object, depth)
                                                                            : ofRecord(object, depth);
        return described != null ? described : SOME_OBJECT.withData(stepOf.apply(object));
    }

    private Value ofJdk(Object object, int depth) {
        if (object.getClass().isArray()) {
            int length = Array.getLength(object);
            List<Object> elements =
                IntStream.range(0, Math.min(length, MAX_ELEMENTS + 1)).mapToObj(i -> Array.get(object, i)).toList();
            return container(Kind.ARRAY, object.getClass().getCanonicalName(), elements, length, depth);
        }
        if (object instanceof Collection<?> all) {
            // The class does not decide the order of a hash set.
            boolean unordered =
                object instanceof Set && !(object instanceof SortedSet || object instanceof LinkedHashSet);
            Value value = container(Kind.COLLECTION,
                                    object instanceof List ? "List"
                                    : unordered            ? "Set"
                                                           : "Iterable",
                                    all, all.size(), depth);
            return unordered ? sorted(value, 1) : value;
        }
        if (object instanceof Map<?, ?> map) {
            List<Object> flat = new ArrayList<>();
            map.forEach((key, value) -> flat.addAll(Arrays.asList(key, value)));
            return sorted(container(Kind.MAP, null, flat, map.size(), depth), 2);
        }
        if (object instanceof Optional) {
            List<?> content = ((Optional<?>)object).stream().toList();
            return container(Kind.OPTIONAL, null, content, content.size(), depth);
        }
        String name = object.getClass().getName();
        boolean toldByText = object instanceof StringBuilder || object instanceof StringBuffer ||
                             object instanceof StringWriter || object instanceof ByteArrayOutputStream ||
                             name.startsWith("java.time.") || name.startsWith("java.util.Optional");
        return toldByText && depth == 0 ? Value.leaf(Kind.TEXT, null, object.toString()) : null;
    }

    private Value ofRecord(Object object, int depth) {
        if (!records || depth == 0 || !object.getClass().isRecord() || !isVisible(object.getClass())) {
            return null;
        }
        List<Object> components = new ArrayList<>();
        Fields.ofInstances(object.getClass(), Class::isRecord)
            .forEach(field -> components.add(Fields.read(field, object)));
        Value value = container(Kind.RECORD, object.getClass().getCanonicalName(), components, 0, depth);
        return value.kind() == Kind.RECORD ? value : null;
    }

    /** Describes the elements if `equals` could compare each with an expression, and otherwise only the size. */
    private Value container(Kind kind, String name, Collection<?> elements, int size, int depth) {
        List<Value> parts = new ArrayList<>();
        for (Object element : elements) {
            Value part = parts.size() < MAX_ELEMENTS ? of(element, depth + 1) : SOME_OBJECT;
            if (part.equals(SOME_OBJECT) || part.kind() == Kind.SIZE ||
                "Iterable".equals(part.kind() == Kind.COLLECTION ? part.data() : null) ||
                (part.kind() == Kind.ARRAY && kind != Kind.ARRAY)) {
                return Value.leaf(Kind.SIZE, null, size);
            }
            parts.add(part);
        }
        return new Value(kind, null, name, parts);
    }

    private static Value sorted(Value container, int stride) {
        List<Value> parts = container.parts();
        return container.withParts(IntStream.range(0, parts.size() / stride)
                                       .mapToObj(i -> parts.subList(i * stride, (i + 1) * stride))
                                       .sorted(Comparator.comparing(element -> element.get(0).toString()))
                                       .flatMap(List::stream)
                                       .toList());
    }

    private boolean isVisible(Class<?> type) {
        return new JavaType(type, List.of()).isVisibleFrom(packageName);
    }

    /** A step's object after the last step. Null unless it is an array, a fake or a mutable object of the JDK. */
    Value finalStateOf(Object object, boolean logs) {
        if (object != null && Proxy.isProxyClass(object.getClass()) &&
            Proxy.getInvocationHandler(object) instanceof Fake fake) {
            return logs ? new Value(Kind.LOG, null, null, fake.log) : null;
        }
        return object == null || Scalars.covers(object.getClass()) ||
                (object.getClass().getClassLoader() != null && !object.getClass().isArray())
            ? null
            : of(object);
    }
}
