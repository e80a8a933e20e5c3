package mutantduel.runtime;

import static org.objectweb.asm.Opcodes.INVOKESTATIC;

import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodInsnNode;

/** Short forms of the ASM calls that every instrumenter needs. The flags are those of ClassReader and ClassWriter. */
public final class Bytecode {
    private Bytecode() {}

    public static ClassNode read(byte[] classFile, int flags) {
        ClassNode type = new ClassNode();
        new ClassReader(classFile).accept(type, flags);
        return type;
    }

    public static byte[] write(ClassNode type, int flags) {
        ClassWriter writer = new ClassWriter(flags);
        type.accept(writer);
        return writer.toByteArray();
    }

    public static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
        return new MethodInsnNode(INVOKESTATIC, Type.getInternalName(owner), name, descriptor);
    }

    public static InsnList code(AbstractInsnNode... instructions) {
        InsnList code = new InsnList();
        List.of(instructions).forEach(code::add);
        return code;
    }
}
