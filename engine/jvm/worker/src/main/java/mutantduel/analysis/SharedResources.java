package mutantduel.analysis;

import java.io.File;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Properties;
import java.util.Set;
import java.util.TimeZone;

/** What tests share besides static fields. Each part has a name that no field can have; see test_survey.h. */
final class SharedResources {
    static final String FILES = "<files>";
    static final String PROPERTIES = "<properties>";
    /** The locale and the time zone, which code reads without saying so. */
    static final String DEFAULTS = "<defaults>";
    /** Randomness, the clock and threads. */
    static final String NONDETERMINISM = "<chance>";
    /** One object of a test class that serves all its tests. */
    static final String INSTANCE = "<instance>";

    private static final Set<String> NONDETERMINISTIC_METHODS =
        Set.of("random", "randomUUID", "shuffle", "currentTimeMillis", "nanoTime", "now", "identityHashCode",
               "parallel", "parallelStream", "supplyAsync", "runAsync");
    private static final Set<String> NONDETERMINISTIC_TYPES =
        Set.of("java/lang/Thread", "java/util/Timer", "java/util/Calendar", "java/util/concurrent/Executors",
               "java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom");

    private record Defaults(Locale locale, Locale display, Locale format, TimeZone zone) {
        static Defaults now() {
            return new Defaults(Locale.getDefault(), Locale.getDefault(Locale.Category.DISPLAY),
                                Locale.getDefault(Locale.Category.FORMAT), TimeZone.getDefault());
        }

        boolean sameAs(Defaults other) {
            return locale.equals(other.locale) && display.equals(other.display) && format.equals(other.format) &&
                zone.getID().equals(other.zone.getID());
        }
    }

    private final Defaults usual = Defaults.now();
    private final Properties usualProperties = (Properties)System.getProperties().clone();
    private Defaults defaults = usual;
    private Properties properties = usualProperties;

    /** What a call to the JDK or to JUnit touches, or null. */
    static String touchedBy(String owner, String method, String descriptor) {
        if (owner.startsWith("org/junit/") && method.startsWith("assertTimeout")) {
            return NONDETERMINISM;
        }
        if ((owner.startsWith("java/") || owner.startsWith("javax/")) &&
            (descriptor.contains("Ljava/io/File;") || descriptor.contains("Ljava/nio/file/Path;"))) {
            return FILES;
        }
        if (!owner.startsWith("java/")) {
            return null;
        }
        if (owner.startsWith("java/io/File") || owner.startsWith("java/nio/file/") || owner.endsWith("File") ||
            owner.endsWith("FileChannel") || owner.endsWith("/ProcessBuilder") || method.startsWith("getResource") ||
            (owner.startsWith("java/io/Print") && method.equals("<init>") && descriptor.contains("(Ljava/lang/S"))) {
            return FILES;
        }
        if (owner.startsWith("java/lang/") &&
            (method.contains("Propert") || method.equals("getBoolean") || method.equals("getInteger"))) {
            return PROPERTIES;
        }
        boolean unseeded = (owner.endsWith("Random") || owner.endsWith("Date") || owner.endsWith("Calendar")) &&
                           method.equals("<init>") && descriptor.equals("()V");
        return unseeded || NONDETERMINISTIC_METHODS.contains(method) || NONDETERMINISTIC_TYPES.contains(owner)
            ? NONDETERMINISM
            : null;
    }

    /** Changes with any name, size or time in the working folder or the temp folder. */
    static long stampOfFiles() {
        return stampOf(new File(".")) + stampOf(new File(System.getProperty("java.io.tmpdir")));
    }

    private static long stampOf(File file) {
        File[] entries = Files.isSymbolicLink(file.toPath()) || !file.canWrite() ? null : file.listFiles();
        if (entries == null) {
            return file.isDirectory() ? 0 : file.getPath().hashCode() * (1 + file.length() + 31 * file.lastModified());
        }
        long stamp = file.getPath().hashCode();
        for (File entry : entries) {
            stamp += stampOf(entry);
        }
        return stamp;
    }

    /** What has changed since the last call. */
    List<String> changes() {
        List<String> changed = new ArrayList<>();
        if (!Defaults.now().sameAs(defaults)) {
            defaults = Defaults.now();
            changed.add(DEFAULTS);
        }
        if (!System.getProperties().equals(properties)) {
            properties = (Properties)System.getProperties().clone();
            changed.add(PROPERTIES);
        }
        return changed;
    }

    /** Returns whether there was anything to put back, the standard streams aside. */
    boolean restore() {
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        System.setIn(InputStream.nullInputStream());
        Thread.setDefaultUncaughtExceptionHandler(null);
        defaults = usual;
        properties = usualProperties;
        if (changes().isEmpty()) {
            return false;
        }
        Locale.setDefault(usual.locale());
        Locale.setDefault(Locale.Category.DISPLAY, usual.display());
        Locale.setDefault(Locale.Category.FORMAT, usual.format());
        TimeZone.setDefault(usual.zone());
        System.setProperties((Properties)usualProperties.clone());
        changes();
        return true;
    }
}
