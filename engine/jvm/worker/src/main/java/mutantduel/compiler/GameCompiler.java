package mutantduel.compiler;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import javax.tools.StandardLocation;
import mutantduel.runtime.Instrumenter;
import mutantduel.tree.TreeWriter;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.MethodTooLargeException;

/** The job `compile`: compiles for any level of Java from 17 to that of this JDK, and instruments the classes. */
public final class GameCompiler {
    public record Input(List<Unit> sources, Map<String, String> classes, int trees, int maxDepth, String marks,
                        int level, boolean hideConstants) {}

    record Unit(String text, Instrumenter.Role role) {}

    record ClassFile(String name, int source, String plain, String runnable, String code, String linkage,
                     Map<String, String> constants) {}

    public record Output(List<Javac.Problem> problems, boolean tooLarge, List<ClassFile> classes,
                         List<TreeWriter.Output> trees) {}

    private static final Output TOO_LARGE = new Output(List.of(), true, List.of(), List.of());

    private final List<String> jars;
    private final boolean classSeesJars;
    private final Map<Integer, LibraryFiles> librariesByLevel = new HashMap<>();

    public GameCompiler(List<String> jars, boolean classSeesJars) {
        this.jars = jars;
        this.classSeesJars = classSeesJars;
    }

    public Output compile(Input input) throws IOException {
        try {
            return attempt(input);
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            return TOO_LARGE;
        } catch (IllegalStateException e) {
            if (e.getCause() instanceof VirtualMachineError) {
                return TOO_LARGE;
            }
            throw e;
        }
    }

    /** A task for the editor's questions. It reports no errors, and reads parameters' names from class files. */
    public JavacTask reading(List<String> texts, boolean isTest, int level) throws IOException {
        return Javac.taskOf(sourcesOf(texts), new MemoryFiles(librariesOf(level), Map.of(), isTest),
                            optionsFor(level, "-parameters"), found -> {});
    }

    private static List<String> optionsFor(int level, String debugging) {
        return List.of("-proc:none", debugging, "-source", "" + level, "-target", "" + level);
    }

    private static List<MemoryFiles.Source> sourcesOf(List<String> texts) {
        return IntStream.range(0, texts.size()).mapToObj(i -> new MemoryFiles.Source(i, texts.get(i), null)).toList();
    }

    private LibraryFiles librariesOf(int level) throws IOException {
        if (!librariesByLevel.containsKey(level)) {
            librariesByLevel.put(level, new LibraryFiles(level));
            librariesByLevel.get(level).setPath(StandardLocation.CLASS_PATH, jars);
        }
        return librariesByLevel.get(level);
    }

    private Output attempt(Input input) throws IOException {
        boolean isTest = input.sources().get(0).role() == Instrumenter.Role.TEST;
        Map<String, byte[]> given = new HashMap<>();
        input.classes().forEach((name, base64) -> {
            byte[] bytes = Base64.getDecoder().decode(base64);
            given.put(name, input.hideConstants() ? Constants.hidden(bytes) : bytes);
        });
        MemoryFiles files = new MemoryFiles(librariesOf(input.level()), given, isTest || classSeesJars);
        Javac javac = new Javac(sourcesOf(input.sources().stream().map(Unit::text).toList()), files,
                                optionsFor(input.level(), "-g:source,lines"));
        List<TreeWriter.Output> trees = javac.analyse(index -> index < input.trees(), input.maxDepth())
                                            .values()
                                            .stream()
                                            .map(TreeWriter::typed)
                                            .toList();
        javac.generate();
        if (javac.problems.isEmpty()) {
            return new Output(List.of(), false, describe(files.written, input.sources(), new Unmarker(input.marks())),
                              trees);
        }
        return javac.problems.get(0).code().equals(Javac.TOO_DEEP)
            ? TOO_LARGE
            : new Output(javac.problems, false, List.of(), List.of());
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
