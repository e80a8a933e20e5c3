package mutantduel.analysis;

import java.io.IOException;
import java.io.InputStream;
import java.net.URLClassLoader;
import java.util.List;
import mutantduel.junit.Framework;
import mutantduel.junit.ProjectFramework;

/**
 * Loads the project's test frameworks, and links the worker's adapters against it. It sees none of the worker's
 * libraries.
 */
final class FrameworkLoader extends URLClassLoader {
    private static final String ADAPTERS = "mutantduel.junit.";

    FrameworkLoader(List<String> libraries, ClassLoader parent) {
        super(ProjectLoader.urlsOf(libraries), parent);
    }

    /** The adapter finds engines through the context class loader, and must not outlive that loader. */
    ProjectFramework newAdapter(Framework.Version version, ProjectFramework.Selection selection)
        throws ReflectiveOperationException {
        String name = version == Framework.Version.J_UNIT4   ? "ProjectVintage"
                      : version == Framework.Version.J_UNIT5 ? "ProjectPlatform"
                                                             : "ProjectTestNg";
        return (ProjectFramework)loadClass(ADAPTERS + name)
            .getConstructor(ProjectFramework.Selection.class)
            .newInstance(selection);
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.startsWith(Framework.class.getName()) || name.startsWith(ProjectFramework.class.getName())) {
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
