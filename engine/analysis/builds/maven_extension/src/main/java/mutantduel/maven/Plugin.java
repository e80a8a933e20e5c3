package mutantduel.maven;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** An object of a Maven plug-in. Each project chooses its versions of the plug-ins, so none can be linked against. */
record Plugin(Object object) {
    /** The value of a configured parameter, or null if this version lacks it. */
    Object parameter(String name) throws ReflectiveOperationException {
        return field(name) == null ? null : field(name).get(object);
    }

    void set(String name, Object value) throws ReflectiveOperationException {
        field(name).set(object, value);
    }

    private Field field(String name) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(name)) {
                    field.setAccessible(true);
                    return field;
                }
            }
        }
        return null;
    }

    /** The first of these parameters that has a value, or an empty text. */
    String text(String... names) throws ReflectiveOperationException {
        for (String name : names) {
            String value = Objects.toString(parameter(name), "").trim();
            if (!value.isEmpty()) {
                return value;
            }
        }
        return "";
    }

    boolean isOn(String name) throws ReflectiveOperationException {
        return text(name).equals("true");
    }

    List<String> texts(String name) throws ReflectiveOperationException {
        return textsOf(parameter(name));
    }

    static List<String> textsOf(Object values) {
        List<String> texts = new ArrayList<>();
        Iterable<?> all = values instanceof Object[] array ? Arrays.asList(array) : (Iterable<?>)values;
        for (Object each : all == null ? List.of() : all) {
            if (each != null) {
                texts.add(each.toString());
            }
        }
        return texts;
    }

    boolean has(String name) {
        return method(name) != null;
    }

    /** Gives the method the argument only if it takes one, and an empty array for variable arguments. */
    Object call(String name, Object argument) throws ReflectiveOperationException {
        Method method = method(name);
        if (method == null) {
            throw new NoSuchMethodException(name);
        }
        method.setAccessible(true);
        Object[] arguments = Arrays.stream(method.getParameterTypes())
                                 .map(type -> type.isArray() ? Array.newInstance(type.getComponentType(), 0) : argument)
                                 .toArray();
        try {
            return method.invoke(object, arguments);
        } catch (InvocationTargetException e) {
            throw new IllegalStateException(e.getCause().getMessage(), e.getCause());
        }
    }

    Object call(String name) throws ReflectiveOperationException {
        return call(name, null);
    }

    private Method method(String name) {
        for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(name) && method.getParameterCount() <= 1 && !method.isBridge()) {
                    return method;
                }
            }
        }
        return null;
    }
}
