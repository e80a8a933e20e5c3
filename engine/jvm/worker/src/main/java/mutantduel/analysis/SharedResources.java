package mutantduel.analysis;

import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import mutantduel.runtime.JvmSettings;

/** The resources that tests share besides static fields. Each has a name that no field can have; see test_survey.h. */
final class SharedResources {
    static final String FILES = "<files>";
    static final String PROPERTIES = "<properties>";
    /** The locale and the time zone, which code reads without saying so. */
    static final String DEFAULTS = "<defaults>";
    /** Randomness, the clock and threads. */
    static final String NONDETERMINISM = "<chance>";
    /** One object of a test class that serves all its tests. */
    static final String INSTANCE = "<instance>";

    /** A process or a class loader that reads the project's class files, and so sees no switch. */
    static final String CLASS_FILES = "<class-files>";

    private static final Set<String> NONDETERMINISTIC_METHODS =
        Set.of("random", "randomUUID", "shuffle", "currentTimeMillis", "nanoTime", "now", "identityHashCode",
               "parallel", "parallelStream", "supplyAsync", "runAsync");
    private static final Set<String> NONDETERMINISTIC_TYPES =
        Set.of("java/lang/Thread", "java/util/Timer", "java/util/Calendar", "java/util/concurrent/Executors",
               "java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom");

    private SharedResources() {}

    /** The resource that a call uses, or null. Libraries make class loaders for many purposes of their own. */
    static String touchedBy(String owner, String method, String descriptor, boolean isStatic, boolean inLibrary) {
        if ((owner.equals("java/lang/ProcessBuilder") && method.startsWith("start")) ||
            (owner.equals("java/lang/Runtime") && method.equals("exec")) ||
            (owner.equals("java/net/URLClassLoader") && method.matches("<init>|newInstance") && !inLibrary)) {
            return CLASS_FILES;
        }
        String ofJdk = JdkState.usedBy(owner, method, descriptor, isStatic);
        if (ofJdk != null) {
            return inLibrary && ofJdk.startsWith(JdkState.CHANGE) ? ofJdk + JdkState.BY_LIBRARY : ofJdk;
        }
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

    /** A hash of every name, size and time in the working folder and the temp folder. */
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

    static List<String> changedSince(JvmSettings before) {
        List<String> changed = new ArrayList<>();
        if (before.localeOrZoneChanged()) {
            changed.add(DEFAULTS);
        }
        if (before.propertiesChanged()) {
            changed.add(PROPERTIES);
        }
        return changed;
    }
}
