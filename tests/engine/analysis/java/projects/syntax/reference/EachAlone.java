import java.io.File;
import java.io.OutputStream;
import java.net.URL;
import java.net.URLClassLoader;
import javax.tools.ToolProvider;
import org.junit.runner.JUnitCore;

/** Compiles and tests the Shapes.java of each folder that is named, in a class loader of its own. */
public class EachAlone {
    public static void main(String[] folders) throws Exception {
        for (String folder : folders) {
            if (ToolProvider.getSystemJavaCompiler().run(null, null, OutputStream.nullOutputStream(), "-proc:none",
                    "-d", folder, folder + "/Shapes.java") != 0) {
                System.out.println("CompileError");
                continue;
            }
            URL[] path = {new File(folder).toURI().toURL(), new File("tests").toURI().toURL()};
            Class<?> test = new URLClassLoader(path).loadClass("ShapesTest");
            System.out.println(JUnitCore.runClasses(test).wasSuccessful() ? "Survived" : "Killed");
        }
    }
}
