package mutantduel.compiler;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.StandardLocation;
import mutantduel.protocol.Json;
import mutantduel.tree.TreeWriter;

/** The job `compile-project`: compiles at the language level of this JDK, and writes classes or trees to files. */
public final class ProjectCompiler {
    record Unit(String path, String text, String out, String tree) {}

    public record Input(List<Unit> sources, List<String> classPath, int maxDepth) {}

    public record Output(List<Javac.Problem> problems) {}

    private LibraryFiles libraries;

    public Output compile(Input input) throws IOException {
        libraries = libraries == null ? new LibraryFiles(Runtime.version().feature(), true) : libraries;
        libraries.setPath(StandardLocation.CLASS_PATH, input.classPath());
        libraries.setPath(StandardLocation.SOURCE_PATH, List.of());
        List<Unit> units = input.sources();
        List<MemoryFiles.Source> sources = new ArrayList<>();
        units.forEach(unit -> sources.add(new MemoryFiles.Source(sources.size(), unit.text(), unit.path())));

        Javac javac = new Javac(sources, new MemoryFiles(libraries, Map.of(), true), "-g -parameters -Xmaxerrs 10000");
        Map<Integer, TreeWriter> trees = javac.analyse(index -> !units.get(index).tree().isEmpty(), input.maxDepth());
        for (int index : trees.keySet()) {
            Files.write(Path.of(units.get(index).tree()), Json.lineOf(trees.get(index).typed()));
        }
        for (MemoryFiles.Binary binary : trees.isEmpty() ? javac.generate() : List.<MemoryFiles.Binary>of()) {
            String folder = units.get(binary.source).out();
            if (!folder.isEmpty()) {
                Path file = Path.of(folder, binary.name.replace('.', '/') + ".class");
                Files.createDirectories(file.getParent());
                Files.write(file, binary.bytes.toByteArray());
            }
        }
        return new Output(javac.problems);
    }
}
