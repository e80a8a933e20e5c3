package mutantduel.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.TreeSet;
import mutantduel.search.Plan.Step;
import mutantduel.search.Value.Kind;

/** Makes new calls and values at one place of a plan. */
final class Generator {
    /** What a collection or map parameter gets: the first of these that fits. */
    static final List<Class<?>> CONTAINERS =
        List.of(ArrayList.class, HashSet.class, TreeSet.class, ArrayDeque.class, LinkedList.class, LinkedHashSet.class,
                PriorityQueue.class, HashMap.class, TreeMap.class, LinkedHashMap.class);
    private static final int MAX_DEPTH = 4;

    private final Api api;
    private final Literals literals;
    private final SeededRandom random;
    private final boolean mocks;
    private int nextId;
    /** The earlier steps, followed by the new steps that the current value needs. */
    private List<Step> scope;
    private int given;

    /** Without `mocks`, only an interface with one method is faked, with one answer: what a lambda can do. */
    Generator(Api api, Literals literals, SeededRandom random, boolean mocks) {
        this.api = api;
        this.literals = literals;
        this.random = random;
        this.mocks = mocks;
    }

    /** Values that are made from now on will stand before the step with this index. */
    Generator before(Plan plan, int index) {
        scope = new ArrayList<>(plan.steps().subList(0, index));
        given = index;
        return this;
    }

    /** The steps that were added since {@link #before}. */
    List<Step> added() {
        return scope.subList(given, scope.size());
    }

    Step step(Value value) {
        return new Step(nextId++, value);
    }

    /** What a plan begins with: some lines of standard input, if the code reads any. */
    Plan start() {
        if (!literals.readsInput) {
            return Plan.EMPTY;
        }
        before(Plan.EMPTY, 0);
        Value input = Value.leaf(Kind.INPUT, JavaType.of(void.class), null);
        for (int lines = random.between(1, 8); lines > 0; lines--) {
            input = withElement(input, 0, 0);
        }
        return new Plan(List.of(step(input)));
    }

    /** Adds a call, mostly on an object that is already there. `favourites` are preferred where they fit. */
    void addCall(List<Member> favourites, boolean query) {
        List<Step> objects = scope.stream().filter(step -> !membersOf(step).isEmpty()).toList();
        List<Step> subjects = objects.stream().filter(step -> api.isProgram(step.value().type().raw())).toList();
        if (!favourites.isEmpty() && random.chance(query ? 5 : 35)) {
            scope.add(step(call(random.pick(favourites), null, 0)));
        } else if (!objects.isEmpty() && random.chance(subjects.isEmpty() ? 50 : 88)) {
            Step receiver = random.pickLate(subjects.isEmpty() || random.chance(25) ? objects : subjects);
            List<Member> members = membersOf(receiver);
            List<Member> queries = members.stream().filter(each -> each.result.raw() != void.class).toList();
            scope.add(
                step(call(random.pick(query && !queries.isEmpty() ? queries : members), referenceTo(receiver), 0)));
        } else if (!api.subjects.isEmpty() && (api.entries.isEmpty() || random.chance(50))) {
            scope.add(step(call(random.pick(api.membersOf(random.pick(api.subjects))), null, 0)));
        } else {
            scope.add(step(call(random.pick(api.entries), null, 0)));
        }
    }

    private List<Member> membersOf(Step step) {
        return step.value().kind() == Kind.FAKE ? List.of() : api.membersOf(step.value().type());
    }

    private Value call(Member member, Value receiver, int depth) {
        List<Value> inputs = new ArrayList<>();
        for (JavaType type : member.inputs) {
            boolean isReceiver = inputs.isEmpty() && !member.isStatic;
            if (isReceiver) {
                inputs.add(receiver != null ? receiver : receiverOf(type));
            } else {
                inputs.add(type.raw() == Object.class && !member.isStatic && random.chance(50)
                               ? argument(member.owner, depth)
                               : argument(type, depth));
            }
        }
        return new Value(Kind.CALL, member.result, member, inputs);
    }

    private Value receiverOf(JavaType type) {
        Value known = random.chance(90) ? existing(type) : null;
        return known != null ? known : hoisted(made(type, 0));
    }

    private Value existing(JavaType type) {
        List<Step> fitting = scope.stream().filter(step -> type.accepts(step.value().type())).toList();
        return fitting.isEmpty() ? null : referenceTo(random.pickLate(fitting));
    }

    private static Value referenceTo(Step step) {
        return Value.leaf(Kind.REFERENCE, step.value().type(), step.id());
    }

    /** A mutable value gets a step of its own, so that it can be asserted on and used again. */
    private Value hoisted(Value value) {
        if (value.kind() != Kind.CALL && !value.isContainer()) {
            return value;
        }
        scope.add(step(value));
        return referenceTo(scope.get(scope.size() - 1));
    }

    Value argument(JavaType type, int depth) {
        Value known = !Scalars.covers(type.raw()) && random.chance(35) ? existing(type) : null;
        return known != null ? known : hoisted(value(type, depth));
    }

    /** A value that stands inside another. */
    Value value(JavaType type, int depth) {
        boolean isNull = !type.raw().isPrimitive() && (depth > MAX_DEPTH || random.chance(depth == 0 ? 4 : 1));
        return isNull ? Value.leaf(Kind.NULL, type, null) : made(type, depth);
    }

