package mutantduel.runtime;

import static mutantduel.runtime.Bytecode.call;
import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.F_NEW;
import static org.objectweb.asm.Opcodes.ICONST_0;
import static org.objectweb.asm.Opcodes.IRETURN;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.UNINITIALIZED_THIS;

import java.util.Set;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/**
 * Brackets a method with {@link Probes#enter} and {@link Probes#leave}. A call into the class is then an entry from a
 * frame that is not the class's, however it was made: directly, through a method reference, or by a library.
 */
final class CallCounter {
    private CallCounter() {}

    /** `probedTypes` are the internal names of the types whose calls are counted. */
    static void bracket(MethodNode method, boolean inClass, Set<String> probedTypes) {
        InsnList code = method.instructions;
        for (AbstractInsnNode instruction : code.toArray()) {
            if (instruction.getOpcode() >= IRETURN && instruction.getOpcode() <= RETURN) {
                code.insertBefore(instruction, leave(0));
            }
        }
        LabelNode start = new LabelNode();
        LabelNode end = new LabelNode();
        code.insert(start);
        code.insert(enter(inClass, inClass && !method.name.equals("<clinit>") ? 1 : 0));
        code.add(end);

        if (method.name.equals("<init>")) {
            // No handler may span the call of this(…) or super(…), so the frame is closed around it. If the constructor
            // called is the class's too, it will count itself, and this one takes its own count back.
            MethodInsnNode delegation = delegationIn(code);
            LabelNode before = new LabelNode();
            LabelNode after = new LabelNode();
            code.insertBefore(delegation, before);
            code.insertBefore(delegation, leave(inClass && probedTypes.contains(delegation.owner) ? -1 : 0));
            code.insert(delegation, after);
            code.insert(delegation, enter(inClass, 0));
            closeOnThrow(method, start, before, UNINITIALIZED_THIS);
            start = after;
        }
        closeOnThrow(method, start, end);
    }

    /** The first constructor call that belongs to no `new`. */
    private static MethodInsnNode delegationIn(InsnList code) {
        int unconstructed = 0;
        for (AbstractInsnNode instruction : code) {
            if (instruction.getOpcode() == NEW) {
                unconstructed++;
            } else if (instruction instanceof MethodInsnNode call && call.name.equals("<init>") &&
                       unconstructed-- == 0) {
                return call;
            }
        }
        throw new IllegalStateException("a constructor calls no other");
    }

    private static void closeOnThrow(MethodNode method, LabelNode start, LabelNode end, Object... locals) {
        LabelNode handler = new LabelNode();
        method.instructions.add(handler);
        method.instructions.add(new FrameNode(F_NEW, locals.length, locals, 1, new Object[] {"java/lang/Throwable"}));
        method.instructions.add(leave(0));
        method.instructions.add(new InsnNode(ATHROW));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, end, handler, null));
    }

    private static InsnList enter(boolean inClass, int weight) {
        return code(push(inClass ? 1 : 0), push(weight), call(Probes.class, "enter", "(ZI)V"));
    }

    private static InsnList leave(int weight) {
        return code(push(weight), call(Probes.class, "leave", "(I)V"));
    }

    private static InsnNode push(int number) {
        return new InsnNode(ICONST_0 + number);
    }
}
