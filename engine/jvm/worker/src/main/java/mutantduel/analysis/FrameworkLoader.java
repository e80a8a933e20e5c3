package mutantduel.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import mutantduel.junit.Framework;

/**
 * Loads the project's own JUnit, and links the worker's adapters against it. It sees none of the worker's libraries.
 */
final class FrameworkLoader extends URLClassLoader {
    private static final String ADAPTERS = "mutantduel.junit.";

    private final Map<Framework.Version, Framework> adapters = new EnumMap<>(Framework.Version.class);

    FrameworkLoader(List<String> libraries) {
        super(ProjectLoader.urlsOf(libraries), getPlatformClassLoader());
    }

    Framework adapter(Framework.Version version) throws ReflectiveOperationException {
        if (!adapters.containsKey(version)) {
            Object adapter = version == Framework.Version.J_UNIT4
                                 ? loadClass(ADAPTERS + "Vintage").getConstructor().newInstance()
                                 : loadClass(ADAPTERS + "Jupiter").getConstructor(boolean.class).newInstance(false);
            adapters.put(version, (Framework)adapter);
        }
        return adapters.get(version);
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
