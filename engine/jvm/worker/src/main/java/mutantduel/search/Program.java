package mutantduel.search;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ACC_SYNTHETIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.V17;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import mutantduel.game.RunLoader;
import mutantduel.runtime.Bytecode;
import mutantduel.runtime.Instrumenter;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;

/** The class or the mutant with its helpers, instrumented and loaded once for a whole search. */
final class Program {
    private static final String RESET = "$reset";
    /** A field with the time at which the real initialiser ended. Those that another needs end before it. */
    private static final String READY = "$ready";

    final ClassLoader loader;
    /** The static fields that {@link #reset} puts back. */
    final List<Field> statics = new ArrayList<>();
    private final Map<Long, Method> resets = new TreeMap<>();
    private final List<String> resettable = new ArrayList<>();
    private final List<String> uninitialised;
    private final Map<Class<?>, Class<?>> counterparts = new HashMap<>();

    static Map<String, ClassNode> read(Map<String, String> classes) {
        Map<String, ClassNode> nodes = new TreeMap<>();
        classes.forEach(
            (name,
             base64) -> nodes.put(name, Bytecode.read(Base64.getDecoder().decode(base64), ClassReader.SKIP_DEBUG)));
        return nodes;
    }

    static String keyOf(ClassNode type, MethodNode method) {
        return type.name + "." + method.name + method.desc;
    }

    /** The code of every method, by {@link #keyOf}, in a form that can be compared. */
    static Map<String, String> codeOf(Map<String, ClassNode> classes) {
        Map<String, String> code = new HashMap<>();
        for (ClassNode type : classes.values()) {
            for (MethodNode method : type.methods) {
                ClassWriter writer = new ClassWriter(0);
                writer.visit(V17, 0, type.name, null, null, null);
                method.accept(writer);
                code.put(keyOf(type, method), Arrays.toString(writer.toByteArray()));
            }
        }
        return code;
    }

    static boolean constantsDiffer(Map<String, ClassNode> one, Map<String, ClassNode> other) {
        Function<Map<String, ClassNode>, List<Object>> constants = classes
            -> classes.values().stream().flatMap(type -> type.fields.stream()).map(field -> field.value).toList();
        return !constants.apply(one).equals(constants.apply(other));
    }

    /** The classes must have been through the {@link SearchInstrumenter}. */
    Program(Map<String, ClassNode> classes) {
        Map<String, String> runnable = new HashMap<>();
        classes.forEach((name, type) -> {
            if (makeResettable(type)) {
                resettable.add(name);
            }
            byte[] bytes = Bytecode.write(type, ClassWriter.COMPUTE_MAXS);
            runnable.put(name, Base64.getEncoder().encodeToString(
                                   Instrumenter.instrument(bytes, Instrumenter.Role.PLAIN, Set.of())));
        });
        uninitialised = new ArrayList<>(classes.keySet());
        loader = new RunLoader(runnable, "", (name, bytes) -> bytes);
    }

    /**
     * Loading the classes anew for every try would be a hundred times slower than the try, so a class with static state
     * gets a copy of its static initialiser to call instead. The final run of the written test catches any error in
     * this.
     */
    private static boolean makeResettable(ClassNode type) {
        List<FieldNode> fields =
            type.fields.stream()
                .filter(field -> (field.access & (ACC_STATIC | ACC_SYNTHETIC)) == ACC_STATIC && field.value == null)
                .toList();
        if ((type.access & (ACC_ENUM | ACC_INTERFACE | ACC_SYNTHETIC)) != 0 ||
            fields.stream().allMatch(Program::isUnchanging)) {
            return false;
        }
        type.fields.stream()
            .filter(field -> (field.access & ACC_STATIC) != 0 && field.value == null)
            .forEach(field -> field.access &= ~ACC_FINAL);
        for (MethodNode method : List.copyOf(type.methods)) {
            if (method.name.equals("<clinit>")) {
                MethodNode copy = new MethodNode(ACC_PRIVATE | ACC_STATIC | ACC_SYNTHETIC, RESET, "()V", null, null);
                method.accept(copy);
                type.methods.add(copy);
                noteWhenReady(type, method);
            }
        }
        return true;
    }

    private static void noteWhenReady(ClassNode type, MethodNode initialiser) {
        type.fields.add(new FieldNode(ACC_STATIC | ACC_FINAL | ACC_SYNTHETIC, READY, "J", null, null));
        InsnList note = Bytecode.code(Bytecode.call(System.class, "nanoTime", "()J"),
                                      new FieldInsnNode(PUTSTATIC, type.name, READY, "J"));
        initialiser.instructions.insertBefore(initialiser.instructions.getLast(), note);
    }

    private static boolean isUnchanging(FieldNode field) {
        return (field.access & ACC_FINAL) != 0 &&
            field.desc.matches(".|Ljava/(lang/String|math/\\w+|time/.+|util/regex/Pattern);");
    }

    /** Puts static state back to what a new JVM would have. */
    void reset() throws ReflectiveOperationException {
        while (!uninitialised.isEmpty()) {
            Class<?> type = Class.forName(uninitialised.get(0), true, loader);
            if (!resettable.contains(uninitialised.remove(0))) {
                continue;
            }
            for (Field field : type.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers())) {
                    field.setAccessible(true);
                    statics.add(field);
                }
            }
            for (Method method : type.getDeclaredMethods()) {
                if (method.getName().equals(RESET)) {
                    Field ready = type.getDeclaredField(READY);
                    ready.setAccessible(true);
                    method.setAccessible(true);
                    long time = ready.getLong(null);
                    while (resets.putIfAbsent(time, method) != null) {
                        time++;
                    }
                }
            }
        }
        for (Field field : statics) {
            field.set(null, field.getType().isPrimitive() ? Array.get(Array.newInstance(field.getType(), 1), 0) : null);
        }
        for (Method method : resets.values()) {
            method.invoke(null);
        }
    }

    List<Class<?>> load(Collection<String> names) throws ClassNotFoundException {
        List<Class<?>> types = new ArrayList<>();
        for (String name : names) {
            types.add(Class.forName(name, false, loader));
        }
        return types;
    }

    /** This program's type of the same name. */
    Class<?> counterpartOf(Class<?> type) throws ClassNotFoundException {
        if (type.getClassLoader() == null || type.getClassLoader() == loader) {
            return type;
        }
        Class<?> known = counterparts.get(type);
        if (known == null) {
            known = Class.forName(type.getName(), false, loader);
            counterparts.put(type, known);
        }
        return known;
    }
}
