package mutantduel.analysis;

import static mutantduel.runtime.Bytecode.call;
import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.ACC_BRIDGE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.DUP2;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.POP;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.RETURN;

import mutantduel.runtime.Instrumenter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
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
    private ProjectInstrumenter() {}

    /** `fixed` is the switch to turn on for good, and all others off; or null. */
    static byte[] rewrite(byte[] plain, boolean withLines, boolean inLibrary, Integer fixed) {
        return ClassFiles.edited(plain, type -> {
            if (fixed != null) {
                Switches.fix(type, fixed);
            } else if (withLines) {
                Switches.in(type).forEach(each -> each.call().name = "reach");
            }
            addProbes(type, withLines, inLibrary);
            bracketInitialiser(type);
        });
    }

    /** Makes the lines of a class known to {@link ProjectProbes#LINES}. */
    static void numberLines(byte[] plain) {
        addProbes(ClassFiles.read(plain), true, false);
    }

    private static void addProbes(ClassNode type, boolean withLines, boolean inLibrary) {
        String file = type.name.substring(0, type.name.lastIndexOf('/') + 1) + type.sourceFile;
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                addProbes(type, method, withLines && (method.access & ACC_BRIDGE) == 0 ? file : null, inLibrary);
                if (!inLibrary) {
                    method.instructions.insert(
                        probe("enter", ProjectProbes.ENTERED.numberOf(CodeDigests.idOf(type.name, method.name))));
                }
                Instrumenter.guard(method);
                method.maxStack += 2;
            }
        }
    }

    private static void addProbes(ClassNode type, MethodNode method, String file, boolean inLibrary) {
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
            if (!inLibrary && instruction instanceof MethodInsnNode call &&
                call.owner.startsWith("java/lang/reflect/") && call.name.equals("setAccessible") &&
                call.getOpcode() != INVOKESTATIC) {
                method.instructions.insertBefore(call,
                                                 code(new InsnNode(DUP2), new InsnNode(POP),
                                                      call(ProjectProbes.class, "open", "(Ljava/lang/Object;)V")));
            }
            String touched = touchedBy(instruction, method.name.equals("<clinit>") ? type.name : null, inLibrary);
            if (touched != null) {
                method.instructions.insertBefore(instruction, probe("touch", ProjectProbes.TOUCHED.numberOf(touched)));
            }
            // A library may ask for the system class loader in order to find an agent there.
            if (!inLibrary && instruction instanceof MethodInsnNode call &&
                SystemLoader.replaces(call.owner, call.name)) {
                call.owner = Type.getInternalName(SystemLoader.class);
            }
        }
    }

    /**
     * The shared state that an instruction uses, or null. An initialiser's use of the fields of its own class,
     * `initialised`, does not count.
     */
    private static String touchedBy(AbstractInsnNode instruction, String initialised, boolean inLibrary) {
        if (instruction.getOpcode() == GETSTATIC || instruction.getOpcode() == PUTSTATIC) {
            FieldInsnNode field = (FieldInsnNode)instruction;
            if (field.owner.equals("java/lang/System")) {
                return Settings.STREAMS;
            }
            return field.owner.startsWith("java/") || field.owner.equals(initialised)
                ? null
                : StaticState.nameOf(field.name, field.desc);
        }
        if (instruction instanceof MethodInsnNode call) {
            return SharedResources.touchedBy(call.owner, call.name, call.desc, call.getOpcode() == INVOKESTATIC,
                                             inLibrary);
        }
        if (instruction instanceof InvokeDynamicInsnNode call) {
            for (Object argument : call.bsmArgs) {
                if (argument instanceof Handle target) {
                    return SharedResources.touchedBy(target.getOwner(), target.getName(), target.getDesc(),
                                                     target.getTag() == H_INVOKESTATIC, inLibrary);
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
        initialiser.instructions.insert(probe("enterInitialiser", type.name.replace('/', '.')));
    }

    /** The argument is an int or a String. */
    private static InsnList probe(String name, Object argument) {
        return code(new LdcInsnNode(argument),
                    call(ProjectProbes.class, name, argument instanceof String ? "(Ljava/lang/String;)V" : "(I)V"));
    }
}
