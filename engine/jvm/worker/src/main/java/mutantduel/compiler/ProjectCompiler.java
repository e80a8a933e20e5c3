package mutantduel.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import mutantduel.protocol.Json;
import mutantduel.tree.TreeWriter;

/** Compiles a project's sources, at the language level of this JDK. */
public final class ProjectCompiler {
    /** Its classes go into the folder `out`, and its syntax tree into the file `tree`. Either may be null. */
    record Unit(String path, String text, String out, String tree) {}

    public record Input(List<Unit> sources, List<String> classPath, int maxDepth) {}

    /** `source` is -1 for a problem with no one file. */
    record Problem(int source, long position, long line, String message) {}

    public record Output(List<Problem> problems) {}

    private static final List<String> OPTIONS =
        List.of("-proc:none", "-nowarn", "-Xlint:none", "-implicit:none", "-g", "-parameters", "-Xmaxerrs", "10000",
                // Without this, each new class loader would spend a millisecond linking each concatenation anew.
                "-XDstringConcat=inline");

    private static final class Source extends SimpleJavaFileObject {
        final int index;
        final Unit unit;

        Source(int index, Unit unit) {
            super(new File("/", unit.path()).toURI(), Kind.SOURCE);
            this.index = index;
            this.unit = unit;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return unit.text();
        }
    }

    private static final class Outputs extends ForwardingJavaFileManager<JavaFileManager> {
        Outputs(JavaFileManager standard) {
            super(standard);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                                                   FileObject sibling) {
            String folder = ((Source)sibling).unit.out();
            Path file = Path.of(folder == null ? "/" : folder, name.replace('.', '/') + ".class");
            return new SimpleJavaFileObject(file.toUri(), kind) {
                @Override
                public OutputStream openOutputStream() throws IOException {
                    if (folder == null) {
                        return OutputStream.nullOutputStream();
                    }
                    Files.createDirectories(file.getParent());
                    return Files.newOutputStream(file);
                }
            };
        }
    }

    private JavaCompiler compiler;
    private StandardJavaFileManager files;
    private LibraryFiles libraries;

    public Output compile(Input input) throws IOException {
        if (compiler == null) {
            compiler = ToolProvider.getSystemJavaCompiler();
            files = compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
            libraries = new LibraryFiles(files, true);
        }
        files.setLocation(StandardLocation.CLASS_PATH, input.classPath().stream().map(File::new).toList());
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
        List<Source> sources = new ArrayList<>();
        for (Unit unit : input.sources()) {
            sources.add(new Source(sources.size(), unit));
        }
        List<Problem> problems = new ArrayList<>();
        JavacTask task = (JavacTask)compiler.getTask(Writer.nullWriter(), new Outputs(libraries),
                                                     found -> note(found, problems), OPTIONS, null, sources);
        if (sources.stream().anyMatch(source -> source.unit.tree() != null)) {
            writeTrees(task, input, problems);
        } else {
            task.call();
        }
        return new Output(problems);
    }

    private static void writeTrees(JavacTask task, Input input, List<Problem> problems) throws IOException {
        Map<String, TreeWriter> trees = new HashMap<>();
        int index = 0;
        for (CompilationUnitTree parsed : task.parse()) {
            String file = input.sources().get(index).tree();
            try {
                if (file != null && problems.isEmpty()) {
                    trees.put(file, new TreeWriter(task, parsed, input.maxDepth()));
                }
            } catch (TreeWriter.TooDeep e) {
                problems.add(new Problem(index, 0, 1, "the code nests more than " + input.maxDepth() + " levels deep"));
            }
            index++;
        }
        if (problems.isEmpty()) {
            task.analyze();
        }
        if (problems.isEmpty()) {
            for (Map.Entry<String, TreeWriter> each : trees.entrySet()) {
                Files.write(Path.of(each.getKey()), Json.lineOf(each.getValue().typed()));
            }
        }
    }

    private static void note(Diagnostic<? extends JavaFileObject> found, List<Problem> problems) {
        if (found.getKind() == Diagnostic.Kind.ERROR) {
            int source = found.getSource() instanceof Source ? ((Source)found.getSource()).index : -1;
            problems.add(
                new Problem(source, found.getPosition(), found.getLineNumber(), found.getMessage(Locale.ROOT)));
        }
    }
}
