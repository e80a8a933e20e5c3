package mutantduel.compiler;

import static org.objectweb.asm.Opcodes.GETSTATIC;

import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mutantduel.runtime.Bytecode;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Lets one compilation of a test serve every mutant that changes a constant. The test is compiled against classes whose
 * constants are hidden, so that it reads their fields; as it is loaded, each read becomes the mutant's value.
 */
public final class Constants {
    private final Map<String, String> classes;
    private final Map<String, ClassNode> read = new HashMap<>();

    /** `classes` maps binary names to Base64. */
    public Constants(Map<String, String> classes) {
        this.classes = classes;
    }

    static byte[] hidden(byte[] classFile) {
        ClassNode type = Bytecode.read(classFile, ClassReader.SKIP_CODE);
        type.fields.forEach(field -> field.value = null);
        return Bytecode.write(type, 0);
    }

    public byte[] inlined(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return new MethodVisitor(Opcodes.ASM9, super.visitMethod(access, name, type, signature, thrown)) {
                    @Override
                    public void visitFieldInsn(int opcode, String owner, String field, String descriptor) {
                        Object value = opcode == GETSTATIC ? valueOf(owner, field) : null;
                        if (value == null) {
                            super.visitFieldInsn(opcode, owner, field, descriptor);
                        } else {
                            super.visitLdcInsn(value);
                        }
                    }
                };
            }
        }, 0);
        return writer.toByteArray();
    }

    /** Null unless the type declares a constant of that name, or inherits one. */
    private Object valueOf(String owner, String name) {
        String base64 = classes.get(owner.replace('/', '.'));
        if (base64 == null) {
            return null;
        }
        ClassNode type = read.computeIfAbsent(
            owner, key -> Bytecode.read(Base64.getDecoder().decode(base64), ClassReader.SKIP_CODE));
        for (var field : type.fields) {
            if (field.name.equals(name)) {
                return field.value;
            }
        }
        for (List<String> parents : List.of(type.interfaces, List.of(type.superName))) {
            for (String parent : parents) {
                Object value = valueOf(parent, name);
                if (value != null) {
                    return value;
                }
            }
        }
        return null;
    }
}
