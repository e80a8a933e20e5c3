package mutantduel.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.toolchain.Toolchain;
import org.codehaus.plexus.util.DirectoryScanner;

/** Reads the parameters of the compiler plug-in. See `BuildSources` in build_answer.h. */
final class Compilations {
    private Compilations() {}

    static Map<String, Object> describe(Plugin compiler, MavenProject project, boolean isTest)
        throws ReflectiveOperationException, DependencyResolutionRequiredException {
        Map<String, Object> sources = new HashMap<>();
        sources.put("classes", compiler.text("outputDirectory"));
        sources.put("resources", compiler.text("outputDirectory"));
        sources.put("jar", "");
        sources.put("isTest", isTest);
        sources.put("files", filesOf(compiler, isTest));
        sources.put("classPath", isTest ? project.getTestClasspathElements() : project.getCompileClasspathElements());
        sources.put("options", optionsOf(compiler));
        sources.put("processorPath", compiler.has("resolveProcessorPathEntries")
                                         ? Plugin.textsOf(compiler.call("resolveProcessorPathEntries"))
                                         : List.of());
        sources.put("encoding", compiler.text("encoding"));
        sources.put("jdk", jdkOf(compiler));
        return sources;
    }

    /** An old project may ask for a level of Java that this JDK no longer compiles. */
    static void raiseDroppedLevels(Plugin compiler) throws ReflectiveOperationException {
        String dropped = Runtime.version().feature() < 20 ? "(1\\.)?[1-6]" : "(1\\.)?[1-7]";
        for (String name : List.of("source", "target", "release", "testSource", "testTarget", "testRelease")) {
            if (compiler.text(name).matches(dropped) && jdkOf(compiler).equals(System.getProperty("java.home"))) {
                compiler.set(name, "8");
            }
        }
    }

    static String jdkOf(Plugin plugin) throws ReflectiveOperationException {
        String java = plugin.text("jvm");
        if (java.isEmpty() && plugin.has("getToolchain") &&
            plugin.call("getToolchain") instanceof Toolchain toolchain) {
            java = toolchain.findTool("java");
        }
        return java.isEmpty() ? System.getProperty("java.home") : new File(java).getParentFile().getParent();
    }

    /** What annotation processors wrote is left out, as they write it again. */
    private static List<String> filesOf(Plugin compiler, boolean isTest) throws ReflectiveOperationException {
        List<String> includes = compiler.texts(isTest ? "testIncludes" : "includes");
        List<String> roots = compiler.texts("compileSourceRoots");
        List<String> files = new ArrayList<>();
        for (String root : roots.stream().filter(each -> new File(each).isDirectory()).toList()) {
            DirectoryScanner scanner = new DirectoryScanner();
            scanner.setBasedir(root);
            scanner.setIncludes((includes.isEmpty() ? List.of("**/*.java") : includes).toArray(String[] ::new));
            scanner.setExcludes(compiler.texts(isTest ? "testExcludes" : "excludes").toArray(String[] ::new));
            scanner.scan();
            for (String file : scanner.getIncludedFiles()) {
                files.add(new File(root, file).getPath());
            }
        }
        String generated = compiler.text(isTest ? "generatedTestSourcesDirectory" : "generatedSourcesDirectory") + '/';
        files.removeIf(file -> !file.endsWith(".java") || (generated.length() > 1 && file.startsWith(generated)));
        return files;
    }

    private static List<String> optionsOf(Plugin compiler) throws ReflectiveOperationException {
        List<String> options = new ArrayList<>(List.of("-g"));
        String release = compiler.text("testRelease", "release");
        add(options, "--release", release);
        add(options, "-source", release.isEmpty() ? compiler.text("testSource", "source") : "");
        add(options, "-target", release.isEmpty() ? compiler.text("testTarget", "target") : "");
        add(options, "-processor", String.join(",", compiler.texts("annotationProcessors")));
        options.add(compiler.isOn("parameters") ? "-parameters" : "");
        options.add(compiler.isOn("enablePreview") ? "--enable-preview" : "");
        options.add(compiler.text("proc").isEmpty() ? "" : "-proc:" + compiler.text("proc"));
        if (compiler.parameter("compilerArguments") instanceof Map<?, ?> named) {
            named.forEach((key, value) -> {
                String option = key.toString().startsWith("-") ? key.toString() : "-" + key;
                options.addAll(value == null             ? List.of(option)
                               : option.startsWith("-A") ? List.of(option + '=' + value)
                                                         : List.of(option, value.toString()));
            });
        }
        options.add(compiler.text("testCompilerArgument", "compilerArgument"));
        options.addAll(compiler.texts("compilerArgs"));
        options.removeIf(String::isBlank);
        return options;
    }

    private static void add(List<String> options, String name, String value) {
        if (!value.isEmpty()) {
            options.addAll(List.of(name, value));
        }
    }
}
