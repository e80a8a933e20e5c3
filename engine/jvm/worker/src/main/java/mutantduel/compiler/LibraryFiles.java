package mutantduel.compiler;

import java.io.IOException;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * The class files of the JDK and the jars. They never change, so each package is listed once, and not for each
 * compilation, of which that would take a third.
 */
public final class LibraryFiles extends ForwardingJavaFileManager<JavaFileManager> {
    private record Listing(String location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse) {}

    private static final ClassLoader NO_PLUGINS = new ClassLoader(null) {
        @Override
        public Enumeration<URL> getResources(String name) {
            return Collections.emptyEnumeration();
        }
    };

    private final Map<Listing, List<JavaFileObject>> listings = new HashMap<>();
    private final Map<JavaFileObject, String> names = new IdentityHashMap<>();
    private final boolean classPathChanges;

    /** With `classPathChanges`, only the JDK's packages are remembered. */
    public LibraryFiles(JavaFileManager files, boolean classPathChanges) {
        super(files);
        this.classPathChanges = classPathChanges;
    }

    @Override
    public Iterable<JavaFileObject> list(Location location, String packageName, Set<JavaFileObject.Kind> kinds,
                                         boolean recurse) throws IOException {
        if (classPathChanges && location == StandardLocation.CLASS_PATH) {
            return super.list(location, packageName, kinds, recurse);
        }
        Listing listing = new Listing(location.getName(), packageName, Set.copyOf(kinds), recurse);
        List<JavaFileObject> files = listings.get(listing);
        if (files == null) {
            files = new ArrayList<>();
            for (JavaFileObject file : super.list(location, packageName, kinds, recurse)) {
                files.add(file);
                names.put(file, super.inferBinaryName(location, file));
            }
            // Of packages that do not exist there is no end.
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
