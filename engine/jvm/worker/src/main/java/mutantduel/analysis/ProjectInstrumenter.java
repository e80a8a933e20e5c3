package mutantduel.analysis;

import static mutantduel.runtime.Bytecode.call;
import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;
import static org.objectweb.asm.Opcodes.V17;

import java.nio.ByteBuffer;
import mutantduel.runtime.Bytecode;
import mutantduel.runtime.Instrumenter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Makes a class of the project, or of one of its libraries, report to {@link ProjectProbes} and the Guard. */
final class ProjectInstrumenter {
    private static final int VERSION_OFFSET = 6;

    private ProjectInstrumenter() {}

    static byte[] rewrite(byte[] plain, boolean withLines) {
        ClassNode type = probed(plain, withLines);
        bracketInitialiser(type);
        return withVersion(Bytecode.write(type, 0), versionOf(plain));
    }

    /** Makes the lines of a class known to {@link ProjectProbes#LINES}. */
    static void numberLines(byte[] plain) {
        probed(plain, true);
    }

    private static short versionOf(byte[] bytes) {
        return ByteBuffer.wrap(bytes).getShort(VERSION_OFFSET);
    }

    private static byte[] withVersion(byte[] bytes, int version) {
        return ByteBuffer.wrap(bytes.clone()).putShort(VERSION_OFFSET, (short)version).array();
    }

    private static ClassNode probed(byte[] plain, boolean withLines) {
        // ASM refuses versions that are newer than itself, though the parts that it reads have not changed.
        ClassNode type = Bytecode.read(withVersion(plain, Math.min(versionOf(plain), V17)), 0);
        String file = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                addProbes(type, method, withLines && (method.access & ACC_BRIDGE) == 0 ? file : null);
                Instrumenter.guard(method);
                method.maxStack++;
            }
        }
        return type;
    }

    private static void addProbes(ClassNode type, MethodNode method, String file) {
        int line = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof LineNumberNode number) {
                line = number.line;
            } else if (instruction.getOpcode() >= 0 && line > 0 && file != null) {
                InsnList probe = probe("line", ProjectProbes.LINES.numberOf(new ProjectProbes.SourceLine(file, line)));
                // Frames name an unfinished object by the place of its `new`.
                if (instruction.getOpcode() == NEW) {
                    method.instructions.insert(instruction, probe);
                } else {
                    method.instructions.insertBefore(instruction, probe);
                }
                line = 0;
            }
            String touched = touchedBy(instruction, method.name.equals("<clinit>") ? type.name : null);
            if (touched != null) {
                method.instructions.insertBefore(instruction, probe("touch", ProjectProbes.TOUCHED.numberOf(touched)));
            }
        }
    }

    /**
     * The shared state that an instruction uses, or null. An initialiser's use of the fields of its own class,
     * `initialised`, does not count.
     */
    private static String touchedBy(AbstractInsnNode instruction, String initialised) {
        if (instruction.getOpcode() == GETSTATIC || instruction.getOpcode() == PUTSTATIC) {
            FieldInsnNode field = (FieldInsnNode)instruction;
            return field.owner.startsWith("java/") || field.owner.equals(initialised)
                ? null
                : StaticState.nameOf(field.name, field.desc);
        }
        if (instruction instanceof MethodInsnNode call) {
            return SharedResources.touchedBy(call.owner, call.name, call.desc);
        }
        if (instruction instanceof InvokeDynamicInsnNode call) {
            for (Object argument : call.bsmArgs) {
                if (argument instanceof Handle target) {
                    return SharedResources.touchedBy(target.getOwner(), target.getName(), target.getDesc());
                }
            }
        }
        return null;
    }

    private static void bracketInitialiser(ClassNode type) {
        MethodNode initialiser =
            type.methods.stream().filter(method -> method.name.equals("<clinit>")).findAny().orElse(null);
        if (initialiser == null) {
            if (type.fields.stream().noneMatch(field -> (field.access & ACC_STATIC) != 0 && field.value == null)) {
                return;
            }
            initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
            initialiser.instructions.add(new InsnNode(RETURN));
            initialiser.maxStack = 1;
            type.methods.add(initialiser);
        }
        for (AbstractInsnNode instruction : initialiser.instructions.toArray()) {
            if (instruction.getOpcode() == RETURN) {
                initialiser.instructions.insertBefore(instruction,
                                                      probe("leaveInitialiser", type.name.replace('/', '.')));
            }
        }
        initialiser.instructions.insert(call(ProjectProbes.class, "enterInitialiser", "()V"));
    }

    /** The argument is an int or a String. */
    private static InsnList probe(String name, Object argument) {
        return code(new LdcInsnNode(argument),
                    call(ProjectProbes.class, name, argument instanceof String ? "(Ljava/lang/String;)V" : "(I)V"));
    }
}
