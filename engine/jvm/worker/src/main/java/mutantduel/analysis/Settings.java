package mutantduel.analysis;

import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import mutantduel.runtime.JvmSettings;

/** A copy of the settings of the JVM, and of the tests' thread, which one test may leave to the next. */
final class Settings {
    static final String PROPERTIES = "<properties>";
    /** The locale, the time zone and the thread's own settings, which code reads without saying so. */
    static final String DEFAULTS = "<defaults>";
    static final String STREAMS = "<streams>";
    static final List<String> NAMES = List.of(PROPERTIES, DEFAULTS, STREAMS);

    private static final Class<?> NO_INPUT = InputStream.nullInputStream().getClass();

    private final JvmSettings jvm = JvmSettings.now();
    private final Thread thread;
    private final List<Object> ofThread;
    private final List<Object> streams = streams();

    Settings(Thread thread) {
        this.thread = thread;
        ofThread = ofThread();
    }

    /** The names of those that differ now. */
    List<String> changes() {
        List<String> changed = new ArrayList<>();
        if (jvm.localeOrZoneChanged() || !ofThread.equals(ofThread())) {
            changed.add(DEFAULTS);
        }
        if (jvm.propertiesChanged()) {
            changed.add(PROPERTIES);
        }
        if (!streams.equals(streams())) {
            changed.add(STREAMS);
        }
        return changed;
    }

    private List<Object> ofThread() {
        return Arrays.asList(thread.getName(), thread.getPriority(), thread.isInterrupted(),
                             thread.getContextClassLoader(), Thread.getDefaultUncaughtExceptionHandler());
    }

    private static List<Object> streams() {
        return Arrays.asList(NO_INPUT.isInstance(System.in) ? null : System.in, System.out, System.err);
    }
}
