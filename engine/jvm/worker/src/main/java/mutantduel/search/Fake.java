package mutantduel.search;

import java.lang.reflect.Array;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Behaves like the Mockito mock that the written test will use. */
final class Fake implements InvocationHandler {
    /** Among the answers: throw. */
    static final Object THROWS = new Object();
    private static final int MAX_LOG = 50;

    final List<Value> log = new ArrayList<>();
    private final List<Member> methods;
    private final Map<Member, List<Object>> answers;
    private final Snapshots snapshots;

    Fake(List<Member> methods, Map<Member, List<Object>> answers, Snapshots snapshots) {
        this.methods = methods;
        this.answers = answers;
        this.snapshots = snapshots;
    }

    @Override
    public Object invoke(Object proxy, Method method, Object[] arguments) {
        if (method.getDeclaringClass() == Object.class) {
            return method.getName().equals("equals") ? (Object)(proxy == arguments[0])
            : method.getName().equals("hashCode")    ? (Object)1
                                                     : "fake";
        }
        for (Member member : methods) {
            if (member.name().equals(method.getName()) && haveSameParameters((Method)member.reflected, method)) {
                return answer(member, arguments == null ? new Object[0] : arguments, method.getReturnType());
            }
        }
        return usualAnswer(method.getReturnType());
    }

    private static boolean haveSameParameters(Method one, Method other) {
        Class<?>[] ones = one.getParameterTypes();
        Class<?>[] others = other.getParameterTypes();
        return Arrays.equals(ones, others, Comparator.comparing(Class::getName));
    }

    private Object answer(Member member, Object[] arguments, Class<?> type) {
        if (log.size() < MAX_LOG) {
            log.add(new Value(Value.Kind.CALL, null, member, Arrays.stream(arguments).map(snapshots::ofPart).toList()));
        }
        List<Object> left = answers.getOrDefault(member, List.of());
        if (left.isEmpty()) {
            return usualAnswer(type);
        }
        Object answer = left.size() > 1 ? left.remove(0) : left.get(0);
        if (answer == THROWS) {
            throw new IllegalStateException();
        }
        return answer;
    }

    private static Object usualAnswer(Class<?> type) {
        if (type.isPrimitive()) {
            return type == void.class ? null : Array.get(Array.newInstance(type, 1), 0);
        }
        if (type == List.class || type == Collection.class || type == Iterable.class) {
            return new ArrayList<>();
        }
        if (Scalars.covers(type) && type.getPackageName().equals("java.lang") && type != String.class) {
            return Scalars.from(type, 0);
        }
        return type == Set.class ? new HashSet<>()
        : type == Map.class      ? new HashMap<>()
        : type == Optional.class ? Optional.empty()
                                 : null;
    }
}
