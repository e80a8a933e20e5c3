package mutantduel.runtime;

import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;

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

/** Makes a class file fit to run under the {@link Guard}. */
public final class Instrumenter {
    /** `PLAIN` is the class, a mutant or a helper. `PROBED` is the class with probes, and has its calls counted. */
    public enum Role { PLAIN, PROBED, TEST }

    static final String GUARD = Type.getInternalName(Guard.class);
    /** What probes in source code call; see probes.cpp. */
    public static final String PROBE = "$duel/Probe";
    private static final Set<String> EXITS =
        Set.of("java/lang/System.exit", "java/lang/Runtime.exit", "java/lang/Runtime.halt");

    private Instrumenter() {}

    public static byte[] instrument(byte[] plain, Role role, Set<String> probedTypes) {
        ClassNode type = new ClassNode();
        // Messages of Mockito quote line numbers, by which a test could tell a mutant that only moves its lines.
        new ClassReader(plain).accept(type,
                                      ClassReader.EXPAND_FRAMES | (role == Role.TEST ? 0 : ClassReader.SKIP_DEBUG));
        for (MethodNode method : type.methods) {
            dropTimeout(method);
            if (method.instructions.size() == 0) {
                continue;
            }
            redirectCalls(method, GUARD);
            if (role == Role.PROBED || role == Role.TEST) {
                CallCounter.bracket(method, role == Role.PROBED, probedTypes);
            }
            countSteps(method, GUARD);
            if (method.name.equals("finalize")) {
                method.instructions.insert(new MethodInsnNode(INVOKESTATIC, GUARD, "stopFinalizer", "()V"));
            }
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Only counts steps and catches exits, through a class that has `step` and `exit` as the {@link Guard} does. */
    public static void guard(MethodNode method, String guard) {
        redirectCalls(method, guard);
        countSteps(method, guard);
    }

    /** A time limit would make a verdict depend on the machine. The budgets do its work. */
    private static void dropTimeout(MethodNode method) {
        for (AnnotationNode annotation :
             method.visibleAnnotations == null ? List.<AnnotationNode>of() : method.visibleAnnotations) {
            if (annotation.desc.equals("Lorg/junit/Test;") && annotation.values != null &&
                annotation.values.contains("timeout")) {
                annotation.values.set(annotation.values.indexOf("timeout") + 1, 0L);
            }
        }
    }

    private static void redirectCalls(MethodNode method, String guard) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode) {
                redirect(method, (MethodInsnNode)instruction, guard);
            } else if (instruction instanceof InvokeDynamicInsnNode) {
                Object[] arguments = ((InvokeDynamicInsnNode)instruction).bsmArgs;
                for (int i = 0; i < arguments.length; i++) {
                    arguments[i] =
                        arguments[i] instanceof Handle ? redirected((Handle)arguments[i], guard) : arguments[i];
                }
            }
        }
    }

    private static void redirect(MethodNode method, MethodInsnNode call, String guard) {
        if (EXITS.contains(call.owner + "." + call.name)) {
            method.instructions.set(call, new MethodInsnNode(INVOKESTATIC, guard, "exit", exitDescriptor(call.owner)));
        } else if (call.owner.equals(PROBE)) {
            call.owner = guard;
            if (call.name.equals("reachFirst")) {
                // The probe of a this(…) or super(…) call, which Java source cannot put before it: push, call, pop.
                call.name = "reach";
                for (AbstractInsnNode moved : List.of(call.getNext(), call, call.getPrevious())) {
                    method.instructions.remove(moved);
                    method.instructions.insert(moved);
                }
            }
        }
    }

    private static Handle redirected(Handle target, String guard) {
        boolean exits = EXITS.contains(target.getOwner() + "." + target.getName());
        return exits ? new Handle(H_INVOKESTATIC, guard, "exit", exitDescriptor(target.getOwner()), false) : target;
    }

    private static String exitDescriptor(String owner) {
        return owner.endsWith("Runtime") ? "(Ljava/lang/Runtime;I)V" : "(I)V";
    }

    /** A step is a method entry or a jump backwards: nothing endless can avoid both. */
    private static void countSteps(MethodNode method, String guard) {
        Set<LabelNode> behind = new HashSet<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LabelNode) {
                behind.add((LabelNode)instruction);
            } else if (jumpsTo(instruction, behind)) {
                method.instructions.insertBefore(instruction, step(guard));
            }
        }
        method.instructions.insert(step(guard));
    }

    private static boolean jumpsTo(AbstractInsnNode instruction, Set<LabelNode> targets) {
        if (instruction instanceof TableSwitchInsnNode) {
            TableSwitchInsnNode table = (TableSwitchInsnNode)instruction;
            return targets.contains(table.dflt) || table.labels.stream().anyMatch(targets::contains);
        }
        if (instruction instanceof LookupSwitchInsnNode) {
            LookupSwitchInsnNode lookup = (LookupSwitchInsnNode)instruction;
            return targets.contains(lookup.dflt) || lookup.labels.stream().anyMatch(targets::contains);
        }
        return instruction instanceof JumpInsnNode && targets.contains(((JumpInsnNode)instruction).label);
    }

    private static MethodInsnNode step(String guard) {
        return new MethodInsnNode(INVOKESTATIC, guard, "step", "()V");
    }
}
