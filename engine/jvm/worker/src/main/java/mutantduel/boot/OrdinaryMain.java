package mutantduel.boot;

import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;

/** Starts the worker from the jars in the arguments, so that the JVM's class path can be a project's alone. */
public final class OrdinaryMain {
    private OrdinaryMain() {}

    public static void main(String[] jars) throws IOException, ReflectiveOperationException {
        URL[] urls = new URL[jars.length];
        for (int i = 0; i < jars.length; i++) {
            urls[i] = new File(jars[i]).toURI().toURL();
        }
        Class<?> main =
            Class.forName("mutantduel.Main", true, new URLClassLoader(urls, ClassLoader.getPlatformClassLoader()));
        main.getMethod("main", String[].class).invoke(null, (Object) new String[0]);
    }
}
