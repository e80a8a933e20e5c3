package mutantduel.search;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The members that a test in the class's package can call. Every list is in a fixed order, so that a seed decides the
 * search.
 */
final class Api {
    /** Values of JDK types that are neither made nor faked, by the expression that names them. */
    static final Map<String, Object> CONSTANTS =
        Map.of("java.util.Comparator.naturalOrder()", Comparator.naturalOrder(), "java.util.Comparator.reverseOrder()",
               Comparator.reverseOrder(), "java.util.Locale.ROOT", Locale.ROOT);

    /** The methods that are worth calling on objects of the JDK, and that fair play allows. */
    private static final Set<String> JDK_METHODS =
        Set.of("add", "clear", "get", "put", "iterator", "hasNext", "next", "remove", "toList", "toArray", "getKey",
               "getValue", "isPresent", "getAsInt", "getAsLong", "getAsDouble", "getAsBoolean", "apply", "applyAsInt",
               "applyAsLong", "applyAsDouble", "test", "accept", "compare", "run", "getMessage", "values");
    private static final Set<String> JDK_MADE = Set.of(
        "java.io.StringReader(java.lang.String)", "java.io.StringWriter()", "java.lang.StringBuilder(java.lang.String)",
        "java.util.Random(long)", "java.io.ByteArrayInputStream(byte[])", "java.io.ByteArrayOutputStream()");
    private static final List<Class<?>> JDK_TYPES =
        List.of(StringReader.class, StringWriter.class, StringBuilder.class, Random.class, ByteArrayInputStream.class,
                ByteArrayOutputStream.class);

    final String packageName;
    final ClassLoader loader;
    /** The constructors and static members of the class's own file, which a plan can begin with. */
    final List<Member> entries = new ArrayList<>();
    /** The types of that file that have members of their own. */
    final List<JavaType> subjects = new ArrayList<>();

    private final Set<Class<?>> own;
    private final List<Member> statics = new ArrayList<>();
    private final List<JavaType> special = new ArrayList<>();
    private final Map<JavaType, List<JavaType>> specialBelow = new HashMap<>();
    private final Map<JavaType, List<Member>> members = new HashMap<>();
    private final Map<JavaType, List<Member>> faked = new HashMap<>();
    private final Map<JavaType, List<Member>> producers = new HashMap<>();

    /**
     * `own` are the types of the class's file, `all` those with the helpers, and `tested` those that the code asks
     * for.
     */
    Api(List<Class<?>> own, List<Class<?>> all, List<Class<?>> tested) {
        this.own = new HashSet<>(own);
        packageName = own.get(0).getPackageName();
        loader = own.get(0).getClassLoader();
        for (Class<?> raw : Stream.concat(all.stream(), JDK_TYPES.stream()).toList()) {
            JavaType type = JavaType.of(raw);
            if (type.isVisibleFrom(packageName)) {
                List<Member> found = staticsOf(type);
                statics.addAll(found);
                if (own.contains(raw)) {
                    entries.addAll(found);
                    subjects.add(type);
                }
            }
        }
        Stream.concat(tested.stream(), all.stream().filter(Class::isEnum))
            .distinct()
            .map(JavaType::of)
            .filter(type -> type.isVisibleFrom(packageName))
            .forEach(special::add);
        subjects.removeIf(type
                          -> membersOf(type).stream().noneMatch(member -> isOwn(member) && !isAbstract(member)) ||
                                 (producersOf(type).isEmpty() && !type.raw().isEnum()));
    }

    boolean isOwn(Member member) {
        return member.reflected != null && own.contains(member.reflected.getDeclaringClass());
    }

    boolean isProgram(Class<?> type) {
        return type.getClassLoader() == loader;
    }

    /** The constructors and static members that give a value of a type. */
    List<Member> producersOf(JavaType wanted) {
        return producers.computeIfAbsent(wanted, key -> {
            List<Member> candidates = new ArrayList<>(statics);
            if (isProgram(wanted.raw()) && !wanted.equals(JavaType.of(wanted.raw()))) {
                candidates.addAll(constructorsOf(wanted));
            }
            return candidates.stream()
                .filter(member -> wanted.accepts(member.result) && (wanted.raw() != Object.class || isOwn(member)))
                .toList();
        });
    }

    /** The subtypes that are worth a value of their own: those that the code asks for, and enums. */
    List<JavaType> specialCasesOf(JavaType wanted) {
        return specialBelow.computeIfAbsent(
            wanted,
            key -> special.stream().filter(type -> type.raw() != wanted.raw() && wanted.accepts(type)).toList());
    }

    /** The members that can be used on an object of a type. */
    List<Member> membersOf(JavaType type) {
        return members.computeIfAbsent(type, key -> {
            List<Member> found = new ArrayList<>();
            if (type.raw().isArray()) {
                JavaType index = JavaType.of(int.class);
                found.add(
                    new Member(Member.Kind.LOAD, null, type, false, List.of(type, index), type.argument(0), false));
                found.add(new Member(Member.Kind.STORE, null, type, false, List.of(type, index, type.argument(0)),
                                     JavaType.of(void.class), false));
            } else if (!Scalars.covers(type.raw()) && type.isVisibleFrom(packageName)) {
                addMembers(type, false, found);
                found.removeIf(member
                               -> !isProgram(member.reflected.getDeclaringClass()) &&
                                      !JDK_METHODS.contains(member.name()) && !isImplemented(member));
            }
            return found;
        });
    }

