package mutantduel.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import mutantduel.runtime.Instrumenter;
import mutantduel.tree.TreeWriter;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** Compiles in memory, for any level of Java from 17 to that of this JDK. */
public final class GameCompiler {
    /**
     * `classes` are class files to compile against. `trees` asks for the syntax trees of so many of the first sources.
     * `marks` is for the {@link Unmarker}. With `hideConstants`, see {@link Constants}.
     */
    public record Input(List<Unit> sources, Map<String, String> classes, int trees, int maxDepth, String marks,
                        int level, boolean hideConstants) {}

    record Unit(String text, Instrumenter.Role role) {}

    record Problem(int source, long start, long end, long position, String code, String message) {}

    /** `plain` is javac's output, to compile against; `runnable` is instrumented. Both are in Base64. */
    record ClassFile(String name, int source, String plain, String runnable, String code, String linkage,
                     Map<String, String> constants) {}

    public record Output(List<Problem> problems, boolean tooLarge, List<ClassFile> classes,
                         List<TreeWriter.Output> trees) {}

    private static final Output TOO_LARGE = new Output(List.of(), true, List.of(), List.of());

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final List<File> testLibraries;
    private final Map<Integer, LibraryFiles> librariesByLevel = new HashMap<>();

    public GameCompiler(String testClassPath) {
        testLibraries = Arrays.stream(testClassPath.split(File.pathSeparator)).map(File::new).toList();
    }

    private static List<String> optionsFor(int level) {
        return new ArrayList<>(List.of("-source", "" + level, "-target", "" + level, "-proc:none", "-nowarn",
                                       "-Xlint:none", "-implicit:none", "-g:source,lines",
                                       // Without this, each run would spend a millisecond linking each concatenation.
                                       "-XDstringConcat=inline"));
    }

    private LibraryFiles librariesOf(int level) {
        return librariesByLevel.computeIfAbsent(level, key -> {
            try {
                StandardJavaFileManager files =
                    level == Runtime.version().feature()
                        ? compiler.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)
                        : filesOfRelease(level);
                files.setLocation(StandardLocation.CLASS_PATH, testLibraries);
                return new LibraryFiles(files, false);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        });
    }

    /** The library of an earlier Java. The option `--release` would open it anew for each compilation. */
    private static StandardJavaFileManager filesOfRelease(int level) throws ReflectiveOperationException {
        String home = "com.sun.tools.javac.platform.";
        Object release = Class.forName(home + "PlatformUtils")
                             .getMethod("lookupPlatformDescription", String.class)
                             .invoke(null, "" + level);
        return (StandardJavaFileManager)Class.forName(home + "PlatformDescription")
            .getMethod("getFileManager")
            .invoke(release);
    }

    public Output compile(Input input) throws IOException {
        try {
            return attempt(input);
        } catch (TreeWriter.TooDeep | MethodTooLargeException | ClassTooLargeException e) {
            return TOO_LARGE;
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof VirtualMachineError) {
                return TOO_LARGE;
            }
            throw e;
        }
    }

    /** A task that is only asked questions. It reports no errors, and reads parameters' names from class files. */
    public JavacTask reading(List<String> texts, boolean isTest, int level) {
        List<JavaFileObject> sources = new ArrayList<>();
        texts.forEach(text -> sources.add(new MemoryFiles.Source(sources.size(), text)));
        List<String> withNames = optionsFor(level);
        withNames.add("-parameters");
        return (JavacTask)compiler.getTask(Writer.nullWriter(), new MemoryFiles(librariesOf(level), Map.of(), isTest),
                                           found -> {}, withNames, null, sources);
    }

    private Output attempt(Input input) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        for (Unit unit : input.sources()) {
            sources.add(new MemoryFiles.Source(sources.size(), unit.text()));
        }
        boolean isTest = input.sources().get(0).role() == Instrumenter.Role.TEST;
        Map<String, byte[]> given = new HashMap<>();
        input.classes().forEach((name, base64) -> {
            byte[] bytes = Base64.getDecoder().decode(base64);
            given.put(name, input.hideConstants() ? Constants.hidden(bytes) : bytes);
        });
        MemoryFiles files = new MemoryFiles(librariesOf(input.level()), given, isTest);
        List<Problem> problems = new ArrayList<>();
        JavacTask task = (JavacTask)compiler.getTask(
            Writer.nullWriter(), files, found -> note(found, problems), optionsFor(input.level()), null, sources);

        List<TreeWriter> trees = new ArrayList<>();
        for (CompilationUnitTree unit : task.parse()) {
            if (problems.isEmpty() && trees.size() < input.trees()) {
                trees.add(new TreeWriter(task, unit, input.maxDepth()));
            }
        }
        if (problems.isEmpty()) {
            task.analyze();
        }
        // Generating code rewrites the tree, so it is read first.
        List<TreeWriter.Output> typed = problems.isEmpty() ? trees.stream().map(TreeWriter::typed).toList() : null;
        if (problems.isEmpty()) {
            task.generate();
        }
        if (!problems.isEmpty()) {
            return new Output(problems, false, List.of(), List.of());
        }
        return new Output(problems, false, describe(files.written, input.sources(), new Unmarker(input.marks())),
                          typed);
    }

    private static void note(Diagnostic<? extends JavaFileObject> found, List<Problem> problems) {
        if (found.getKind() == Diagnostic.Kind.ERROR) {
            int source =
                found.getSource() instanceof MemoryFiles.Source ? ((MemoryFiles.Source)found.getSource()).index : 0;
            problems.add(new Problem(source, found.getStartPosition(), found.getEndPosition(), found.getPosition(),
                                     found.getCode(), found.getMessage(Locale.ROOT)));
        }
    }

    private static List<ClassFile> describe(List<MemoryFiles.Binary> written, List<Unit> sources, Unmarker unmarker) {
        Set<String> probedTypes = new HashSet<>();
        Map<String, byte[]> unmarked = new HashMap<>();
        Map<Integer, Fingerprint.CapturedLocals> captured = new HashMap<>();
        for (MemoryFiles.Binary binary : written) {
            byte[] plain = unmarker.unmarked(binary.bytes.toByteArray());
            unmarked.put(binary.name, plain);
            captured.computeIfAbsent(binary.source, source -> new Fingerprint.CapturedLocals()).note(plain);
            if (sources.get(binary.source).role() == Instrumenter.Role.PROBED) {
                probedTypes.add(binary.name.replace('.', '/'));
            }
        }
        Base64.Encoder base64 = Base64.getEncoder();
        List<ClassFile> classes = new ArrayList<>();
        for (MemoryFiles.Binary binary : written) {
            byte[] plain = unmarked.get(binary.name);
            byte[] runnable = Instrumenter.instrument(plain, sources.get(binary.source).role(), probedTypes);
            classes.add(new ClassFile(unmarker.map(binary.name), binary.source, base64.encodeToString(plain),
                                      base64.encodeToString(runnable),
                                      Fingerprint.ofCode(plain, captured.get(binary.source)),
                                      Fingerprint.ofLinkage(plain), Fingerprint.ofConstants(plain)));
        }
        return classes;
    }
}
