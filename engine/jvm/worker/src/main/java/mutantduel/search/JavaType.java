package mutantduel.search;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A type with no variables or wildcards left in it. An array's one argument is its element type. */
record JavaType(Class<?> raw, List<JavaType> arguments) {
    private static final int MAX_DEPTH = 4;

    /** A generic type gets the arguments that {@link #standIn} picks. */
    static JavaType of(Class<?> type) {
        return resolve(type, Map.of(), 0);
    }

    static JavaType resolve(Type type, Map<Type, JavaType> bindings) {
        return resolve(type, bindings, 0);
    }

    private static JavaType resolve(Type type, Map<Type, JavaType> bindings, int depth) {
        if (type instanceof TypeVariable) {
            return bindings.containsKey(type) ? bindings.get(type) : standIn(((TypeVariable<?>)type).getBounds()[0]);
        }
        if (type instanceof WildcardType) {
            Type[] lower = ((WildcardType)type).getLowerBounds();
            return resolve(lower.length > 0 ? lower[0] : ((WildcardType)type).getUpperBounds()[0], bindings, depth);
        }
        if (type instanceof GenericArrayType || (type instanceof Class && ((Class<?>)type).isArray())) {
            JavaType element = resolve(type instanceof Class ? ((Class<?>)type).getComponentType()
                                                             : ((GenericArrayType)type).getGenericComponentType(),
                                       bindings, depth);
            return new JavaType(Array.newInstance(element.raw, 0).getClass(), List.of(element));
        }
        Class<?> raw = rawOf(type);
        Type[] given = type instanceof ParameterizedType ? ((ParameterizedType)type).getActualTypeArguments()
                                                         : raw.getTypeParameters();
        return new JavaType(raw, depth >= MAX_DEPTH
                                     ? List.of()
                                     : Arrays.stream(given).map(each -> resolve(each, bindings, depth + 1)).toList());
    }

    /** What a free type variable becomes: String if its bound allows, else Integer, else the bound. */
    private static JavaType standIn(Type bound) {
        if (bound instanceof TypeVariable) {
            return standIn(((TypeVariable<?>)bound).getBounds()[0]);
        }
        Class<?> raw = rawOf(bound);
        return new JavaType(raw.isAssignableFrom(String.class) ? String.class
                            : raw == Number.class              ? Integer.class
                                                               : raw,
                            List.of());
    }

    private static Class<?> rawOf(Type type) {
        return (Class<?>)(type instanceof ParameterizedType ? ((ParameterizedType)type).getRawType() : type);
    }

    JavaType argument(int index) {
        return index < arguments.size() ? arguments.get(index) : of(String.class);
    }

    /** The values of the type variables of this type and of all its supertypes. */
    Map<Type, JavaType> bindings() {
        Map<Type, JavaType> bindings = new HashMap<>();
        bind(bindings);
        return bindings;
    }

    private void bind(Map<Type, JavaType> bindings) {
        Type[] variables = raw.getTypeParameters();
        for (int i = 0; i < Math.min(variables.length, arguments.size()); i++) {
            bindings.putIfAbsent(variables[i], arguments.get(i));
        }
        List<Type> parents = new ArrayList<>(List.of(raw.getGenericInterfaces()));
        if (raw.getGenericSuperclass() != null) {
            parents.add(raw.getGenericSuperclass());
        }
        parents.forEach(parent -> resolve(parent, bindings).bind(bindings));
    }

    boolean accepts(JavaType other) {
        if (raw == other.raw || !raw.isAssignableFrom(other.raw)) {
            return equals(other);
        }
        return arguments.isEmpty() || raw.isArray() || equals(resolve(raw, other.bindings()));
    }

    /** Whether a test in the package could name it. */
    boolean isVisibleFrom(String packageName) {
        for (Class<?> type = raw.isArray() ? null : raw; type != null; type = type.getEnclosingClass()) {
            if (type.getCanonicalName() == null || !isVisible(type.getModifiers(), type, packageName)) {
                return false;
            }
        }
        return arguments.stream().allMatch(each -> each.isVisibleFrom(packageName));
    }

    static boolean isVisible(int modifiers, Class<?> owner, String packageName) {
        return Modifier.isPublic(modifiers) ||
            (!Modifier.isPrivate(modifiers) && owner.getPackageName().equals(packageName));
    }

    /** As in source, with qualified names. */
    @Override
    public String toString() {
        if (raw.isArray()) {
            return argument(0) + "[]";
        }
        String list = arguments.stream().map(JavaType::toString).collect(Collectors.joining(", "));
        return raw.getCanonicalName() + (list.isEmpty() ? "" : "<" + list + ">");
    }
}
