package mutantduel.search;

import java.io.ByteArrayInputStream;
import java.lang.reflect.AccessibleObject;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import mutantduel.game.StateHash;
import mutantduel.runtime.Fields;
import mutantduel.runtime.Guard;
import mutantduel.runtime.StandardStreams;
import mutantduel.runtime.StandardStreams.Capture;
import mutantduel.search.Value.Kind;

/** Carries out plans on one program by reflection, the way the written test would. */
final class PlanRunner {
    /** All that a test could see: each step's result, and the state of the step's object after the last step. */
    static final class Trace {
        final Value[] results;
        final Value[] finalStates;
        /** Which strings of each result are the plan's own literals: bit 0 for itself, then one for each element. */
        final long[] literals;
        /** The text of System.out and of System.err. Each is null if it is too long for a test to spell out. */
        final Value[] printed = new Value[2];
        /** The step during which a budget or an Error ended the try, or -1. */
        int brokenAt = -1;
        /** The first step that reached the target, or -1. */
        int reachedAt = -1;
        /** Hashes of the branches taken and of the operands compared. They guide the search; no test can see them. */
        long path;
        long operands;
        long steps;
        long resetSteps;
        /** What was allocated. It stands for the work of the JDK, which takes no steps. */
        long bytes;

        Trace(int length) {
            results = new Value[length];
            finalStates = new Value[length];
            literals = new long[length];
        }

        boolean hasThrown() {
            return Arrays.stream(results).anyMatch(result -> result.kind() == Kind.THROWN);
        }
    }

    /** The step cannot be carried out as it stands. */
    private static final class Skip extends Exception {
        private static final long serialVersionUID = 1;

        Skip() {
            super(null, null, false, false);
        }
    }

    static final Value SKIPPED = Value.leaf(Kind.SKIPPED, null, null);
    private static final long STEPS_TO_INITIALISE = 50_000_000;
    private static final long MAX_BYTES = 32L << 20;
    private static final Object NOTHING = new Object();

    private final Program program;
    private final int side;
    private final boolean logs;
    private final Snapshots snapshots;
    private final Api api;
    private final Set<Object> stringLiterals = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Capture out = new Capture();
    private final Capture err = new Capture();
    private Plan plan;
    private Object[] objects;

    /** `side` is 0 for the class and 1 for the mutant. */
    PlanRunner(Program program, int side, Search.Input input, Api api) {
        this.program = program;
        this.side = side;
        logs = input.mocks();
        snapshots = new Snapshots(api.packageName, input.records(), this::stepOf);
        this.api = api;
    }

