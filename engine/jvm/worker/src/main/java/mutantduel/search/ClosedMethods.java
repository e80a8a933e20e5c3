package mutantduel.search;

import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * A closed method has no input, and no effect but what it prints and the primitive that it returns: it is static,
 * ignores its arguments, and uses no static field, clock, chance or file. So one run shows all that it ever does.
 */
final class ClosedMethods {
    private record Call(String owner, String name) {}

    private static final Pattern HARMLESS = Pattern.compile(
        "java/(lang/(String(Builder|Buffer)?|(Strict)?Math|Integer|Long|Double|Float|Short|Byte|Character|Boolean|Number|"
        +
        "Comparable|Iterable|CharSequence|Object|Record|\\w*Exception)|math/\\w+|util/(((Array|Linked|Tree|Priority)?(Hash)?"
        +
        "(List|Map|Set|Queue|Deque)|Map\\$Entry|Collections?|Arrays|Objects|(List)?Iterator|Comparator|Stack|Optional\\w*|"
        + "StringJoiner|BitSet)|(function|stream)/\\w+))\\..*|java/io/PrintStream\\.(print(ln|f)?|format)|"
        + "java/lang/System\\.(arraycopy|lineSeparator)|\\[.*\\.clone");
    private static final Pattern EXCEPTED =
        Pattern.compile("random|shuffle|parallel.*|get(Integer|Long|Boolean)|wait|finalize|.*StackTrace");

    private final Map<String, ClassNode> classes = new TreeMap<>();

    /** The classes must not be instrumented yet. */
    ClosedMethods(Collection<ClassNode> program) {
        program.forEach(type -> classes.put(type.name, type));
    }

    /** Closed methods without which none of the given ones can run; or none. All are named by {@link Program#keyOf}. */
    Set<String> around(Set<String> methods) {
        Set<String> closed = new HashSet<>();
        Set<String> open = new HashSet<>(methods);
        for (Set<String> done = new HashSet<>(); !done.containsAll(open);) {
            for (ClassNode type : classes.values()) {
                for (MethodNode method : type.methods) {
                    String key = Program.keyOf(type, method);
                    if (!open.contains(key) || !done.add(key)) {
                        continue;
                    }
                    if (isClosed(type, method)) {
                        closed.add(key);
                    } else if ((~method.access & (ACC_PRIVATE | ACC_STATIC)) == 0) {
                        open.addAll(mayCall(method));
                    } else {
                        return Set.of();
                    }
                }
            }
        }
        return closed;
    }

    private List<String> mayCall(MethodNode callee) {
        List<String> callers = new ArrayList<>();
        for (ClassNode type : classes.values()) {
            for (MethodNode method : type.methods) {
                if (callsIn(method).anyMatch(
                        call -> call.name.equals(callee.name) || call.owner.matches("java/lang/(reflect|invoke)/.*"))) {
                    callers.add(Program.keyOf(type, method));
                }
            }
        }
        return callers;
    }

    private boolean isClosed(ClassNode type, MethodNode method) {
        int parameters = Type.getArgumentTypes(method.desc).length;
        return (method.access & ACC_STATIC) != 0 && !method.name.equals("<clinit>") &&
            method.desc.matches("\\((\\[*L[^;]+;)*\\).") &&
            Stream.of(method.instructions.toArray())
                .noneMatch(each -> each.getOpcode() == ALOAD && ((VarInsnNode)each).var < parameters) &&
            isHarmless(method, type, new HashSet<>());
    }

    /** `home` has been initialised already. What is in `seen` needs no second look. */
    private boolean isHarmless(MethodNode method, ClassNode home, Set<Object> seen) {
        return !seen.add(method) ||
            (Stream.of(method.instructions.toArray()).noneMatch(ClosedMethods::usesStaticState) &&
             callsIn(method).allMatch(call -> isHarmless(call, home, seen)));
    }

    private boolean isHarmless(Call call, ClassNode home, Set<Object> seen) {
        ClassNode type = classes.get(call.owner);
        if (EXCEPTED.matcher(call.name).matches() || type == null) {
            return !EXCEPTED.matcher(call.name).matches() && HARMLESS.matcher(call.owner + '.' + call.name).matches();
        }
        // Any method of an object may be called, also by the JDK.
        boolean constructs = call.name.equals("<init>");
        for (MethodNode method : type.methods) {
            boolean runs = method.name.equals(call.name) || (constructs && (method.access & ACC_STATIC) == 0);
            if ((method.name.equals("<clinit>") && type != home) || method.name.equals("finalize") ||
                (runs && !isHarmless(method, home, seen))) {
                return false;
            }
        }
        return Stream.concat(Stream.of(type.superName), type.interfaces.stream())
            .allMatch(above -> isHarmless(new Call(above, call.name), home, seen));
    }

    private static boolean usesStaticState(AbstractInsnNode instruction) {
        return instruction instanceof FieldInsnNode field &&
            (field.getOpcode() == GETSTATIC || field.getOpcode() == PUTSTATIC) &&
            !(field.owner.equals("java/lang/System") && field.name.equals("out"));
    }

    /** With those that a lambda or a method reference makes later. */
    private static Stream<Call> callsIn(MethodNode method) {
        List<Call> calls = new ArrayList<>();
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof MethodInsnNode call) {
                calls.add(new Call(call.owner, call.name));
            } else if (instruction instanceof InvokeDynamicInsnNode call) {
                for (Object argument : call.bsmArgs) {
                    if (argument instanceof Handle target && target.getTag() >= H_INVOKEVIRTUAL) {
                        // Only direct calls of a PrintStream are recorded.
                        calls.add(new Call(target.getOwner().equals(PrintCalls.OWNER) ? "" : target.getOwner(),
                                           target.getName()));
                    }
                }
            }
        }
        return calls.stream();
    }
}