    /** The methods that a fake of an interface answers. */
    List<Member> fakedMethodsOf(JavaType type) {
        return faked.computeIfAbsent(type, key -> {
            List<Member> found = new ArrayList<>();
            addMembers(type, false, found);
            found.removeIf(member
                           -> member.name().equals("equals") ||
                                  (!isProgram(member.reflected.getDeclaringClass()) && !isAbstract(member)));
            return found;
        });
    }

    /** Whether a type of the class's file has its own version of an interface's method, as an iterator does. */
    private boolean isImplemented(Member member) {
        Class<?> above = member.reflected.getDeclaringClass();
        return above.isInterface() && own.stream()
                                          .filter(above::isAssignableFrom)
                                          .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                                          .anyMatch(method -> method.getName().equals(member.name()));
    }

    private static boolean isAbstract(Member member) {
        return Modifier.isAbstract(member.reflected.getModifiers());
    }

    private List<Member> staticsOf(JavaType type) {
        List<Member> found = constructorsOf(type);
        if (isProgram(type.raw())) {
            addMembers(type, true, found);
        }
        return found;
    }

    private List<Member> constructorsOf(JavaType type) {
        Class<?> raw = type.raw();
        List<Member> found = new ArrayList<>();
        if (Modifier.isAbstract(raw.getModifiers()) || raw.isEnum() ||
            (raw.isMemberClass() && !Modifier.isStatic(raw.getModifiers()))) {
            return found;
        }
        List<Constructor<?>> all = sorted(Arrays.asList(raw.getDeclaredConstructors()));
        for (Constructor<?> constructor : all) {
            if (isProgram(raw) || JDK_MADE.contains(constructor.toString().replace("public ", ""))) {
                add(Member.Kind.CONSTRUCTOR, constructor, type, inputsOf(constructor, type), type,
                    isOverloaded(constructor, all), found);
            }
        }
        return found;
    }

    private void addMembers(JavaType type, boolean wantStatic, List<Member> found) {
        List<Method> methods = new ArrayList<>();
        List<Field> fields = new ArrayList<>();
        for (Class<?> each = type.raw(); each != null && isProgram(each);
             each = wantStatic ? null : each.getSuperclass()) {
            methods.addAll(sorted(Arrays.asList(each.getDeclaredMethods())));
            fields.addAll(sorted(Arrays.asList(each.getDeclaredFields())));
        }
        if (!wantStatic) {
            methods.addAll(sorted(Arrays.asList(type.raw().getMethods())));
        }
        methods.removeIf(Method::isSynthetic);

        Map<Type, JavaType> bindings = type.bindings();
        Map<String, Method> distinct = new LinkedHashMap<>();
        methods.forEach(method -> distinct.putIfAbsent(method.getName() + inputsOf(method, type), method));
        for (Method method : distinct.values()) {
            boolean ofEveryEnum = wantStatic && type.raw().isEnum() && method.getName().equals("valueOf");
            if (Modifier.isStatic(method.getModifiers()) == wantStatic && !ofEveryEnum) {
                add(Member.Kind.METHOD, method, type, inputsOf(method, type),
                    JavaType.resolve(method.getGenericReturnType(), bindings),
                    isOverloaded(method, List.copyOf(distinct.values())), found);
            }
        }
        for (Field field : fields) {
            JavaType value = JavaType.resolve(field.getGenericType(), bindings);
            if (Modifier.isStatic(field.getModifiers()) == wantStatic && !field.isEnumConstant()) {
                add(Member.Kind.GET, field, type, List.of(), value, false, found);
                if (!Modifier.isFinal(field.getModifiers())) {
                    add(Member.Kind.SET, field, type, List.of(value), JavaType.of(void.class), false, found);
                }
            }
        }
    }

    private void add(Member.Kind kind, java.lang.reflect.Member reflected, JavaType owner, List<JavaType> parameters,
                     JavaType result, boolean overloaded, List<Member> found) {
        if (reflected.isSynthetic() ||
            !JavaType.isVisible(reflected.getModifiers(), reflected.getDeclaringClass(), packageName) ||
            !parameters.stream().allMatch(each -> each.isVisibleFrom(packageName))) {
            return;
        }
        boolean isStatic = kind == Member.Kind.CONSTRUCTOR || Modifier.isStatic(reflected.getModifiers());
        List<JavaType> inputs = isStatic ? parameters : Stream.concat(Stream.of(owner), parameters.stream()).toList();
        found.add(new Member(kind, reflected, owner, isStatic, inputs,
                             result.isVisibleFrom(packageName) ? result : JavaType.of(Object.class), overloaded));
    }

    private static List<JavaType> inputsOf(Executable executable, JavaType owner) {
        Map<Type, JavaType> bindings = owner.bindings();
        return Arrays.stream(executable.getGenericParameterTypes())
            .map(each -> JavaType.resolve(each, bindings))
            .toList();
    }

    private static boolean isOverloaded(Executable executable, List<? extends Executable> all) {
        return executable.isVarArgs() ||
            all.stream().anyMatch(other
                                  -> other != executable && other.getName().equals(executable.getName()) &&
                                         other.getParameterCount() == executable.getParameterCount());
    }

    private static <T> List<T> sorted(List<T> reflected) {
        return reflected.stream().sorted(Comparator.comparing(Object::toString)).toList();
    }
}
