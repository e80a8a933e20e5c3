package mutantduel.compiler;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import mutantduel.protocol.Json;
import mutantduel.tree.TreeWriter;

/** The job `compile-project`: compiles with a build's options, and writes classes and trees to files. */
public final class ProjectCompiler {
    record Unit(String path, String text, String tree) {}

    public record Input(List<Unit> sources, List<String> classPath, List<String> options, String out, boolean classes,
                        int maxDepth) {}

    public record Output(List<Javac.Problem> problems) {}

    /** They keep the jars open. Some options are stored in them, so each serves one list of options. */
    private final Map<List<String>, StandardJavaFileManager> filesByOptions = new HashMap<>();

    public Output compile(Input input) throws IOException {
        StandardJavaFileManager files = filesByOptions.computeIfAbsent(
            input.options(),
            options -> Javac.COMPILER.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8));
        files.setLocation(StandardLocation.CLASS_PATH, input.classPath().stream().map(File::new).toList());
        files.setLocation(StandardLocation.CLASS_OUTPUT, List.of(new File(input.out())));
        List<Unit> units = input.sources();
        List<MemoryFiles.Source> sources = new ArrayList<>();
        units.forEach(unit -> sources.add(new MemoryFiles.Source(sources.size(), unit.text(), unit.path())));
        try {
            Javac javac = new Javac(sources, files, input.options());
            Map<Integer, TreeWriter> trees =
                javac.analyse(index -> !units.get(index).tree().isEmpty(), input.maxDepth());
            for (int index : trees.keySet()) {
                Files.write(Path.of(units.get(index).tree()), Json.lineOf(trees.get(index).typed()));
            }
            if (input.classes()) {
                javac.generate();
            }
            return new Output(javac.problems);
        } catch (RuntimeException e) {
            // javac has refused an option, or an annotation processor has failed.
            return new Output(List.of(new Javac.Problem(-1, 0, 0, 0, 0, "", e.toString())));
        }
    }
}