    Trace run(Plan toRun, long maxSteps) {
        plan = toRun;
        objects = new Object[plan.length()];
        Arrays.fill(objects, NOTHING);
        stringLiterals.clear();
        Trace trace = new Trace(plan.length());
        String input = plan.input() < 0 ? "" : plan.steps().get(plan.input()).value().lines();
        StandardStreams.set(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
        int index = 0;
        try {
            Guard.begin(STEPS_TO_INITIALISE, Long.MAX_VALUE);
            Comparisons.initialising = true;
            program.reset();
            trace.resetSteps = Guard.steps();
            trace.bytes = Guard.bytes();
            Comparisons.initialising = false;
            Comparisons.path = 0;
            Comparisons.operands = 0;
            Guard.begin(maxSteps, MAX_BYTES);
            for (; index < plan.length(); index++) {
                trace.results[index] = perform(index);
                trace.literals[index] = literalsIn(index, trace.results[index]);
                trace.reachedAt = trace.reachedAt < 0 && Comparisons.reachedTarget ? index : trace.reachedAt;
                if (Guard.stop() != null || Comparisons.tooCostly) {
                    throw new Skip();
                }
            }
            trace.path = Comparisons.path;
            trace.operands = Comparisons.operands;
            for (int i = 0; i < plan.length(); i++) {
                trace.finalStates[i] = objects[i] == NOTHING || stepOf(objects[i]) != plan.steps().get(i).id()
                                           ? null
                                           : snapshots.finalStateOf(objects[i], logs);
            }
        } catch (Exception | Error e) {
            trace.brokenAt = Math.max(0, Math.min(index, plan.length() - 1));
        }
        trace.printed[0] = printed("out", out);
        trace.printed[1] = printed("err", err);
        trace.steps = Guard.steps();
        trace.bytes += Guard.bytes();
        // Between tries the search itself calls a little of the program, such as an enum's values().
        Guard.begin(STEPS_TO_INITIALISE, Long.MAX_VALUE);
        return trace;
    }

    private static Value printed(String name, Capture stream) {
        boolean whole = !stream.isFull();
        Value text = Value.leaf(Kind.SCALAR, null, stream.take());
        return whole ? new Value(Kind.PRINTED, null, name, List.of(text)) : null;
    }

    /** A hash of the objects and static fields of the last try. */
    long stateHash() {
        StateHash hash = new StateHash();
        Arrays.stream(objects).forEach(hash::add);
        program.statics.forEach(field -> hash.add(Fields.read(field, null)));
        return hash.value();
    }

    /** The rough state of the last object of the program's classes that the last try made, or 0. */
    long roughState() {
        for (int i = objects.length - 1; i >= 0; i--) {
            if (objects[i] != null && objects[i].getClass().getClassLoader() == program.loader &&
                !(objects[i] instanceof Enum) && !Proxy.isProxyClass(objects[i].getClass())) {
                return StateHash.roughStateOf(objects[i]);
            }
        }
        return 0;
    }

    private Integer stepOf(Object object) {
        for (int i = 0; i < objects.length; i++) {
            if (objects[i] == object) {
                return plan.steps().get(i).id();
            }
        }
        return null;
    }

    private long literalsIn(int index, Value seen) {
        Object result = objects[index];
        if (stringLiterals.isEmpty() || result instanceof String) {
            return stringLiterals.contains(result) && seen.kind() == Kind.SCALAR ? 1 : 0;
        }
        Class<?> declared = plan.steps().get(index).value().type().raw();
        List<?> elements = seen.kind() == Kind.COLLECTION && declared == List.class  ? (List<?>)result
                           : seen.kind() == Kind.ARRAY && declared == String[].class ? Arrays.asList((String[])result)
                                                                                     : List.of();
        long found = 0;
        for (int i = 0; i < elements.size(); i++) {
            found |= stringLiterals.contains(elements.get(i)) ? 2L << i : 0;
        }
        return found;
    }

    private Value perform(int index) throws ReflectiveOperationException {
        if (plan.steps().get(index).value().kind() == Kind.INPUT) {
            return index == plan.input() ? snapshots.of(null) : SKIPPED;
        }
        try {
            Object result = evaluate(plan.steps().get(index).value());
            Value seen = snapshots.of(result);
            objects[index] = result;
            return seen;
        } catch (Skip e) {
            return SKIPPED;
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof VirtualMachineError) {
                throw e;
            }
            return snapshots.ofThrown(e.getCause());
        }
    }

    private Object evaluate(Value value) throws Skip, ReflectiveOperationException {
        switch (value.kind()) {
        case SCALAR:
            return literal(value.data());
        case FRESH_STRING:
            return new String((String)value.data());
        case CONSTANT:
            return Api.CONSTANTS.get(value.data());
        case ENUM:
            return constant(value);
        case REFERENCE:
            return objectOf((Integer)value.data());
        case CALL:
            return call(value.member(), evaluateAll(value.parts()));
        case FAKE:
            return fake(value);
        case NULL:
            return null;
        case THROWN:
            return Fake.THROWS;
        default:
            return container(value, evaluateAll(value.parts()));
        }
    }

    /** As in source: equal strings are one object, and each boxing of a large number makes a new one. */
    private Object literal(Object data) {
        if (data instanceof String) {
            String interned = ((String)data).intern();
            stringLiterals.add(interned);
            return interned;
        }
        return data instanceof Integer ? (Object)((Integer)data).intValue()
        : data instanceof Long         ? (Object)((Long)data).longValue()
                                       : data;
    }

    private Object constant(Value value) throws ReflectiveOperationException {
        String name = value.data().toString();
        Field field = program.counterpartOf(value.type().raw()).getField(name.substring(name.lastIndexOf('.') + 1));
        field.trySetAccessible();
        return field.get(null);
    }

    private Object[] evaluateAll(List<Value> values) throws Skip, ReflectiveOperationException {
        Object[] all = new Object[values.size()];
        for (int i = 0; i < all.length; i++) {
            all[i] = evaluate(values.get(i));
        }
        return all;
    }

