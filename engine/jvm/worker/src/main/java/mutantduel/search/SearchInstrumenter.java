package mutantduel.search;

import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.*;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import mutantduel.runtime.Bytecode;
import mutantduel.runtime.Instrumenter;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.MultiANewArrayInsnNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Puts calls of {@link Comparisons} into methods, and collects their constants on the way. */
final class SearchInstrumenter {
    private static final String COMPARISONS = Type.getInternalName(Comparisons.class);
    private static final Set<String> COMPARING =
        Set.of("equals", "equalsIgnoreCase", "contentEquals", "compareTo", "startsWith", "endsWith", "contains",
               "indexOf", "lastIndexOf", "isBefore", "isAfter");
    private static final Set<String> COSTLY =
        Set.of("repeat", "pow", "setScale", "shiftLeft", "setBit", "movePointLeft", "movePointRight",
               "scaleByPowerOfTen", "copyOf", "ensureCapacity", "setLength", "range", "rangeClosed", "allocate");
    private static final Map<Class<?>, Set<String>> READING = Map.of(
        Integer.class, Set.of("nextInt", "nextLong", "nextShort", "nextByte", "parseInt", "parseLong"), Double.class,
        Set.of("nextDouble", "nextFloat", "parseDouble", "parseFloat"), Boolean.class,
        Set.of("nextBoolean", "parseBoolean"), String.class, Set.of("nextLine", "next", "readLine", "readln", "read"));
    private static final int MAX_CASES = 32;
    private static final int MAX_CONSTANT_LENGTH = 200;

    private final Literals literals;
    private final Set<Object> known = new HashSet<>();
    /** Of the method at hand. */
    private boolean hasSites;
    int sites;

    SearchInstrumenter(Literals literals) {
        this.literals = literals;
    }

    /**
     * Methods are named by {@link Program#keyOf}. One that is not `compared` gets no sites.
     * The target of the search is the `targets`, or else the probe with a number.
     */
    void add(ClassNode type, Predicate<String> compared, Predicate<String> targets, int probe) {
        for (MethodNode method : type.methods) {
            if (method.instructions.size() > 0) {
                replaceProbes(method, probe);
                hasSites = compared.test(Program.keyOf(type, method));
                add(method, targets.test(Program.keyOf(type, method)));
            }
        }
    }

