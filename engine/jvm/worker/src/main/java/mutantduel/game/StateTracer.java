package mutantduel.game;

import java.io.OutputStream;
import java.io.PrintStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.AdviceAdapter;
import org.objectweb.asm.commons.Method;

/**
 * Hashes the state in which each method of the class ends: its result, its object and the objects that it was given. It
 * also hashes what the class prints. If a test gives the same hashes on the class and on a mutant, no assertion added
 * to it could tell them apart.
 */
public final class StateTracer {
    private static final int MAX_EXITS = 5000;

    private static long hash;
    private static long printed;
    private static int exits;
    private static boolean hashing;

    private StateTracer() {}

    static void begin() {
        hash = 0;
        printed = 0;
        exits = 0;
        hashing = false;
    }

    static long hash() {
        return hash;
    }

    static long printed() {
        return printed;
    }

    /** Wraps System.out or System.err, which the test may have replaced. */
    public static PrintStream traced(PrintStream stream, int which) {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int value) {
                printed = (printed * 31 + value) * 31 + which;
                stream.write(value);
            }
        });
    }

    public static void exit(Object result, Object self, Object[] arguments) {
        if (hashing || exits++ >= MAX_EXITS) {
            return;
        }
        hashing = true;
        StateHash state = new StateHash();
        state.add(result);
        state.add(self);
        for (Object argument : arguments) {
            // A method may use a parameter as a variable; that is no change to what it was given.
            if (!(argument instanceof Number || argument instanceof String || argument instanceof Character ||
                  argument instanceof Boolean)) {
                state.add(argument);
            }
        }
        hash = hash * 31 + state.value();
        hashing = false;
    }

    static byte[] instrument(byte[] runnable) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(runnable).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public MethodVisitor visitMethod(int access, String name, String descriptor, String signature,
                                             String[] exceptions) {
                MethodVisitor next = new Streams(super.visitMethod(access, name, descriptor, signature, exceptions));
                return (access & (Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC)) != 0
                    ? next
                    : new Exits(next, access, name, descriptor);
            }
        }, ClassReader.EXPAND_FRAMES);
        return writer.toByteArray();
    }

    private static final class Streams extends MethodVisitor {
        Streams(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            super.visitFieldInsn(opcode, owner, name, descriptor);
            if (owner.equals("java/lang/System") && descriptor.equals("Ljava/io/PrintStream;")) {
                visitLdcInsn(name.hashCode());
                visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(StateTracer.class), "traced",
                                "(Ljava/io/PrintStream;I)Ljava/io/PrintStream;", false);
            }
        }
    }

    private static final class Exits extends AdviceAdapter {
        Exits(MethodVisitor next, int access, String name, String descriptor) {
            super(Opcodes.ASM9, next, access, name, descriptor);
        }

        @Override
        protected void onMethodExit(int opcode) {
            if (opcode == RETURN) {
                visitInsn(ACONST_NULL);
            } else {
                visitInsn(opcode == LRETURN || opcode == DRETURN ? DUP2 : DUP);
                valueOf(opcode == ATHROW ? Type.getType(Object.class) : getReturnType());
            }
            if ((methodAccess & ACC_STATIC) == 0) {
                loadThis();
            } else {
                visitInsn(ACONST_NULL);
            }
            loadArgArray();
            invokeStatic(Type.getType(StateTracer.class), Method.getMethod("void exit(Object, Object, Object[])"));
        }
    }
}
