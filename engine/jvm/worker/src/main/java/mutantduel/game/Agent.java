package mutantduel.game;

import static mutantduel.runtime.Bytecode.call;
import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.ACC_NATIVE;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IRETURN;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.lang.instrument.UnmodifiableClassException;
import java.lang.reflect.AccessibleObject;
import java.security.ProtectionDomain;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import mutantduel.boot.HashOrder;
import mutantduel.boot.PrivateAccess;
import mutantduel.runtime.Bytecode;
import org.mockito.internal.creation.bytebuddy.access.MockMethodInterceptor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Makes a few methods of the JDK and of Mockito call {@link HashOrder} and {@link PrivateAccess}, once, as the JVM
 * starts. If one is not as expected, the JVM does not start, since its verdicts could be wrong.
 */
public final class Agent implements ClassFileTransformer {
    /** Each edit says whether it has changed the method that it is given. */
    private final Map<Class<?>, Predicate<MethodNode>> edits = new HashMap<>();
    private final Set<Class<?>> edited = new HashSet<>();

    private Agent() throws ClassNotFoundException {
        edits.put(Object.class, method -> replaceHash(method, "hashCode", "ofObject"));
        edits.put(Enum.class, method -> replaceHash(method, "hashCode", "ofEnum"));
        edits.put(MockMethodInterceptor.ForHashCode.class,
                  method -> replaceHash(method, "doIdentityHashCode", "ofMock"));
        for (String name : List.of("Set12", "Set12$1", "SetN$SetNIterator", "MapN$MapNIterator")) {
            edits.put(Class.forName("java.util.ImmutableCollections$" + name), Agent::replaceDirection);
        }
        edits.put(AccessibleObject.class, Agent::noteAccess);
    }

    public static void premain(String arguments, Instrumentation jvm)
        throws ClassNotFoundException, UnmodifiableClassException {
        // These calls load the classes now. Loading a class needs hashes, so doing it inside hashCode would recurse.
        HashOrder.ofObject(new Object());
        HashOrder.ofEnum(Thread.State.NEW);
        PrivateAccess.take();
        Agent agent = new Agent();
        jvm.addTransformer(agent, true);
        jvm.retransformClasses(agent.edits.keySet().toArray(new Class<?>[ 0 ]));
        jvm.removeTransformer(agent);
        if (!agent.edited.equals(agent.edits.keySet())) {
            throw new IllegalStateException("of " + agent.edits.keySet() + ", only " + agent.edited +
                                            " are as expected");
        }
    }

    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> loaded, ProtectionDomain domain, byte[] bytes) {
        if (loaded == null) {
            return null;
        }
        ClassNode type = Bytecode.read(bytes, 0);
        for (MethodNode method : type.methods) {
            if (edits.get(loaded).test(method)) {
                edited.add(loaded);
            }
        }
        return Bytecode.write(type, ClassWriter.COMPUTE_MAXS);
    }

    private static boolean replaceHash(MethodNode method, String name, String replacement) {
        if (!method.name.equals(name)) {
            return false;
        }
        method.access &= ~ACC_NATIVE;
        method.localVariables = null;
        method.instructions.clear();
        method.instructions.add(code(new VarInsnNode(ALOAD, 0),
                                     call(HashOrder.class, replacement, "(Ljava/lang/Object;)I"),
                                     new InsnNode(IRETURN)));
        return true;
    }

    private static boolean replaceDirection(MethodNode method) {
        Map<String, String> replacements = Map.of("REVERSE", "iteratesUpwards", "SALT32L", "iterationStart");
        boolean found = false;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof FieldInsnNode read && read.getOpcode() == GETSTATIC &&
                replacements.containsKey(read.name)) {
                method.instructions.set(read, call(HashOrder.class, replacements.get(read.name), "()" + read.desc));
                found = true;
            }
        }
        return found;
    }

    private static boolean noteAccess(MethodNode method) {
        if (!(method.name + method.desc).equals("checkCanSetAccessible(Ljava/lang/Class;Ljava/lang/Class;Z)Z")) {
            return false;
        }
        method.instructions.insert(code(new VarInsnNode(ALOAD, 0), new VarInsnNode(ALOAD, 1),
                                        call(PrivateAccess.class, "note", "(Ljava/lang/Object;Ljava/lang/Class;)V")));
        return true;
    }
}