    private Object objectOf(int id) throws Skip {
        for (int i = 0; i < objects.length; i++) {
            if (plan.steps().get(i).id() == id && objects[i] != NOTHING) {
                return objects[i];
            }
        }
        throw new Skip();
    }

    @SuppressWarnings("unchecked") // The elements were made for the container's type.
    private Object container(Value value, Object[] parts) throws Skip, ReflectiveOperationException {
        if (value.kind() == Kind.OPTIONAL) {
            return Optional.ofNullable(parts.length == 0 ? null : parts[0]);
        }
        try {
            if (value.kind() == Kind.ARRAY) {
                Object array =
                    Array.newInstance(program.counterpartOf(value.type().raw().getComponentType()), parts.length);
                for (int i = 0; i < parts.length; i++) {
                    Array.set(array, i, parts[i]);
                }
                return array;
            }
            Object made = Generator.CONTAINERS.stream()
                              .filter(type -> type.getSimpleName().equals(value.data()))
                              .findFirst()
                              .orElseThrow()
                              .getConstructor()
                              .newInstance();
            for (int i = 0; i < parts.length; i += value.stride()) {
                if (made instanceof Map) {
                    ((Map<Object, Object>)made)
                        .put(Objects.requireNonNull(parts[i]), Objects.requireNonNull(parts[i + 1]));
                } else {
                    ((Collection<Object>)made).add(parts[i]);
                }
            }
            return made;
        } catch (NullPointerException | ClassCastException | IllegalArgumentException e) {
            throw new Skip();
        }
    }

    private Object fake(Value value) throws Skip, ReflectiveOperationException {
        // Without Mockito the fake becomes a lambda, which must say what it returns.
        if (!logs && (value.parts().isEmpty() ||
                      (value.parts().get(0).parts().isEmpty() && value.parts().get(0).type().raw() != void.class))) {
            throw new Skip();
        }
        Map<Member, List<Object>> answers = new HashMap<>();
        for (Value answer : value.parts()) {
            answers.put(answer.member(), new ArrayList<>(Arrays.asList(evaluateAll(answer.parts()))));
        }
        Class<?>[] types = {program.counterpartOf(value.type().raw())};
        return Proxy.newProxyInstance(program.loader, types,
                                      new Fake(api.fakedMethodsOf(value.type()), answers, snapshots));
    }

    private Object call(Member member, Object[] inputs) throws Skip, ReflectiveOperationException {
        Object receiver = member.isStatic ? null : inputs[0];
        Object[] arguments = member.isStatic ? inputs : Arrays.copyOfRange(inputs, 1, inputs.length);
        if (!member.isStatic && (receiver == null || Proxy.isProxyClass(receiver.getClass()))) {
            throw new Skip();
        }
        try {
            switch (member.kind) {
            case CONSTRUCTOR:
                return ((Constructor<?>)resolve(member)).newInstance(arguments);
            case METHOD:
                return ((Method)resolve(member)).invoke(receiver, arguments);
            case GET:
                return ((Field)resolve(member)).get(receiver);
            case SET:
                ((Field)resolve(member)).set(receiver, arguments[0]);
                return null;
            case LOAD:
                return Array.get(receiver, (Integer)arguments[0]);
            default:
                Array.set(receiver, (Integer)arguments[0], arguments[1]);
                return null;
            }
        } catch (IllegalArgumentException | ArrayIndexOutOfBoundsException | IllegalAccessException e) {
            throw new Skip();
        }
    }

    private Object resolve(Member member) throws ReflectiveOperationException {
        if (member.resolved[side] == null) {
            Class<?> owner = program.counterpartOf(member.reflected.getDeclaringClass());
            AccessibleObject found;
            if (member.reflected instanceof Field) {
                found = owner.getDeclaredField(member.name());
            } else {
                Class<?>[] parameters = ((Executable)member.reflected).getParameterTypes();
                for (int i = 0; i < parameters.length; i++) {
                    parameters[i] = program.counterpartOf(parameters[i]);
                }
                found = member.kind == Member.Kind.METHOD ? owner.getDeclaredMethod(member.name(), parameters)
                                                          : owner.getDeclaredConstructor(parameters);
            }
            found.trySetAccessible();
            member.resolved[side] = found;
        }
        return member.resolved[side];
    }
}
