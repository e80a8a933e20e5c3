package mutantduel.analysis;

import java.io.File;
import java.nio.file.Files;
import java.util.Set;
import java.util.regex.Pattern;

/** The resources that tests share besides static fields. Each has a name that no field can have; see test_survey.h. */
final class SharedResources {
    static final String FILES = "<files>";
    /** Randomness, the clock and threads. */
    static final String NONDETERMINISM = "<chance>";
    /** One object of a test class that serves all its tests. */
    static final String INSTANCE = "<instance>";
    /** With a class's name after it: the test that starts its initialiser touches this. */
    static final String INITIALISER = "<initialiser>";
    /** A class whose initialiser has thrown. */
    static final String FAILED_CLASS = "<failed-class>";
    /** Any static field, through reflection. */
    static final String REFLECTION = "<reflection>";
    static final String MOCKS = "<mocks>";
    /** A process or a class loader that reads the project's class files, and so sees no switch. */
    static final String CLASS_FILES = "<class-files>";

    private static final Set<String> NONDETERMINISTIC_METHODS =
        Set.of("random", "randomUUID", "shuffle", "currentTimeMillis", "nanoTime", "now", "identityHashCode",
               "parallel", "parallelStream", "supplyAsync", "runAsync");
    private static final Set<String> NONDETERMINISTIC_TYPES =
        Set.of("java/lang/Thread", "java/util/Timer", "java/util/Calendar", "java/util/concurrent/Executors",
               "java/util/concurrent/ThreadLocalRandom", "java/security/SecureRandom");

    /** Calls whose results an initialiser may keep, and which depend on the locale or the time zone. */
    private static final Pattern LOCALISED = Pattern.compile(
        "java/(text/.*|time/format/.*|util/(Locale|TimeZone|Formatter|Scanner|ResourceBundle)\\..*|.*\\.(systemDefault.*|format|formatted|to(Upper|Lower)Case\\(\\)))");

    private SharedResources() {}

    /** The resource that a call uses, or null. Libraries make class loaders for many purposes of their own. */
    static String touchedBy(String owner, String method, String descriptor, boolean isStatic, boolean inLibrary) {
        if ((owner.equals("java/lang/ProcessBuilder") && method.startsWith("start")) ||
            (owner.equals("java/lang/Runtime") && method.equals("exec")) ||
            (owner.equals("java/net/URLClassLoader") && method.matches("<init>|newInstance") && !inLibrary)) {
            return CLASS_FILES;
        }
        String ofJdk = JdkState.usedBy(owner, method, descriptor, isStatic, inLibrary);
        if (ofJdk != null) {
            return inLibrary && ofJdk.startsWith(JdkState.CHANGE) ? ofJdk + JdkState.BY_LIBRARY : ofJdk;
        }
        if (owner.equals("org/mockito/Mockito") && (method.equals("mock") || method.equals("spy"))) {
            return MOCKS;
        }
        if (owner.equals("java/lang/reflect/Field") && method.matches("get|get[A-Z][a-z]+") &&
            descriptor.startsWith("(Ljava/lang/Object;)")) {
            return REFLECTION;
        }
        if (method.equals("printStackTrace") || owner.equals("java/lang/IO")) {
            return Settings.STREAMS;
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
            owner.endsWith("FileChannel") || owner.endsWith("/ProcessBuilder") ||
            method.matches("get(System)?Resource.*") ||
            (owner.startsWith("java/io/Print") && method.equals("<init>") && descriptor.contains("(Ljava/lang/S"))) {
            return FILES;
        }
        if (owner.startsWith("java/lang/") &&
            (method.contains("Propert") || method.equals("getBoolean") || method.equals("getInteger"))) {
            return Settings.PROPERTIES;
        }
        boolean unseeded = (owner.endsWith("Random") || owner.endsWith("Date") || owner.endsWith("Calendar")) &&
                           method.equals("<init>") && descriptor.equals("()V");
        if (unseeded || NONDETERMINISTIC_METHODS.contains(method) || NONDETERMINISTIC_TYPES.contains(owner)) {
            return NONDETERMINISM;
        }
        String call = owner + '.' + method + (method.endsWith("Case") && descriptor.startsWith("()") ? "()" : "");
        return LOCALISED.matcher(call).matches() ? Settings.DEFAULTS : null;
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
}
