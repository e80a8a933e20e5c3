package mutantduel.analysis;

import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.ICONST_1;
import static org.objectweb.asm.Opcodes.POP;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** The calls of {@link ProjectProbes#on} in a class file. */
final class Switches {
    record Switch(MethodNode method, MethodInsnNode call, int number) {}

    private Switches() {}

    static List<Switch> in(ClassNode type) {
        String probes = Type.getInternalName(ProjectProbes.class);
        List<Switch> found = new ArrayList<>();
        for (MethodNode method : type.methods) {
            for (AbstractInsnNode instruction : method.instructions) {
                if (instruction instanceof MethodInsnNode call && call.owner.equals(probes)) {
                    found.add(new Switch(method, call, constantBefore(call)));
                }
            }
        }
        return found;
    }

    /** Replaces each by a constant, so that it costs no time and needs nothing of the worker. */
    static void fix(ClassNode type, int on) {
        for (Switch each : in(type)) {
            each.method().instructions.insertBefore(each.call(), new InsnNode(POP));
            each.method().instructions.set(each.call(), new InsnNode(each.number() == on ? ICONST_1 : ICONST_0));
        }
    }

    private static int constantBefore(AbstractInsnNode call) {
        AbstractInsnNode push = call.getPrevious();
        while (push.getOpcode() < 0) {
            push = push.getPrevious();
        }
        if (push instanceof LdcInsnNode large) {
            return (Integer)large.cst;
        }
        return push instanceof IntInsnNode small ? small.operand : push.getOpcode() - ICONST_0;
    }
}
