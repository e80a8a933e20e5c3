package mutantduel.analysis;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.JarURLConnection;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLConnection;
import java.security.CodeSigner;
import java.security.CodeSource;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.jar.Manifest;
import java.util.stream.Stream;
import mutantduel.runtime.Guard;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/**
 * A project's classes, tests and libraries. A new loader means new static state. Its URLs are the build's class path,
 * but a class file in one of the folders `Input.classes` replaces the one there.
 */
final class ProjectLoader extends URLClassLoader {
    /** These are loaded once for the whole JVM. */
    private static final List<String> FRAMEWORKS =
        List.of("org.junit.", "junit.", "org.hamcrest.", "org.opentest4j.", "org.apiguardian.", "org.assertj.",
                "org.testng.", "net.jqwik.", "net.bytebuddy.", "org.objenesis.");
    private static final List<String> LOGGING = List.of("org.slf4j.", "ch.qos.logback.", "org.apache.logging.",
                                                        "org.apache.log4j.", "org.apache.commons.logging.");

    /** Instrumented code calls these. */
    private static final List<String> OF_WORKER =
        List.of(ProjectProbes.class.getName(), Guard.class.getName(), SystemLoader.class.getName());

    private record Definition(byte[] bytes, URL origin, Manifest manifest) {}

    /** By URL. */
    private static final Map<String, Definition> DEFINITIONS = new ConcurrentHashMap<>();

    static {
        registerAsParallelCapable();
    }

    final StaticState state = new StaticState(this);
    private final ClassLoader frameworks;
    private final URLClassLoader replacements;
    /** The URLs of the folders whose classes serve only this loader, and are not cached. */
    private final List<String> temporary;
    private final boolean coverage;
    private final Integer fixedSwitch;

    /** `modules` is null if the tests run on the class path. */
    ProjectLoader(SuiteRunner.Input input, ClassLoader frameworks, ModulePath modules) {
        super(urlsOf(input.classPath().entries()), getPlatformClassLoader());
        this.frameworks = frameworks;
        replacements = new URLClassLoader(urlsOf(input.classes()), null);
        List<String> folders = Stream.of(replacements.getURLs()).map(URL::toString).toList();
        temporary = input.temporary() || input.coverage() || input.fixesSwitches() ? folders : List.of();
        coverage = input.coverage();
        fixedSwitch = input.fixesSwitches() ? input.mutant() : null;
        if (modules != null) {
            modules.defineIn(this, frameworks);
        }
    }

    static URL[] urlsOf(List<String> path) {
        URL[] urls = new URL[path.size()];
        try {
            for (int i = 0; i < urls.length; i++) {
                urls[i] = new File(path.get(i)).toURI().toURL();
            }
        } catch (MalformedURLException e) {
            throw new UncheckedIOException(e);
        }
        return urls;
    }

    /** The state of a logging library changes all the time, and is not tracked. */
    static boolean isLogging(String name) {
        return startsWithAny(name, LOGGING);
    }

    private static boolean startsWithAny(String name, List<String> prefixes) {
        for (String prefix : prefixes) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (OF_WORKER.contains(name)) {
            return Class.forName(name);
        }
        if (startsWithAny(name, FRAMEWORKS)) {
            try {
                return frameworks.loadClass(name);
            } catch (ClassNotFoundException e) {
                // The project itself has classes in that package.
            }
        }
        return super.loadClass(name, resolve);
    }

    @Override
    public URL findResource(String name) {
        URL replacement = name.endsWith(".class") ? replacements.findResource(name) : null;
        return replacement == null ? super.findResource(name) : replacement;
    }

    @Override
    protected URL findResource(String module, String name) {
        return findResource(name);
    }

    @Override
    protected Class<?> findClass(String module, String name) {
        try {
            return loadClass(name);
        } catch (ClassNotFoundException e) {
            return null;
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        URL url = findResource(name.replace('.', '/') + ".class");
        if (url == null) {
            throw new ClassNotFoundException(name);
        }
        String key = url.toString();
        boolean isTemporary = startsWithAny(key, temporary);
        Definition definition = isTemporary ? null : DEFINITIONS.get(key);
        if (definition == null) {
            definition = read(name, url, isTemporary);
            if (!isTemporary) {
                DEFINITIONS.put(key, definition);
            }
        }
        String packageName = name.substring(0, Math.max(0, name.lastIndexOf('.')));
        synchronized (this) {
            if (definition.manifest() != null && getDefinedPackage(packageName) == null) {
                definePackage(packageName, definition.manifest(), definition.origin());
            }
        }
        return defineClass(name, definition.bytes(), 0, definition.bytes().length,
                           new CodeSource(definition.origin(), (CodeSigner[])null));
    }

    private Definition read(String name, URL url, boolean isTemporary) throws ClassNotFoundException {
        try {
            URLConnection connection = url.openConnection();
            byte[] bytes;
            try (InputStream stream = connection.getInputStream()) {
                bytes = instrumented(name, stream.readAllBytes(), isTemporary, connection instanceof JarURLConnection);
            }
            if (connection instanceof JarURLConnection jar) {
                return new Definition(bytes, jar.getJarFileURL(), jar.getJarFile().getManifest());
            }
            String up = "../".repeat(name.length() - name.replace(".", "").length());
            // A test may start a JVM on the folder that a class came from, which must then need no switches.
            URL plain = Objects.requireNonNullElse(super.findResource(name.replace('.', '/') + ".class"), url);
            return new Definition(
                bytes,
                URI.create((plain.getProtocol().equals("file") ? plain : url).toString()).resolve("./" + up).toURL(),
                null);
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    /** Mockito has to be in this loader to mock what is package-private. Its state goes with the tests' thread. */
    private byte[] instrumented(String name, byte[] plain, boolean isTemporary, boolean inLibrary) {
        if (name.startsWith("org.mockito.") || isLogging(name)) {
            return plain;
        }
        try {
            return ProjectInstrumenter.rewrite(plain, isTemporary && coverage, inLibrary,
                                               isTemporary ? fixedSwitch : null);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            StaticState.markUntracked();
            return plain;
        }
    }
}
