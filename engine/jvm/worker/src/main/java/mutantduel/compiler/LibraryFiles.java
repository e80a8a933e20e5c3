package mutantduel.compiler;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;

/**
 * The class files of the JDK and the jars. They never change, so each package is listed only once. Listing them anew
 * would take a third of each compilation.
 */
final class LibraryFiles extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private record Listing(String location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) {
        @Override
        public Enumeration<URL> getResources(String name) {
            return Collections.emptyEnumeration();
        }
    };

    private final Map<Listing, List<JavaFileObject>> listings = new HashMap<>();
    private final Map<JavaFileObject, String> names = new IdentityHashMap<>();

    LibraryFiles(int level) {
        super(filesOf(level));
    }

    private static StandardJavaFileManager filesOf(int level) {
        if (level == Runtime.version().feature()) {
            return Javac.COMPILER.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
        }
        // The option `--release` would open the library of the earlier Java anew for each compilation.
        String home = "com.sun.tools.javac.platform.";
        try {
            Class<?> platforms = Class.forName(home + "PlatformUtils");
            Object release = platforms.getMethod("lookupPlatformDescription", String.class).invoke(null, "" + level);
            Method files = Class.forName(home + "PlatformDescription").getMethod("getFileManager");
            return (StandardJavaFileManager)files.invoke(release);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    void setPath(Location location, List<String> path) throws IOException {
        fileManager.setLocation(location, path.stream().map(File::new).toList());
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds,
                                         boolean recurse) throws IOException {
        Listing listing = new Listing(location.getName(), packageName, Set.copyOf(kinds), recurse);
        List<JavaFileObject> files = listings.get(listing);
        if (files == null) {
            files = new ArrayList<>();
            for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
                files.add(file);
                names.put(file, super.inferBinaryName(location, file));
            }
            // Sources can name any number of packages that do not exist, so those are not remembered.
            if (!files.isEmpty()) {
                listings.put(listing, files);
            }
        }
        return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
        String name = names.get(file);
        return name != null ? name : super.inferBinaryName(location, file);
    }

    /** Otherwise javac would open every jar anew for each compilation, to look for plug-ins. */
    @Override
    public ClassLoader getClassLoader(Location location) {
        return NO_PLUGINS;
    }
}
