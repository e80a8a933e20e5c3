package mutantduel.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Enumeration;

/** Takes the place of the static methods of ClassLoader. In a build, the system class loader has the project. */
public final class SystemLoader {
    static ClassLoader loader;

    private SystemLoader() {}

    static boolean replaces(String owner, String method) {
        return owner.equals("java/lang/ClassLoader") && method.startsWith("getSystem");
    }

    public static ClassLoader getSystemClassLoader() {
        return loader;
    }

    public static URL getSystemResource(String name) {
        return loader.getResource(name);
    }

    public static Enumeration<URL> getSystemResources(String name) throws IOException {
        return loader.getResources(name);
    }

    public static InputStream getSystemResourceAsStream(String name) {
        return loader.getResourceAsStream(name);
    }
}
