package mutantduel.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mutantduel.junit.Framework;

/** The project's test frameworks, with the adapters for them. It sees none of this program's own libraries. */
final class FrameworkLoader extends URLClassLoader {
    private static final String ADAPTERS = "mutantduel.junit.";

    private final Map<String, Framework> adapters = new HashMap<>();

    FrameworkLoader(List<String> libraries) {
        super(ProjectLoader.urlsOf(libraries), getPlatformClassLoader());
    }

    /** By the simple name of its class. */
    Framework adapter(String name) throws ReflectiveOperationException {
        if (!adapters.containsKey(name)) {
            adapters.put(name, (Framework)loadClass(ADAPTERS + name).getConstructor().newInstance());
        }
        return adapters.get(name);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith(Framework.class.getName())) {
            return Class.forName(name);
        }
        if (!name.startsWith(ADAPTERS)) {
            return super.findClass(name);
        }
        try (InputStream stream = Framework.class.getResourceAsStream("/" + name.replace('.', '/') + ".class")) {
            byte[] bytes = stream.readAllBytes();
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }
}
