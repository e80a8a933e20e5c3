package mutantduel.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import mutantduel.tree.TreeWriter;

/** One run of javac, for a game or an analysis. */
final class Javac {
    /** See `JavacProblem` in compiler.h. */
    record Problem(int source, long start, long end, long position, long line, String code, String message) {}

    static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    /** The code of the problem that a syntax tree nests too deep. */
    static final String TOO_DEEP = "too-deep";

    final List<Problem> problems = new ArrayList<>();
    private final JavacTask task;

    Javac(List<MemoryFiles.Source> sources, JavaFileManager files, List<String> options) {
        task = taskOf(sources, files, options, this::note);
    }

    static JavacTask taskOf(List<MemoryFiles.Source> sources, JavaFileManager files, List<String> options,
                            DiagnosticListener<JavaFileObject> listener) {
        // Without inline concatenation, each new class loader would spend a millisecond linking each concatenation.
        List<String> all =
            new ArrayList<>(List.of("-nowarn", "-Xlint:none", "-implicit:none", "-XDstringConcat=inline"));
        all.addAll(options);
        return (JavacTask)COMPILER.getTask(Writer.nullWriter(), files, listener, all, null, sources);
    }

    /** Parses and checks the sources. Returns the wanted trees by the source's index, or none after a problem. */
    Map<Integer, TreeWriter> analyse(IntPredicate wantsTree, int maxDepth) throws IOException {
        Map<Integer, TreeWriter> trees = new TreeMap<>();
        int index = 0;
        for (CompilationUnitTree unit : task.parse()) {
            try {
                if (problems.isEmpty() && wantsTree.test(index)) {
                    trees.put(index, new TreeWriter(task, unit, maxDepth));
                }
            } catch (TreeWriter.TooDeep e) {
                problems.add(
                    new Problem(index, 0, 0, 0, 1, TOO_DEEP, "the code nests more than " + maxDepth + " levels deep"));
            }
            index++;
        }
        if (problems.isEmpty()) {
            task.analyze();
        }
        return problems.isEmpty() ? trees : Map.of();
    }

    /** Writes no classes after a problem. It rewrites the syntax trees, so they must be read first. */
    void generate() throws IOException {
        if (problems.isEmpty()) {
            task.generate();
        }
    }

    private void note(Diagnostic<? extends JavaFileObject> found) {
        if (found.getKind() == Diagnostic.Kind.ERROR) {
            problems.add(new Problem(found.getSource() instanceof MemoryFiles.Source source ? source.index : -1,
                                     found.getStartPosition(), found.getEndPosition(), found.getPosition(),
                                     found.getLineNumber(), found.getCode(), found.getMessage(Locale.ROOT)));
        }
    }
}