    private Value made(JavaType type, int depth) {
        Class<?> raw = type.raw();
        if (Scalars.covers(raw)) {
            return scalar(type, Scalars.boxed(raw));
        }
        if (raw.isEnum() && raw.getEnumConstants().length > 0) {
            return Value.leaf(Kind.ENUM, type,
                              type + "." + ((Enum<?>)random.pick(List.of(raw.getEnumConstants()))).name());
        }
        if (!api.specialCasesOf(type).isEmpty() && random.chance(raw == Object.class ? 60 : 35)) {
            return made(random.pick(api.specialCasesOf(type)), depth + 1);
        }
        if (raw == Locale.class ||
            (raw == Comparator.class && Comparable.class.isAssignableFrom(type.argument(0).raw()))) {
            return Value.leaf(Kind.CONSTANT, type,
                              raw == Locale.class ? "java.util.Locale.ROOT"
                                                  : "java.util.Comparator." +
                                                        (random.chance(60) ? "naturalOrder()" : "reverseOrder()"));
        }
        if (raw == Optional.class) {
            return new Value(Kind.OPTIONAL, type, null,
                             random.chance(30) ? List.of() : List.of(made(type.argument(0), depth + 1)));
        }
        if (raw == Object.class || raw == Number.class || raw == CharSequence.class || raw == Comparable.class) {
            Class<?> plain =
                raw == Number.class || (raw == Object.class && random.chance(40)) ? Integer.class : String.class;
            return scalar(JavaType.of(plain), plain);
        }
        Value container = emptyContainer(type);
        List<Member> producers = container == null ? api.producersOf(type) : List.of();
        if (container == null && canFake(type) && (producers.isEmpty() || random.chance(50))) {
            container = Value.leaf(Kind.FAKE, type, null);
        }
        if (container != null) {
            int size = random.chance(85) ? random.between(0, 4) : random.between(3, depth == 0 ? 12 : 4);
            size = container.kind() == Kind.FAKE && !mocks ? 1 : size;
            for (int i = 0; i < size; i++) {
                container = withElement(container, i, depth);
            }
            return container;
        }
        return producers.isEmpty() ? Value.leaf(Kind.NULL, type, null) : call(random.pick(producers), null, depth + 1);
    }

    private Value scalar(JavaType type, Class<?> boxed) {
        // Reusing a value lets a plan look up a key that it has stored.
        if (!scope.isEmpty() && random.chance(boxed == String.class ? 45 : 15)) {
            Plan plan = new Plan(scope);
            List<Plan.Place> earlier =
                plan.places(each -> each.kind() == Kind.SCALAR && each.data().getClass() == boxed);
            if (!earlier.isEmpty()) {
                return Value.leaf(boxed == String.class && random.chance(8) ? Kind.FRESH_STRING : Kind.SCALAR, type,
                                  plan.at(random.pick(earlier)).data());
            }
        }
        return Value.leaf(boxed == String.class && random.chance(4) ? Kind.FRESH_STRING : Kind.SCALAR, type,
                          literals.make(boxed));
    }

    /** Null for a type that is no array, collection or map. */
    static Value emptyContainer(JavaType type) {
        Class<?> raw = type.raw();
        if (raw.isArray()) {
            return Value.leaf(Kind.ARRAY, type, null);
        }
        for (Class<?> container : CONTAINERS) {
            if (raw.isAssignableFrom(container) &&
                (Iterable.class.isAssignableFrom(raw) || Map.class.isAssignableFrom(raw))) {
                return Value.leaf(Collection.class.isAssignableFrom(container) ? Kind.COLLECTION : Kind.MAP, type,
                                  container.getSimpleName());
            }
        }
        return null;
    }

    private boolean canFake(JavaType type) {
        return type.raw().isInterface() && !type.raw().isSealed() && (mocks || api.fakedMethodsOf(type).size() == 1);
    }

    /** The container with one more element, where it can have one. */
    Value withElement(Value container, int index, int depth) {
        List<Value> parts = new ArrayList<>(container.parts());
        int at = Math.min(index * container.stride(), parts.size());
        JavaType type = container.type();
        if (container.kind() == Kind.FAKE) {
            List<Member> open = api.fakedMethodsOf(type)
                                    .stream()
                                    .filter(method -> parts.stream().noneMatch(answer -> answer.data() == method))
                                    .toList();
            if (!open.isEmpty()) {
                Member method = random.pick(open);
                parts.add(withElement(Value.leaf(Kind.ANSWER, method.result, method), 0, depth));
            }
        } else if (container.kind() == Kind.ANSWER) {
            if (mocks && random.chance(6)) {
                parts.add(at, Value.leaf(Kind.THROWN, type, null));
            } else if (type.raw() != void.class && (mocks || parts.isEmpty())) {
                parts.add(at, value(type, depth + 1));
            }
        } else if (container.kind() == Kind.INPUT) {
            Class<?> read = literals.inputTypes.isEmpty() ? String.class : random.pick(literals.inputTypes);
            parts.add(at, read == String.class && random.chance(60)
                              ? Value.leaf(Kind.SCALAR, JavaType.of(read), literals.word())
                              : made(JavaType.of(read), depth + 1));
        } else if (container.kind() == Kind.MAP) {
            parts.addAll(at, List.of(made(type.argument(0), depth + 1), made(type.argument(1), depth + 1)));
        } else {
            parts.add(at,
                      !parts.isEmpty() && random.chance(15) ? random.pick(parts) : value(type.argument(0), depth + 1));
        }
        return container.withParts(parts);
    }
}