    /** A probe is a push of its number and a call that returns it. */
    private static void replaceProbes(MethodNode method, int target) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call && call.owner.equals(Instrumenter.PROBE)) {
                if (constantOf(instruction.getPrevious()).equals(target)) {
                    method.instructions.insert(instruction, call("target", "()V"));
                }
                method.instructions.set(instruction.getPrevious(), op(ICONST_0));
                method.instructions.remove(instruction);
            }
        }
    }

    private void add(MethodNode method, boolean isTarget) {
        int branches = method.name.hashCode();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            collect(constantOf(instruction));
            casesOf(instruction).forEach(this::collect);
            collectInput(instruction);
            collectTestedTypes(instruction);
            int opcode = instruction.getOpcode();
            if ((opcode >= IFEQ && opcode <= IF_ACMPNE) || opcode == IFNULL || opcode == IFNONNULL) {
                method.instructions.insert(instruction, code(new LdcInsnNode(branches++), call("branch", "(I)V")));
            }
            if (isCostly(instruction)) {
                method.instructions.insertBefore(instruction, code(op(DUP), call("amount", "(I)V")));
            }
            reportOperands(method.instructions, instruction);
        }
        method.instructions.insert(code(op(ICONST_0), op(ICONST_0), site(), call("ints", "(III)V")));
        if (isTarget) {
            method.instructions.insert(call("target", "()V"));
        }
    }

    private static Object constantOf(AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (instruction instanceof LdcInsnNode) {
            return ((LdcInsnNode)instruction).cst;
        }
        if (opcode == BIPUSH || opcode == SIPUSH) {
            return ((IntInsnNode)instruction).operand;
        }
        return opcode >= ICONST_M1 && opcode <= ICONST_5 ? (Object)(opcode - ICONST_0) : null;
    }

    private void collect(Object constant) {
        if (constant instanceof Number && known.add(constant)) {
            literals.numbers.add((Number)constant);
        } else if (constant instanceof String && ((String)constant).length() <= MAX_CONSTANT_LENGTH &&
                   known.add(constant)) {
            literals.strings.add((String)constant);
        }
    }

    private void collectTestedTypes(AbstractInsnNode instruction) {
        if (instruction.getOpcode() == INSTANCEOF) {
            literals.testedTypes.add(((TypeInsnNode)instruction).desc.replace('/', '.'));
        } else if (instruction instanceof InvokeDynamicInsnNode call && call.name.equals("typeSwitch")) {
            for (Object label : call.bsmArgs) {
                if (label instanceof Type type) {
                    literals.testedTypes.add(type.getInternalName().replace('/', '.'));
                }
                collect(label);
            }
        }
    }

    private void collectInput(AbstractInsnNode instruction) {
        if (instruction instanceof FieldInsnNode field) {
            literals.readsInput |= field.owner.equals("java/lang/System") && field.name.equals("in");
        } else if (instruction instanceof MethodInsnNode call && call.owner.startsWith("java/")) {
            literals.readsInput |= call.name.equals("readln");
            READING.forEach((type, names) -> {
                if (names.contains(call.name)) {
                    literals.inputTypes.add(type);
                }
            });
        }
    }

    private static List<Integer> casesOf(AbstractInsnNode instruction) {
        if (instruction instanceof TableSwitchInsnNode table) {
            return IntStream.range(0, table.labels.size())
                .filter(i -> table.labels.get(i) != table.dflt)
                .mapToObj(i -> table.min + i)
                .toList();
        }
        return instruction instanceof LookupSwitchInsnNode ? ((LookupSwitchInsnNode)instruction).keys : List.of();
    }

    private static boolean isCostly(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call) {
            boolean sized = call.name.equals("<init>") &&
                            (call.owner.startsWith("java/util/") || call.owner.startsWith("java/lang/StringB"));
            return call.owner.startsWith("java/") && call.desc.contains("I)") && (sized || COSTLY.contains(call.name));
        }
        return instruction.getOpcode() == NEWARRAY || instruction.getOpcode() == ANEWARRAY ||
            instruction instanceof MultiANewArrayInsnNode;
    }

    private void reportOperands(InsnList code, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        if (opcode >= LCMP && opcode <= DCMPG) {
            code.insert(instruction, replacementOf(opcode));
            code.remove(instruction);
            return;
        }
        InsnList before = new InsnList();
        if (opcode >= IF_ICMPEQ && opcode <= IF_ICMPLE) {
            before = code(op(DUP2), site(), call("ints", "(III)V"));
        } else if (opcode >= IFEQ && opcode <= IFLE && !isOurs(instruction.getPrevious())) {
            before = code(op(DUP), op(ICONST_0), site(), call("ints", "(III)V"));
        } else if (opcode == IF_ACMPEQ || opcode == IF_ACMPNE) {
            before = code(op(DUP2), site(), call("same", "(Ljava/lang/Object;Ljava/lang/Object;I)V"));
        } else if (opcode == IFNULL || opcode == IFNONNULL) {
            before = code(op(DUP), op(ACONST_NULL), site(), call("same", "(Ljava/lang/Object;Ljava/lang/Object;I)V"));
        } else if ((opcode == IDIV || opcode == IREM) && constantOf(instruction.getPrevious()) == null) {
            before = code(op(DUP), op(ICONST_0), site(), call("ints", "(III)V"));
        } else if ((opcode == LDIV || opcode == LREM) && constantOf(instruction.getPrevious()) == null) {
            before = code(op(DUP2), op(LCONST_0), site(), call("longs", "(JJI)I"), op(POP));
        } else if (instruction instanceof MethodInsnNode) {
            before = reportOf((MethodInsnNode)instruction);
        }
        for (int key : casesOf(instruction).stream().limit(MAX_CASES).toList()) {
            before.add(code(op(DUP), new LdcInsnNode(key), site(), call("ints", "(III)V")));
        }
        code.insertBefore(instruction, before);
    }

    private InsnList replacementOf(int comparison) {
        if (comparison == LCMP) {
            return code(site(), call("longs", "(JJI)I"));
        }
        AbstractInsnNode unordered = op(comparison == FCMPL || comparison == DCMPL ? ICONST_M1 : ICONST_1);
        return code(unordered, site(), comparison >= DCMPL ? call("doubles", "(DDII)I") : call("floats", "(FFII)I"));
    }

    private InsnList reportOf(MethodInsnNode call) {
        if (call.owner.equals(PrintCalls.OWNER)) {
            return PrintCalls.recording(call);
        }
        if (call.owner.startsWith("java/lang/") && call.getOpcode() == INVOKESTATIC && call.desc.equals("(II)I")) {
            return code(op(DUP2), site(), call("ints", "(III)V"));
        }
        Type[] parameters = Type.getArgumentTypes(call.desc);
        boolean twoObjects = parameters.length == (call.getOpcode() == INVOKESTATIC ? 2 : 1) &&
                             parameters[0].getSort() == Type.OBJECT &&
                             parameters[parameters.length - 1].getSort() == Type.OBJECT;
        return twoObjects && COMPARING.contains(call.name)
            ? code(op(DUP2), site(), call("objects", "(Ljava/lang/Object;Ljava/lang/Object;I)V"))
            : new InsnList();
    }

    private static boolean isOurs(AbstractInsnNode instruction) {
        return instruction instanceof MethodInsnNode call && call.owner.equals(COMPARISONS);
    }

    private AbstractInsnNode site() {
        return new LdcInsnNode(hasSites ? sites++ : Comparisons.NO_SITE);
    }

    private static AbstractInsnNode op(int opcode) {
        return new InsnNode(opcode);
    }

    private static AbstractInsnNode call(String name, String descriptor) {
        return Bytecode.call(Comparisons.class, name, descriptor);
    }
}
