package mutantduel.game;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import mutantduel.boot.DisposableLoader;
import org.mockito.plugins.MockMaker;

/** The classes of one run. A new loader means new static state, so no run depends on an earlier one. */
public final class RunLoader extends ClassLoader implements DisposableLoader {
    /** See `MockUse` in test_run.h. */
    record Mock(String type, boolean real, boolean possible, int line) {}

    final List<Mock> mocks = new ArrayList<>();
    /** Made on first use. It caches the classes that it generates, which must go with this loader. */
    MockMaker mockMaker;

    private final Map<String, String> classes;
    private final String test;
    private final BiFunction<String, byte[], byte[]> prepare;

    /** `classes` maps binary names to Base64. Each goes through `prepare`, with its name, when it is first needed. */
    public RunLoader(Map<String, String> classes, String test, BiFunction<String, byte[], byte[]> prepare) {
        super(RunLoader.class.getClassLoader());
        this.classes = classes;
        this.test = test;
        this.prepare = prepare;
    }

    boolean defines(String name) {
        return classes.containsKey(name);
    }

    /** The innermost line of the test in a stack trace, or 0. */
    int testLine(StackTraceElement[] frames) {
        return lineIn(test, frames);
    }

    /** The same for any type, with its nested ones. */
    static int lineIn(String type, StackTraceElement[] frames) {
        for (StackTraceElement frame : frames) {
            if ((frame.getClassName() + "$").startsWith(type + "$") && frame.getLineNumber() > 0) {
                return frame.getLineNumber();
            }
        }
        return 0;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!defines(name)) {
            return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        byte[] bytes = prepare.apply(name, Base64.getDecoder().decode(classes.get(name)));
        return defineClass(name, bytes, 0, bytes.length);
    }
}
