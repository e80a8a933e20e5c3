package mutantduel.runtime;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/** Makes class files report to the {@link Guard} and, in a game, to {@link Probes}. */
public final class Instrumenter {
    /** `PLAIN` is the class, a mutant or a helper. `PROBED` is the class with probes, and has its calls counted. */
    public enum Role { PLAIN, PROBED, TEST }

    private static final String GUARD = Type.getInternalName(Guard.class);
    /** The class that probes in source code call; see probes.cpp. */
    public static final String PROBE = "$duel/Probe";
    private static final Set<String> EXITS =
        Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

    private Instrumenter() {}

    public static byte[] instrument(byte[] plain, Role role, Set<String> probedTypes) {
        // Messages of Mockito quote line numbers, by which a test could tell a mutant that only moves its lines.
        ClassNode type =
            Bytecode.read(plain, ClassReader.EXPAND_FRAMES | (role == Role.TEST ? 0 : ClassReader.SKIP_DEBUG));
        // A source in memory has only a number, and a message may quote its name.
        if (type.sourceFile != null) {
            type.sourceFile = type.name.replaceAll(".*/|\\$.*", "") + ".java";
        }
        for (MethodNode method : type.methods) {
            dropTimeout(method);
            if (method.instructions.size() == 0) {
                continue;
            }
            linkProbes(method);
            if (role != Role.PLAIN) {
                CallCounter.bracket(method, role == Role.PROBED, probedTypes);
            }
            guard(method);
            if (method.name.equals("finalize")) {
                method.instructions.insert(Bytecode.call(Guard.class, "stopFinalizer", "()V"));
            }
        }
        return Bytecode.write(type, ClassWriter.COMPUTE_MAXS);
    }

    /**
     * Counts a step at the method's entry and at each jump backwards, since endless code cannot avoid both. It also
     * redirects exits.
     */
    public static void guard(MethodNode method) {
        Set<LabelNode> behind = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode label) {
                behind.add(label);
            } else if (jumpsTo(instruction, behind)) {
                method.instructions.insertBefore(instruction, Bytecode.call(Guard.class, "step", "()V"));
            } else if (instruction instanceof MethodInsnNode call && EXITS.contains(call.owner + "." + call.name)) {
                method.instructions.set(call, Bytecode.call(Guard.class, "exit", exitDescriptor(call.owner)));
            } else if (instruction instanceof InvokeDynamicInsnNode call) {
                Arrays.asList(call.bsmArgs)
                    .replaceAll(each -> each instanceof Handle target ? redirected(target) : each);
            }
        }
        method.instructions.insert(Bytecode.call(Guard.class, "step", "()V"));
    }

    /** A time limit would make a verdict depend on the machine. The budgets replace it. */
    private static void dropTimeout(MethodNode method) {
        for (AnnotationNode annotation :
             method.visibleAnnotations == null ? List.<AnnotationNode>of() : method.visibleAnnotations) {
            if (annotation.desc.equals("Lorg/junit/Test;") && annotation.values != null &&
                annotation.values.contains("timeout")) {
                annotation.values.set(annotation.values.indexOf("timeout") + 1, 0L);
            }
        }
    }

    private static void linkProbes(MethodNode method) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.owner.equals(PROBE)) {
                call.owner = Type.getInternalName(Probes.class);
                if (call.name.equals("reachFirst")) {
                    // Java source cannot put a probe before this(…) or super(…), so its push, call and pop move there.
                    call.name = "reach";
                    for (AbstractInsnNode moved : List.of(call.getNext(), call, call.getPrevious())) {
                        method.instructions.remove(moved);
                        method.instructions.insert(moved);
                    }
                }
            }
        }
    }

    private static Handle redirected(Handle target) {
        boolean exits = EXITS.contains(target.getOwner() + "." + target.getName());
        return exits ? new Handle(H_INVOKESTATIC, GUARD, "exit", exitDescriptor(target.getOwner()), false) : target;
    }

    private static String exitDescriptor(String owner) {
        return owner.endsWith("Runtime") ? "(Ljava/lang/Runtime;I)V" : "(I)V";
    }

    private static boolean jumpsTo(AbstractInsnNode instruction, Set<LabelNode> targets) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return targets.contains(table.dflt) || table.labels.stream().anyMatch(targets::contains);
        }
        if (instruction instanceof LookupSwitchInsnNode lookup) {
            return targets.contains(lookup.dflt) || lookup.labels.stream().anyMatch(targets::contains);
        }
        return instruction instanceof JumpInsnNode jump && targets.contains(jump.label);
    }
}
