package mutantduel.search;

import static mutantduel.runtime.Bytecode.call;
import static mutantduel.runtime.Bytecode.code;
import static org.objectweb.asm.Opcodes.DUP;
import static org.objectweb.asm.Opcodes.DUP2;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Records the calls on a PrintStream with their arguments. A mock of System.out would see these, and not only the
 * text.
 */
public final class PrintCalls {
    static final String OWNER = "java/io/PrintStream";

    private static List<Object> calls;

    private PrintCalls() {}

    static List<Object> during(Runnable code) {
        List<Object> recorded = new ArrayList<>();
        calls = recorded;
        code.run();
        calls = null;
        return recorded;
    }

    /** The code that goes before a call. */
    static InsnList recording(MethodInsnNode print) {
        InsnList code = code(new LdcInsnNode(print.name + print.desc), noting());
        Type[] parameters = Type.getArgumentTypes(print.desc);
        if (print.desc.endsWith("[Ljava/lang/Object;)L" + OWNER + ";")) {
            code.add(code(new InsnNode(DUP2), noting(), noting()));
        } else if (parameters.length == 1 && print.name.startsWith("print")) {
            code.add(new InsnNode(parameters[0].getSize() == 2 ? DUP2 : DUP));
            if (parameters[0].getSort() < Type.ARRAY) {
                code.add(call(String.class, "valueOf", "(" + parameters[0] + ")Ljava/lang/String;"));
            }
            code.add(noting());
        }
        return code;
    }

    private static MethodInsnNode noting() {
        return call(PrintCalls.class, "note", "(Ljava/lang/Object;)V");
    }

    public static void note(Object value) {
        if (calls != null) {
            calls.add(copyOf(value));
        }
    }

    /** What cannot be copied equals nothing. */
    private static Object copyOf(Object value) {
        if (value == null || Scalars.covers(value.getClass())) {
            return value;
        }
        Stream<?> elements = value instanceof Object[] array ? Stream.of(array)
                             : value instanceof Collection<?> all && value.getClass().getClassLoader() == null
                                 ? all.stream()
                                 : Stream.of(new Object());
        return List.of(
            value.getClass().getName(),
            elements.map(each -> each == null || Scalars.covers(each.getClass()) ? each : new Object()).toList());
    }
}
