package mutantduel.game;

import static org.objectweb.asm.Opcodes.ACC_ENUM;
import static org.objectweb.asm.Opcodes.ACC_FINAL;

import java.lang.reflect.Modifier;
import org.mockito.Answers;
import org.mockito.internal.creation.bytebuddy.ByteBuddyMockMaker;
import org.mockito.invocation.MockHandler;
import org.mockito.mock.MockCreationSettings;
import org.mockito.plugins.MockMaker;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Makes mocks as subclasses, with one maker for the types of each run, and notes what was mocked for the rules.
 * Mockito's usual maker rewrites the mocked class itself, which for a class of the JDK would outlive the run.
 */
public final class RunMockMaker implements MockMaker {
    private record Answer(boolean mockable, String nonMockableReason) implements TypeMockability {}

    private static final TypeMockability PRIVATE = new Answer(false, "private type");

    private final MockMaker shared = new ByteBuddyMockMaker();

    /** Lets a subclass mock a final class, a record or a final method. javac has enforced `final` already. */
    static byte[] withoutFinal(byte[] classFile) {
        ClassReader reader = new ClassReader(classFile);
        if ((reader.getAccess() & ACC_ENUM) != 0) {
            return classFile;
        }
        ClassWriter writer = new ClassWriter(reader, 0);
        reader.accept(new ClassVisitor(Opcodes.ASM9, writer) {
            @Override
            public void visit(int version, int access, String name, String signature, String parent, String[] faces) {
                super.visit(version, access & ~ACC_FINAL, name, signature, parent, faces);
            }

            @Override
            public void visitInnerClass(String name, String outer, String simpleName, int access) {
                super.visitInnerClass(name, outer, simpleName, access & ~ACC_FINAL);
            }

            @Override
            public MethodVisitor visitMethod(int access, String name, String type, String signature, String[] thrown) {
                return super.visitMethod(access & ~ACC_FINAL, name, type, signature, thrown);
            }
        }, 0);
        return writer.toByteArray();
    }

    @Override
    public <T> T createMock(MockCreationSettings<T> settings, MockHandler<T> handler) {
        RunLoader run = currentRun();
        boolean real = settings.getSpiedInstance() != null || settings.getDefaultAnswer() == Answers.CALLS_REAL_METHODS;
        for (Class<?> type = settings.getTypeToMock(); type != null && type.getClassLoader() == run;
             type = type.getSuperclass()) {
            note(type, real, true);
        }
        // The class for such a mock is defined beside Mockito's own, and is never unloaded.
        if (settings.getTypeToMock().getClassLoader() != run &&
            settings.getExtraInterfaces().stream().noneMatch(type -> type.getClassLoader() == run)) {
            return shared.createMock(settings, handler);
        }
        if (run.mockMaker == null) {
            run.mockMaker = new ByteBuddyMockMaker();
        }
        return run.mockMaker.createMock(settings, handler);
    }

    @Override
    public MockHandler<?> getHandler(Object mock) {
        return shared.getHandler(mock);
    }

    @Override
    public void resetMock(Object mock, MockHandler<?> handler, MockCreationSettings<?> settings) {
        shared.resetMock(mock, handler, settings);
    }

    @Override
    public TypeMockability isTypeMockable(Class<?> type) {
        TypeMockability answer = Modifier.isPrivate(type.getModifiers()) ? PRIVATE : shared.isTypeMockable(type);
        if (!answer.mockable()) {
            note(type, false, false);
        }
        return answer;
    }

    private static void note(Class<?> type, boolean real, boolean possible) {
        RunLoader run = currentRun();
        run.mocks.add(
            new RunLoader.Mock(type.getName(), real, possible, run.testLine(new Throwable().getStackTrace())));
    }

    private static RunLoader currentRun() {
        return (RunLoader)Thread.currentThread().getContextClassLoader();
    }
}
